import type { KeyAction } from '../../control/keys';
import { MONSTERS } from '../../modes/heroes';
import { hasHeroes } from '../../modes/modes';
import { TICKS_PER_SECOND } from '../../sim/measures';
import type { Playback } from '../../storage/matches/Playback';
import { lastOf, matchAt } from '../../storage/matches/Recording';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawTimeline } from '../match/drawTimeline';
import { Dialog } from '../menus/Dialog';
import { SkirmishView } from '../skirmish/SkirmishView';
import type { Frame } from '../terminal/Frame';
import { MatchScreen } from './MatchScreen';
import { inPlaceOf, leave } from './saving';

const SEEK_SECONDS: Partial<Record<KeyAction, number>> = { seekBack: -10, seekOn: 10, farBack: -60, farOn: 60 };

/** Watches a recording. */
export class ReplayScreen extends MatchScreen {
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
      this.view.say(`This is the end of the recording${this.result}`, 'news');
    }
  }

  override draw(frame: Frame): void {
    try {
      super.draw(frame);
    } catch (error) {
      // Old commands under new rules can come to a state that no view expects.
      if (!this.playback.isApproximate) throw error;
      this.playback.freeze();
      this.followJump();
      super.draw(frame);
    }
    drawTimeline(frame, this.playback, (tick) => this.seek(tick));
  }

  protected override runTick(): void {
    this.playback.step();
    if (this.playback.match === this.match) this.history.update();
    else this.followJump();
  }

  protected override act(action: KeyAction): void {
    const seconds = SEEK_SECONDS[action];
    if (seconds) this.seek(this.playback.ticks + seconds * TICKS_PER_SECOND);
    else if (action === 'takeOver') this.offerSeats();
    else if (action === 'back') this.app.replace(this);
    else super.act(action);
  }

  private get result(): string {
    const { outcome, mode } = this.game;
    if (!outcome || hasHeroes(mode.name)) return '';
    return outcome.winner === null ? ': a draw' : `: player ${outcome.winner} wins`;
  }

  private seek(tick: number): void {
    this.playback.seek(tick);
    this.followJump();
    this.view.afterTick?.();
  }

  private followJump(): void {
    const { playback } = this;
    if (playback.match !== this.match) this.show(playback.match, playback);
  }

  private offerSeats(): void {
    const { app, game, match, view } = this;
    const players = game.players
      .slice(0, match.setup.map.objectives ? 1 : undefined)
      .filter(({ out, number }) => !out && !(hasHeroes(game.mode.name) && number === MONSTERS));
    const isFirst = (number: number) => Number(view instanceof SkirmishView && number === view.view.fogOf);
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
    if (view instanceof SkirmishView && screen.view instanceof SkirmishView) screen.view.data.centreOn(view.data.point);
    if (live) leave(live, () => app.replace(live, inPlaceOf(live, screen)));
    else app.replace(this, screen);
  }
}
