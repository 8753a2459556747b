import type { KeyAction } from '../../control/keys';
import { MONSTERS } from '../../modes/heroes';
import { hasHeroes } from '../../modes/modes';
import { TICKS_PER_SECOND } from '../../sim/measures';
import type { Playback } from '../../storage/matches/Playback';
import { lastOf, matchAt } from '../../storage/matches/Recording';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawTimeline } from '../match/drawTimeline';
import { Station } from '../match/Station';
import { Dialog } from '../menus/Dialog';
import type { Frame } from '../terminal/Frame';
import { MatchScreen } from './MatchScreen';
import { inPlaceOf, leave } from './saving';

const SEEK_SECONDS: Partial<Record<KeyAction, number>> = { seekBack: -10, seekOn: 10, farBack: -60, farOn: 60 };
const OTHER_RULES = 'Made under other rules, so it cannot be re-run: only its snapshots show';

/** Watches a recording. */
export class ReplayScreen extends MatchScreen {
  private isFaithful = true;

  /** `live` is the match being rewound, which a take-over replaces. */
  constructor(
    app: App,
    workspace: Workspace,
    private readonly playback: Playback,
    private readonly live?: MatchScreen,
  ) {
    super(app, workspace, playback.match, playback, 'replay');
  }

  override advance(): void {
    if (this.playback.ticks < this.playback.length) {
      super.advance();
    } else {
      this.isPaused = true;
      this.view.say('This is the end of the recording', 'news');
    }
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    drawTimeline(frame, this.playback, (tick) => this.seek(tick));
  }

  protected override runTick(): void {
    if (this.playback.step()) {
      this.history.update();
    } else {
      this.playback.skipToMoment();
      this.showJump(false);
    }
  }

  protected override act(action: KeyAction): void {
    const seconds = SEEK_SECONDS[action];
    if (seconds) this.seek(this.game.ticks + seconds * TICKS_PER_SECOND);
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
    this.showJump(isFaithful);
  }

  private showJump(isFaithful: boolean): void {
    const { playback } = this;
    if (playback.match !== this.match) this.show(playback.match, playback);
    this.isFaithful &&= isFaithful;
    this.isPaused ||= !isFaithful;
    this.view.pin(this.isFaithful ? undefined : OTHER_RULES);
    this.view.afterTick?.();
  }

  private offerSeats(): void {
    const { app, game, match, view } = this;
    const players = game.players
      .slice(0, match.setup.map.objectives ? 1 : undefined)
      .filter(({ out, number }) => !out && !(hasHeroes(game.mode.name) && number === MONSTERS));
    const isFirst = (number: number) => Number(view instanceof Station && number === view.data.fogOf);
    const seats = players
      .toSorted((a, b) => isFirst(b.number) - isFirst(a.number))
      .map(({ number }) => ({
        label: `Player ${number} (${match.nameOf(number)})`,
        hint: 'This starts a new match from here. The recording stays as it is.',
        choose: () => this.takeOver(number),
      }));
    if (game.outcome || seats.length === 0) view.say('The match is over here; go back a little', 'refusal');
    else app.push(new Dialog(app, 'Take over as', seats));
  }

  private takeOver(player: number): void {
    const { app, workspace, live, view } = this;
    const taken = this.playback.takenOverBy(player);
    // A rewind makes a branch of the match in hand, and a stored replay a match of its own.
    const recording = { ...taken, id: live && taken.id, stamp: undefined };
    const screen = new MatchScreen(app, workspace, matchAt(recording, lastOf(recording)), { recording });
    if (view instanceof Station && screen.view instanceof Station) screen.view.data.centreOn(view.data.point);
    if (live) leave(live, () => app.replace(live, inPlaceOf(live, screen)));
    else app.replace(this, screen);
  }
}
