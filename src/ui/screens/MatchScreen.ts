import { Controls } from '../../control/Controls';
import { Inspector } from '../../control/Inspector';
import type { KeyAction } from '../../control/keys';
import { DIGITS, PlayerData } from '../../control/PlayerData';
import { History } from '../../modes/skirmish/History';
import type { Match } from '../../modes/skirmish/Match';
import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { centreOf, nearestTo, type Point } from '../../sim/map/Area';
import type { Deed, MapDefinition } from '../../sim/map/MapDefinition';
import { clamp, MS_PER_TICK, TICKS_PER_SECOND } from '../../sim/measures';
import { middleOf } from '../../sim/movement/formation';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { currentObjective } from '../match/drawObjective';
import { Effects } from '../match/Effects';
import { GameDraw } from '../match/GameDraw';
import { HeldKey } from '../match/HeldKey';
import { Keeper, type Resumed } from '../match/Keeper';
import { Messages } from '../match/Messages';
import type { Scene } from '../match/Scene';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { type SideColours, sidesFor } from '../theme';
import { HelpScreen } from './HelpScreen';
import { pauseMenu } from './pauseMenu';
import { ResultScreen } from './ResultScreen';
import { quickLoad, saveAs } from './saving';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SCROLL_ROWS = 5;
/** The match runs on this long after it is decided, so that the last blow can be seen. */
const AFTERMATH_TICKS = 1.5 * TICKS_PER_SECOND;

/** With none of these it is a new match. */
interface Purpose {
  readonly isSandbox?: boolean;
  readonly resumed?: Resumed;
  /** For a replay, in which nobody plays: its history so far. */
  readonly replayed?: History;
}

/** A match being played or watched. */
export class MatchScreen implements Screen, Scene {
  readonly map: MapDefinition;
  readonly game: Game;
  readonly data: PlayerData;
  readonly controls: Controls;
  readonly effects: Effects;
  readonly messages: Messages;
  readonly history: History;
  readonly sides: readonly SideColours[];
  speed = 1;
  isPaused = false;
  readonly inspector: Inspector;
  readonly isReplay: boolean;
  /** A sandbox and a replay have none. */
  readonly keeper: Keeper | undefined;
  private readonly gameDraw: GameDraw;
  private readonly heldKey = new HeldKey();
  private decidedAt: number | undefined = undefined;

  constructor(
    protected readonly app: App,
    readonly workspace: Workspace,
    readonly match: Match,
    { isSandbox = false, resumed, replayed }: Purpose = {},
  ) {
    const { game, seats } = match;
    const human = [...seats.keys()].find((number) => seats.get(number) === 'human');
    const player = replayed ? undefined : human;
    this.map = match.setup.map;
    this.game = game;
    this.data = new PlayerData(game, player, isSandbox);
    this.messages = new Messages(this.data);
    this.controls = new Controls(
      this.data,
      () => app.keys,
      (text, tone) => this.messages.say(text, tone),
    );
    this.inspector = new Inspector(this.data);
    this.effects = new Effects(this.data);
    this.isReplay = replayed !== undefined;
    const complain = (fault?: string) => {
      this.messages.pinned = fault;
    };
    this.keeper = isSandbox || replayed ? undefined : new Keeper(match, this.data, complain, resumed);
    this.history = this.keeper?.recorder.history ?? replayed ?? new History(game);
    this.sides = sidesFor([...seats.keys()], human);
    this.gameDraw = new GameDraw(this);

    this.data.placeCursor(openingPoint(game, human));
    if (resumed?.recording.outlook) this.data.outlook = resumed.recording.outlook;
    this.isPaused = resumed !== undefined;
  }

  get beatMs(): number | undefined {
    return this.isPaused ? undefined : MS_PER_TICK / this.speed;
  }

