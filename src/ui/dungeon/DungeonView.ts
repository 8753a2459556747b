import { cycled } from '../../control/cycled';
import { inUsLayout } from '../../control/keyNames';
import type { KeyAction } from '../../control/keys';
import { Viewport } from '../../control/Viewport';
import { PACK_SIZE } from '../../modes/dungeon/Adventurer';
import type { Aim, HeroMove } from '../../modes/dungeon/autopilot';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { BOLT_RANGE } from '../../modes/dungeon/formulas';
import { EAST, NORTH, SOUTH, WAY_X, WAY_Y, WEST } from '../../modes/heroes';
import type { Tone } from '../../runner/MatchRunner';
import type { SeenUnit } from '../../view/SeenUnit';
import { TEXT, TONES, WARNING } from '../drawing/theme';
import { wayOfKey } from '../match/heroes';
import type { MatchContext, MatchView } from '../match/MatchView';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { drawDungeon, PAGES, type Page } from './drawDungeon';
import { Inventory } from './Inventory';
import { Log } from './Log';
import { Supplies } from './Supplies';
import { capitalised } from './words';

const WELCOME = 'You enter the dungeon. The arrows move, and attack what is in the way.';
const FULL_PACK = 'There is nothing more to find with a full pack. In the pack, D drops the junk.';
const TURN_PASSED = 'Time ran out on your turn. After three, no partner waits for you until you move.';
const VI_KEYS: Readonly<Record<string, number>> = { k: NORTH, l: EAST, j: SOUTH, h: WEST };
/** The screen's own actions that make sense when the clock waits for the player. */
const PASSED_ON: readonly KeyAction[] = ['back', 'help', 'chat', 'quickSave', 'quickLoad'];

/** A key that plays on until it is done or something happens. */
interface Autopilot {
  readonly aim: Aim;
  readonly done: string;
}

const AUTOPILOTS: Readonly<Record<string, Autopilot>> = {
  o: { aim: 'explore', done: 'There is nothing more to find here. > leads on.' },
  '>': { aim: 'toStairs', done: 'You know of no stairs.' },
  r: { aim: 'rest', done: 'You are as rested as you can be.' },
};

export class DungeonView implements MatchView {
  readonly view = this.screen.runner.view() as DungeonPlayerView;
  viewport = new Viewport(this.view.map);
  readonly inventory = new Inventory(this.view);
  readonly supplies = new Supplies(this.view);
  log = new Log();
  readonly struck = new Set<SeenUnit>();
  page: Page = 'floor';
  private autopilot: Autopilot | undefined = undefined;
  pinned: string | undefined = undefined;
  /** Over a network, a move is some time on its way. */
  private isMoveOut = false;
  private waitsOut = 0;
  /** The monster that was last looked or aimed at. */
  private chosen: SeenUnit | undefined = undefined;
  /** The ids of the sorts of monster that have been introduced. */
  private met = new Set<string>();

  constructor(readonly screen: MatchContext) {
    const { view } = this;
    const { events } = view;
    const { players } = screen.runner;
    const isOurs = (player: number) =>
      players.includes(player) || player === (this.hero?.player ?? view.players[0].number);
    let last = { player: 0, text: '', place: 0 };
    events.on('notice', ({ player, text, place }) => {
      // What all are told is said once, and at one keyboard "you" must be named.
      const isEcho = text === last.text && place === last.place && player !== last.player;
      if (!isOurs(player)) return;
      if (!isEcho) this.log.add(players.length > 1 && /\byou\b/i.test(text) ? `Player ${player}: ${text}` : text, TEXT);
      last = { player, text, place };
    });
    events.on('refused', ({ command, reason }) => isOurs(command.player) && this.stop(reason));
    for (const type of ['command', 'refused'] as const)
      events.on(type, ({ command }) => {
        if (!screen.runner.players.includes(command.player)) return;
        this.isMoveOut = false;
        if (command.type === 'act' && command.action === 'wait') this.onWait();
        if (command.type === 'act' && command.action === 'wear' && this.hero) this.inventory.open(this.hero);
      });
    events.on('hit', ({ unit }) => {
      this.struck.add(unit);
      if (unit === this.hero) this.autopilot = undefined;
    });
    this.say(view.ticks === 0 ? WELCOME : 'Your hero is where you left them.', 'news');
    this.afterTick();
  }

