import type { KeyAction } from '../../control/keys';
import { History } from '../../modes/History';
import { type Match, MOST_TICKS_AT_ONCE } from '../../modes/Match';
import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { clamp, MS_PER_TICK, TICKS_PER_SECOND } from '../../sim/measures';
import type { Command } from '../../sim/orders/Command';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { Keeper, type Resumed } from '../match/Keeper';
import { screensOf } from '../modeScreens';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import type { Stage, View } from '../View';
import { pauseMenu } from './pauseMenu';
import { quickLoad, saveAs } from './saving';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const MS_AN_ERRAND_TURN = 12;
/** The match runs on this long after it is decided, so that the last blow can be seen. */
export const AFTERMATH_TICKS = 1.5 * TICKS_PER_SECOND;

/** Runs a match of any mode on this machine's clock, and keeps it. Its view shows it. */
export class MatchScreen implements Screen, Stage {
  match!: Match;
  view!: View;
  history!: History;
  /** A sandbox and a replay have none. */
  keeper: Keeper | undefined;
  speed = 1;
  isPaused: boolean;
  decidedAt: number | undefined = undefined;
  private lastRefusal: string | undefined = undefined;

  constructor(
    readonly app: App,
    readonly workspace: Workspace,
    match: Match,
    /** How the match came to be as it is, unless it has only just begun. */
    resumed?: Resumed,
    readonly purpose: Stage['purpose'] = 'local',
  ) {
    this.isPaused = resumed !== undefined && purpose === 'local' && !match.game.mode.awaited;
    this.show(match, resumed);
  }

  get game(): Game {
    return this.match.game;
  }

  get players(): readonly number[] {
    return this.purpose === 'replay' ? [] : this.match.humans;
  }

  get pace(): string {
    return `${this.speed}x`;
  }

  get beatMs(): number | undefined {
    if (this.isTakingTurns) return this.view.isBusy || !this.match.isHeldUp ? MS_AN_ERRAND_TURN : undefined;
    return this.isPaused ? undefined : MS_PER_TICK / this.speed;
  }

  advance(): void {
    if (this.match.waiting) return;
    if (this.isTakingTurns) this.view.onTurn?.();
    if (this.isTakingTurns) this.runTurn();
    else this.tick();
    const { game, players } = this;
    const isDecided = game.outcome || (players.length > 0 && players.every((player) => game.player(player).out));
    if (isDecided && this.purpose !== 'replay') this.decidedAt ??= game.ticks;
    if (this.decidedAt !== undefined && game.ticks >= this.decidedAt + AFTERMATH_TICKS) this.showResult();
  }

  draw(frame: Frame): void {
    this.view.draw(frame);
  }

  onKey(key: Key): void {
    const action = this.view.onKey(key);
    if (this.isTakingTurns) this.runTurn();
    this.keeper?.touch();
    if (action) this.act(action);
  }

  close(): void {
    this.match.stop();
    this.keeper?.stop();
  }

  onExit(): string | undefined {
    return this.keeper?.putAway();
  }

  /** An order shows at once, and works while paused. */
  send(command: Command): void {
    this.match.send(command);
    this.game.obeyCommands();
  }

  surrender(player: number): void {
    this.game.events.send({ type: 'surrender', player });
    this.app.closeAbove(this);
    this.isPaused = false;
    this.advance();
    if (this.decidedAt !== undefined) this.showResult();
  }

  /** Also for another copy of the match that it has been showing, which is then looked at in the same way. */
  protected show(match: Match, resumed?: Resumed): void {
    const earlier: View | undefined = this.view;
    const isKept = this.purpose === 'local' || this.purpose === 'online';
    this.match = match;
    this.keeper = isKept ? new Keeper(this, { ...resumed, previous: this.keeper }) : undefined;
    this.history = this.keeper?.recorder.history ?? new History(match.game, resumed?.recording.samples);
    this.view = screensOf(this).view(this);
    this.view.savedViews = earlier?.savedViews ?? (isKept ? resumed?.recording.savedViews : undefined) ?? [];
    if (earlier) this.view.follow?.(earlier);
    match.game.events.on('refused', ({ reason }) => {
      this.lastRefusal = reason;
    });
  }

  /** Called once the clock of a turn-based match has stepped. */
  protected afterTurn(): void {}

  protected tick(): void {
    this.view.beforeTick?.();
    this.runTick();
    this.view.afterTick?.();
  }

  protected runTick(): void {
    (this.keeper ?? this.match).tick();
  }

  protected act(action: KeyAction): void {
    const { app } = this;
    if (action === 'pause') this.isPaused = !this.isPaused;
    else if (action === 'step') this.step();
    else if (action === 'designer') this.openDesigner();
    else if (action === 'faster' || action === 'slower')
      this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + (action === 'faster' ? 1 : -1), 0, SPEEDS.length - 1)];
    else if (action === 'quickSave') saveAs(this);
    else if (action === 'quickLoad') quickLoad(this);
    else if (action === 'help') app.push(screensOf(this).help(this, 'keys'));
    else if (action === 'back') app.push(pauseMenu(this));
  }

  /** A design that is saved there joins the match at once. */
  protected openDesigner(): void {
    const { app, workspace } = this;
    const [player] = this.players;
    if (player === undefined) return;
    const field = ({ definition }: Design) => {
      const news = `${definition.name} is in your build lists`;
      this.view.say(news, 'news');
      this.lastRefusal = undefined;
      this.game.events.send({ type: 'define', definition, player });
      this.game.obeyCommands();
      return this.lastRefusal ?? news;
    };
    app.open(async () => (await import('../workshop/workshop')).workshop(app, workspace, field));
  }

  protected showResult(): void {
    this.app.replace(this, screensOf(this).result(this, this.keeper?.putAway()));
  }

  /** The clock of a turn-based match is the player's, unless it is a host's or a recording's. */
  private get isTakingTurns(): boolean {
    const { game, purpose } = this;
    return game.mode.awaited !== undefined && !game.outcome && (purpose === 'local' || purpose === 'solo');
  }

  private runTurn(): void {
    const { game, match } = this;
    game.obeyCommands();
    if (match.isHeldUp) return;
    for (let left = MOST_TICKS_AT_ONCE; left > 0 && !match.isHeldUp && !game.outcome; left--) this.tick();
    this.afterTurn();
  }

  private step(): void {
    this.isPaused = true;
    this.advance();
  }
}