  advance(): void {
    const { game, data } = this;
    if (this.match.waiting) return;
    this.tellMission();
    this.inspector.beforeTick();
    this.runTick();
    this.effects.update();
    const change = this.inspector.watchedChange();
    if (change) {
      this.isPaused = true;
      this.messages.say(change, 'news');
    }
    const isDecided = game.outcome !== undefined || (data.player !== undefined && game.player(data.player).out);
    if (isDecided && !this.isReplay) this.decidedAt ??= game.ticks;
    if (this.decidedAt !== undefined && game.ticks >= this.decidedAt + AFTERMATH_TICKS) this.showResult();
  }

  draw(frame: Frame): void {
    this.gameDraw.draw(frame);
  }

  onKey(key: Key): void {
    const { controls } = this;
    this.messages.keyPressed();
    const action = controls.press(key, this.heldKey.strideOf(key, performance.now()));
    // An order shows at once, and works while paused.
    this.game.obeyCommands();
    if (action) this.act(action);
  }

  close(): void {
    this.match.stop();
  }

  onExit(): string | undefined {
    return this.keeper?.putAway();
  }

  protected runTick(): void {
    (this.keeper ?? this.match).tick();
  }

  protected act(action: KeyAction): void {
    const { app, controls, inspector } = this;
    if (action === 'pause') this.isPaused = !this.isPaused;
    else if (action === 'inspect') inspector.isOpen = !inspector.isOpen;
    else if (action === 'watch') controls.refuse(inspector.watchNext());
    else if (action === 'scrollUp' || action === 'scrollDown')
      inspector.scrollBy(action === 'scrollUp' ? -SCROLL_ROWS : SCROLL_ROWS);
    else if (action === 'step') this.step();
    else if (action === 'designer') this.openDesigner();
    else if (action === 'faster' || action === 'slower')
      this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + (action === 'faster' ? 1 : -1), 0, SPEEDS.length - 1)];
    else if (action === 'quickSave') saveAs(app, this);
    else if (action === 'quickLoad') quickLoad(app, this);
    else if (action === 'help') app.push(new HelpScreen(app, 'keys'));
    else if (action === 'back') app.push(pauseMenu(app, this));
  }

  surrender(): void {
    this.controls.controller.send({ type: 'surrender' });
    this.runTick();
    this.showResult();
  }

  /** A design that is saved there joins the match at once. */
  protected openDesigner(): void {
    const { app, workspace, controls, data, game } = this;
    if (data.player === undefined) return;
    const field = ({ definition }: Design) => {
      this.messages.say(`${definition.name} is in your build lists`, 'news');
      controls.controller.send({ type: 'define', definition });
      game.obeyCommands();
      return this.messages.current?.text ?? '';
    };
    app.open(async () => (await import('../workshop/workshop')).workshop(app, workspace, field));
  }

  /** What a player does with the cursor and the groups is no part of the match, so a mission that asks for it must be told. */
  private tellMission(): void {
    const { data, inspector, controls } = this;
    const asked = currentObjective(this)?.do;
    if (!asked || this.isReplay) return;
    const groups = DIGITS.map((digit) => data.group(digit)).filter(({ length }) => length > 0);
    const isDone: Record<Deed, boolean> = {
      select: data.commanded.length > 0,
      selectSeveral: data.commanded.length > 1,
      group: groups.length > 0,
      twoGroups: groups.length > 1,
      groupFactory: groups.flat().some(({ design }) => design.can('produce')),
      inspect: inspector.isOpen && inspector.unit !== undefined,
    };
    if (isDone[asked]) controls.controller.send({ type: 'signal', did: asked });
  }

  private step(): void {
    this.isPaused = true;
    this.advance();
  }

  private showResult(): void {
    this.app.replace(this, new ResultScreen(this.app, this, this.decidedAt ?? this.game.ticks, this.keeper?.putAway()));
  }
}

/** The player's base, or with none, their unit that is nearest to the middle of everything. */
function openingPoint(game: Game, player: number | undefined): Point {
  const start = (player === undefined ? game.players[0] : game.player(player))?.start;
  if (start) return game.map.pointOf(start);
  const middle = middleOf(game.units.all);
  return centreOf((player !== undefined && nearestTo(middle, game.units.ownedBy(player))) || middle);
}