  get isBusy(): boolean {
    return this.autopilot !== undefined;
  }

  /** With several heroes at one keyboard, it is whoever's turn it is. A watcher follows the first. */
  get hero(): SeenUnit | undefined {
    const { view, screen } = this;
    const own = screen.runner.players.flatMap((player) => view.ableTo('hero', player));
    return own.find(({ player }) => view.awaited.includes(player)) ?? own[0] ?? view.heroes[0];
  }

  /** What a shot or a supply would be aimed at: the chosen monster while it is in sight, or else the nearest that can be hit. */
  get target(): SeenUnit | undefined {
    const { view, hero, chosen } = this;
    if (!hero) return undefined;
    const seen = view.monstersNear(hero);
    const kit = view.kitOf(hero);
    const range = Math.max(BOLT_RANGE, view.sheetOf(hero).traits.range);
    const inRange = seen.filter((monster) => kit.canAimAt(monster, range));
    const likely = inRange.length > 0 ? inRange : seen;
    if (chosen && (this.page === 'floor' ? likely : seen).includes(chosen)) return chosen;
    return likely.find((monster) => view.activityOf(monster) === 'attacking') ?? likely[0];
  }

  get isPlaying(): boolean {
    return this.hero !== undefined && this.screen.runner.players.includes(this.hero.player);
  }

  onKey(typed: Key): KeyAction | undefined {
    const { hero, screen, page, autopilot } = this;
    const plain = inUsLayout(typed);
    const action = screen.app.keys.actionOf(typed);
    const way = wayOfKey(action, plain) ?? VI_KEYS[plain];
    // A player who moves with wasd has the supplies in the pack.
    const key = way && 'avfz'.includes(plain) ? '' : plain;
    this.autopilot = undefined;
    if (autopilot) return undefined;
    const opens = Object.hasOwn(PAGES, key) ? PAGES[key as keyof typeof PAGES] : undefined;
    const listKey = way === NORTH ? 'UP' : way === SOUTH ? 'DOWN' : key;
    if (page !== 'floor' && (action === 'back' || page === 'log' || page === 'map' || opens === page))
      this.page = 'floor';
    else if (!hero) return action;
    else if (page === 'pack') this.onPackKey(hero, listKey);
    else if (page === 'supplies') this.onSuppliesKey(hero, listKey);
    else if ((key === 'f' || key === 'z') && this.isPlaying) this.fire(hero, key === 'z');
    else if (page === 'look') this.moveLook(hero, key, way);
    else if (opens) this.open(hero, opens);
    else if (!this.isPlaying) return action === 'designer' ? undefined : action;
    else if (way) this.send(hero, { action: 'go', value: way });
    else if (key === '.' || key === ' ' || key === 's') this.send(hero, { action: 'wait' });
    else if (key === 'g' || key === 'ENTER') this.send(hero, { action: 'take' });
    else if (key === '<') this.send(hero, { action: 'leave' });
    else if (key === 'TAB') this.send(hero, this.view.charge(hero) ?? this.stop('There is nothing to attack.'));
    else if (Object.hasOwn(AUTOPILOTS, key)) this.begin(AUTOPILOTS[key]);
    else if (action && (PASSED_ON.includes(action) || (action === 'pause' && screen.runner.network))) return action;
    return undefined;
  }

  onTurn(): void {
    const { hero, autopilot, view, screen } = this;
    if (!hero || !autopilot || !this.isPlaying || this.isMoveOut || !view.awaited.includes(hero.player)) return;
    const isAnotherResting = () =>
      autopilot.aim === 'rest' &&
      view.heroes.some(
        (other) => screen.runner.players.includes(other.player) && typeof view.nextStep(other, 'rest') === 'object',
      );
    const isFull = () => autopilot.aim === 'explore' && view.kitOf(hero).pack.length >= PACK_SIZE;
    const move =
      view.nextStep(hero, autopilot.aim) ??
      (isAnotherResting() ? { action: 'wait' } : isFull() ? FULL_PACK : autopilot.done);
    if (typeof move === 'string') return void this.stop(move);
    this.send(hero, move, false);
    if (move.action === 'descend') this.autopilot = undefined;
  }

