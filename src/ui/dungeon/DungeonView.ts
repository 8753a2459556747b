import { cycled } from '../../control/cycled';
import { inUsLayout } from '../../control/keyNames';
import type { KeyAction } from '../../control/keys';
import { Viewport } from '../../control/Viewport';
import type { HeroMove } from '../../modes/dungeon/autopilot';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { EAST, NORTH, SOUTH, WAY_X, WAY_Y, WEST } from '../../modes/heroes';
import type { Tone } from '../../runner/MatchRunner';
import type { SeenUnit } from '../../view/SeenUnit';
import { TEXT, TONES, WARNING } from '../drawing/theme';
import { wayOfKey } from '../match/heroes';
import type { MatchContext, MatchView } from '../match/MatchView';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { type DungeonScene, drawDungeon } from './drawDungeon';
import { Inventory } from './Inventory';
import { Log } from './Log';

const WELCOME = 'You enter the dungeon. The arrows move, and attack what is in the way.';
const VI_KEYS: Readonly<Record<string, number>> = { k: NORTH, l: EAST, j: SOUTH, h: WEST };
/** The screen's own actions that make sense when the clock waits for the player. */
const PASSED_ON: readonly KeyAction[] = ['back', 'help', 'chat', 'quickSave', 'quickLoad'];

/** A key that plays on until it is done or something happens. */
interface Autopilot {
  readonly aim: 'explore' | 'toStairs' | 'rest';
  readonly done: string;
}

const AUTOPILOTS: Readonly<Record<string, Autopilot>> = {
  o: { aim: 'explore', done: 'There is nothing more to find here. > takes you down.' },
  '>': { aim: 'toStairs', done: 'You know of no stairs.' },
  r: { aim: 'rest', done: 'You are as rested as you can be.' },
};

export class DungeonView implements MatchView {
  readonly view = this.screen.runner.view() as DungeonPlayerView;
  viewport = new Viewport(this.view.map);
  readonly inventory = new Inventory(this.view);
  log = new Log();
  readonly struck = new Set<SeenUnit>();
  page: DungeonScene['page'] = 'floor';
  private autopilot: Autopilot | undefined = undefined;
  pinned: string | undefined = undefined;
  /** Over a network, a move is some time on its way. */
  private isMoveOut = false;

  constructor(readonly screen: MatchContext) {
    const { view } = this;
    const { events } = view;
    const isOurs = (player: number) =>
      player === (this.hero?.player ?? screen.runner.players[0] ?? view.players[0].number);
    events.on('notice', ({ player, text }) => isOurs(player) && this.log.add(text, TEXT));
    events.on('refused', ({ command, reason }) => isOurs(command.player) && this.stop(reason));
    for (const type of ['command', 'refused'] as const)
      events.on(type, ({ command }) => {
        if (!screen.runner.players.includes(command.player)) return;
        this.isMoveOut = false;
        if (command.type === 'act' && command.action === 'wear' && this.hero) this.inventory.open(this.hero);
      });
    events.on('hit', ({ unit }) => {
      this.struck.add(unit);
      if (unit === this.hero) this.autopilot = undefined;
    });
    this.say(view.ticks === 0 ? WELCOME : 'Your hero is where you left them.', 'news');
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

  get isPlaying(): boolean {
    return this.hero !== undefined && this.screen.runner.players.includes(this.hero.player);
  }

  onKey(typed: Key): KeyAction | undefined {
    const { hero, screen, page, autopilot } = this;
    const key = inUsLayout(typed);
    const action = screen.app.keys.actionOf(typed);
    const way = wayOfKey(action, key) ?? VI_KEYS[key];
    this.autopilot = undefined;
    if (autopilot) return undefined;
    if (page !== 'floor' && (action === 'back' || page === 'log' || key === (page === 'pack' ? 'i' : 'x')))
      this.page = 'floor';
    else if (!hero) return action;
    else if (page === 'look') this.moveLook(hero, key, way);
    else if (page === 'pack')
      this.send(hero, this.inventory.onKey(way === NORTH ? 'UP' : way === SOUTH ? 'DOWN' : key, hero));
    else if (key === 'i' || key === 'x' || key === 'm') this.open(hero, key);
    else if (!this.isPlaying) return action === 'designer' ? undefined : action;
    else if (way) this.send(hero, { action: 'go', value: way });
    else if (key === '.' || key === ' ' || key === 's') this.send(hero, { action: 'wait' });
    else if (key === 'g' || key === 'ENTER') this.send(hero, { action: 'take' });
    else if (key === 'TAB')
      this.send(hero, this.view.nextMove(hero, 'charge') ?? this.stop('There is nothing to attack.'));
    else if (Object.hasOwn(AUTOPILOTS, key)) this.begin(AUTOPILOTS[key]);
    else if (action && (PASSED_ON.includes(action) || (action === 'pause' && screen.runner.network))) return action;
    return undefined;
  }

  onTurn(): void {
    const { hero, autopilot, view } = this;
    if (!hero || !autopilot || !this.isPlaying || this.isMoveOut || !view.awaited.includes(hero.player)) return;
    const threat = view.threatTo(hero);
    const move = view.nextMove(hero, autopilot.aim);
    // Stairs underfoot are a way out of a fight.
    if (threat && move?.action !== 'descend')
      this.stop(`A ${threat.design.name} is near.`.replace(/^A (?=[aeiou])/, 'An '));
    else this.send(hero, move ?? this.stop(autopilot.done), false);
    if (move?.action === 'descend') this.autopilot = undefined;
  }

  follow(earlier: MatchView): void {
    if (earlier instanceof DungeonView) ({ log: this.log, page: this.page, viewport: this.viewport } = earlier);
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
    this.screen.runner.send({ type: 'act', player: hero.player, ...move });
  }

  private open(hero: SeenUnit, key: 'i' | 'x' | 'm'): void {
    this.page = ({ i: 'pack', x: 'look', m: 'log' } as const)[key];
    if (key === 'i') this.inventory.open(hero);
    if (key === 'x') this.moveLook(hero, 'TAB');
  }

  private moveLook(hero: SeenUnit, key: Key, way = 0): void {
    const { viewport } = this;
    const { cursor } = viewport;
    const seen = this.view.monstersNear(hero);
    const current = seen.find(({ x, y }) => x === cursor.x && y === cursor.y);
    const next = key === 'TAB' ? cycled(seen, current) : undefined;
    viewport.moveCursor(next ? [next.x, next.y] : [cursor.x + WAY_X[way], cursor.y + WAY_Y[way]]);
  }
}
