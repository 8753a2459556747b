import type { KeyAction } from '../../control/keys';
import { nextAfter } from '../../control/Selector';
import { History } from '../../modes/skirmish/History';
import { TICKS_PER_SECOND } from '../../sim/measures';
import type { Playback } from '../../storage/matches/Playback';
import { lastOf, matchAt } from '../../storage/matches/Recording';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawTimeline } from '../match/drawTimeline';
import { Dialog } from '../menus/Dialog';
import type { Frame } from '../terminal/Frame';
import { MatchScreen } from './MatchScreen';
import { leave } from './saving';

const SEEK_SECONDS: Partial<Record<KeyAction, number>> = { seekBack: -10, seekOn: 10, farBack: -60, farOn: 60 };
const OTHER_RULES = 'Made under other rules, so it cannot be re-run: only its snapshots show';

/** Watches a recording. A jump makes a new match, and so a new screen that looks at it in the same way. */
export class ReplayScreen extends MatchScreen {
  /** `live` is the match being rewound, which a take-over replaces. */
  constructor(
    app: App,
    workspace: Workspace,
    private readonly playback: Playback,
    private readonly live?: MatchScreen,
  ) {
    super(app, workspace, playback.match, { replayed: new History(playback.match.game, playback.recording.samples) });
  }

  override advance(): void {
    if (this.playback.ticks < this.playback.length) {
      super.advance();
    } else {
      this.isPaused = true;
      this.messages.say('This is the end of the recording', 'news');
    }
  }

  override draw(frame: Frame): void {
    const { playback } = this;
    super.draw(frame);
    drawTimeline(frame, playback.ticks, playback.length, (tick) => this.seek(tick));
  }

  protected override runTick(): void {
    if (this.playback.step()) {
      this.history.update();
    } else {
      this.playback.skipToMoment();
      this.reopen(false);
    }
  }

  protected override act(action: KeyAction): void {
    const { data, game } = this;
    const seconds = SEEK_SECONDS[action];
    if (seconds) this.seek(game.ticks + seconds * TICKS_PER_SECOND);
    else if (action === 'side')
      data.fogOf = nextAfter([...game.players.map(({ number }) => number), undefined], data.fogOf);
    else if (action === 'takeOver') this.offerSeats();
    else if (action === 'back') this.app.replace(this);
    else super.act(action);
  }

  private seek(tick: number): void {
    const { playback } = this;
    const from = playback.ticks;
    const isFaithful = playback.seek(tick);
    // Going back must get somewhere, even if only to the stored moment before.
    if (!isFaithful && tick < from && playback.ticks >= from)
      playback.seek(playback.recording.moments.findLast(({ ticks }) => ticks < from)?.ticks ?? 0);
    this.reopen(isFaithful);
  }

  private reopen(isFaithful: boolean): void {
    const { app, workspace, playback, live, data } = this;
    const next = playback.match === this.match ? this : new ReplayScreen(app, workspace, playback, live);
    next.data.fogOf = data.fogOf;
    next.data.outlook = data.outlook;
    next.inspector.isOpen = this.inspector.isOpen;
    next.speed = this.speed;
    next.isPaused = this.isPaused || !isFaithful;
    next.messages.pinned = isFaithful ? this.messages.pinned : OTHER_RULES;
    next.effects.update();
    if (next !== this) app.replace(this, next);
  }

  private offerSeats(): void {
    const { app, game, match, data, map } = this;
    const players = game.players.slice(0, map.objectives ? 1 : undefined).filter(({ out }) => !out);

    const isFirst = (number: number) => Number(number === data.fogOf);
    const seats = players
      .toSorted((a, b) => isFirst(b.number) - isFirst(a.number))
      .map(({ number }) => ({
        label: `Player ${number} (${match.seats.get(number)})`,
        hint: 'This starts a new match from here. The recording stays as it is.',
        choose: () => this.takeOver(number),
      }));
    if (game.outcome || seats.length === 0) this.controls.refuse('The match is over here; go back a little');
    else app.push(new Dialog(app, 'Take over as', seats));
  }

  private takeOver(player: number): void {
    const { app, workspace, live } = this;
    const recording = this.playback.takenOverBy(player);
    const screen = new MatchScreen(app, workspace, matchAt(recording, lastOf(recording)), { resumed: { recording } });
    screen.data.centreOn(this.data.point);
    if (live) leave(app, live, () => app.replace(live, screen));
    else app.replace(this, screen);
  }
}