  /** Says what a sort of monster does, the first time that one is seen. */
  afterTick(): void {
    const { view, hero, met } = this;
    for (const { design } of hero && view.awaited.length > 0 ? view.monstersNear(hero) : []) {
      const { id, name, description } = design.definition;
      if (!met.has(id) && description) this.say(`${capitalised(name)}: ${description}`, 'news');
      met.add(id);
    }
  }

  follow(earlier: MatchView): void {
    if (earlier instanceof DungeonView)
      ({ log: this.log, page: this.page, viewport: this.viewport, met: this.met } = earlier);
  }

  say(text: string, tone: Tone): void {
    this.log.add(text, TONES[tone]);
  }

  pin(fault: string | undefined): void {
    this.pinned = fault;
  }

  draw(frame: Frame): void {
    drawDungeon(frame, this);
  }

  private begin(autopilot: Autopilot): void {
    this.turnPage();
    this.autopilot = autopilot;
    this.onTurn();
  }

  /** One that the player did not send is the host's. */
  private onWait(): void {
    if (this.waitsOut > 0) this.waitsOut--;
    else if (this.screen.runner.network) this.log.addOnce(TURN_PASSED, WARNING);
  }

  private stop(reason: string): undefined {
    this.autopilot = undefined;
    this.log.addOnce(reason, WARNING);
  }

  private turnPage(): void {
    this.log.turnPage();
    this.struck.clear();
  }

  private send(hero: SeenUnit, move: HeroMove | undefined, isByHand = true): void {
    if (!move || !this.isPlaying) return;
    if (isByHand) this.turnPage();
    this.isMoveOut = true;
    this.waitsOut += Number(move.action === 'wait');
    this.screen.runner.send({ type: 'act', player: hero.player, ...move });
  }

  private open(hero: SeenUnit, page: Page): void {
    const { target = hero } = this;
    this.page = page;
    if (page === 'pack') this.inventory.open(hero);
    if (page === 'supplies') this.supplies.open();
    if (page === 'look') this.viewport.moveCursor([target.x, target.y]);
  }

  private onPackKey(hero: SeenUnit, key: Key): void {
    const choice = this.inventory.onKey(key, hero);
    if (typeof choice !== 'number') return void this.send(hero, choice);
    this.page = 'supplies';
    this.supplies.open(choice);
  }

  private onSuppliesKey(hero: SeenUnit, key: Key): void {
    const { target } = this;
    const move = this.supplies.onKey(key, hero, target);
    if (key === 'TAB') this.chosen = cycled(this.view.monstersNear(hero), target);
    if (move) this.page = 'floor';
    this.send(hero, move);
  }

  /** With the bow if one is held. In the look page it is at what the cursor is on. */
  private fire(hero: SeenUnit, isBolt: boolean): void {
    const { view, viewport } = this;
    const target = this.page === 'look' ? view.unitsIn(viewport.cursor).at(0) : this.target;
    this.chosen = target;
    this.page = 'floor';
    this.send(hero, {
      action: isBolt || view.sheetOf(hero).traits.range <= 0 ? 'cast' : 'shoot',
      value: target?.id ?? 0,
    });
  }

  private moveLook(hero: SeenUnit, key: Key, way = 0): void {
    const { viewport } = this;
    const { cursor } = viewport;
    const seen = this.view.monstersNear(hero);
    const under = () => seen.find(({ x, y }) => x === viewport.cursor.x && y === viewport.cursor.y);
    const next = key === 'TAB' ? cycled(seen, under()) : undefined;
    viewport.moveCursor(next ? [next.x, next.y] : [cursor.x + WAY_X[way], cursor.y + WAY_Y[way]]);
    this.chosen = under() ?? this.chosen;
  }
}
