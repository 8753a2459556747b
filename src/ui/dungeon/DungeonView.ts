import { cycled } from '../../control/cycled';
import { inUsLayout } from '../../control/keyNames';
import type { KeyAction } from '../../control/keys';
import { Viewport } from '../../control/Viewport';
import { charge, type Deed, explore, monstersSeenBy, rest, threatTo, toStairs } from '../../modes/dungeon/autopilot';
import { heroesOf, heroOf } from '../../modes/dungeon/world';
import { EAST, NORTH, SOUTH, WAY_X, WAY_Y, WEST } from '../../modes/heroes';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { TEXT, TONES, WARNING } from '../theme';
import type { Stage, Tone, View } from '../View';
import { wayOfKey } from '../wayOfKey';
import { drawDungeon } from './drawDungeon';
import { Inventory } from './Inventory';
import { Log } from './Log';

const VI_KEYS: Readonly<Record<string, number>> = { k: NORTH, l: EAST, j: SOUTH, h: WEST };
/** The screen's own actions that make sense when the clock waits for the player. */
const PASSED_ON: readonly KeyAction[] = ['back', 'help', 'chat', 'quickSave', 'quickLoad'];

/** A key that plays on until it is done or something happens. */
interface Errand {
  next(hero: Unit, game: Game): Deed | undefined;
  readonly done: string;
}

const ERRANDS: Readonly<Record<string, Errand>> = {
  o: { next: explore, done: 'There is nothing more to find here. > takes you down.' },
  '>': { next: toStairs, done: 'You know of no stairs.' },
  r: { next: rest, done: 'You are as rested as you can be.' },
};

export class DungeonView implements View {
  readonly game: Game;
  readonly viewport: Viewport;
  readonly inventory: Inventory;
  readonly log = new Log();
  readonly struck = new Set<Unit>();
  page: 'floor' | 'look' | 'pack' | 'log' = 'floor';
  private errand: Errand | undefined = undefined;
  pinned: string | undefined = undefined;
  /** Over a network, a deed is some time on its way. */
  private isDeedOut = false;

  constructor(readonly stage: Stage) {
    const { game } = stage.match;
    const { events } = game;
    const isOurs = (player: number) => player === (this.hero?.player ?? stage.players[0] ?? game.players[0].number);
    this.game = game;
    this.viewport = new Viewport(game.map);
    this.inventory = new Inventory(game);
    events.on('notice', ({ player, text }) => isOurs(player) && this.log.add(text, TEXT));
    events.on('refused', ({ command, reason }) => isOurs(command.player) && this.stop(reason));
    events.onObeyed((command) => {
      if (!stage.players.includes(command.player)) return;
      this.isDeedOut = false;
      if (command.type === 'act' && command.action === 'wear' && this.hero) this.inventory.open(this.hero);
    });
    events.on('hit', ({ unit }) => {
      this.struck.add(unit);
      if (unit === this.hero) this.errand = undefined;
    });
    this.say(
      game.ticks === 0
        ? 'You enter the dungeon. The arrows move, and attack what is in the way.'
        : 'Your hero is where you left them.',
      'news',
    );
  }

  get isBusy(): boolean {
    return this.errand !== undefined;
  }

  /** With several heroes at one keyboard, it is whoever's turn it is. A watcher follows the first. */
  get hero(): Unit | undefined {
    const { game, stage } = this;
    const own = stage.players.flatMap((player) => heroOf(game, player) ?? []);
    return own.find(({ player }) => this.awaited.includes(player)) ?? own[0] ?? heroesOf(game)[0];
  }

  get awaited(): number[] {
    return this.game.mode.awaited?.(this.game) ?? [];
  }

  get isPlaying(): boolean {
    return this.hero !== undefined && this.stage.players.includes(this.hero.player);
  }

  onKey(typed: Key): KeyAction | undefined {
    const { hero, stage, page, errand } = this;
    const key = inUsLayout(typed);
    const action = stage.app.keys.actionOf(typed);
    const way = wayOfKey(action, key) ?? VI_KEYS[key];
    this.errand = undefined;
    if (errand) return undefined;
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
    else if (key === 'TAB') this.send(hero, charge(hero, this.game) ?? this.stop('There is nothing to attack.'));
    else if (Object.hasOwn(ERRANDS, key)) this.begin(ERRANDS[key]);
    else
      return (
        PASSED_ON.find((passed) => passed === action) ??
        (action === 'pause' && stage.purpose === 'online' ? action : undefined)
      );
    return undefined;
  }

  onTurn(): void {
    const { hero, errand, game } = this;
    if (!hero || !errand || !this.isPlaying || this.isDeedOut || !this.awaited.includes(hero.player)) return;
    const threat = threatTo(hero, game);
    const deed = errand.next(hero, game);
    // Stairs underfoot are a way out of a fight.
    if (threat && deed?.action !== 'descend')
      this.stop(`A ${threat.design.name} is near.`.replace(/^A (?=[aeiou])/, 'An '));
    else this.send(hero, deed ?? this.stop(errand.done), false);
    if (deed?.action === 'descend') this.errand = undefined;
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

  private begin(errand: Errand): void {
    this.turnPage();
    this.errand = errand;
    this.onTurn();
  }

  private stop(reason: string): undefined {
    this.errand = undefined;
    this.log.addOnce(reason, WARNING);
  }

  private turnPage(): void {
    this.log.turnPage();
    this.struck.clear();
  }

  private send(hero: Unit, deed: Deed | undefined, isByHand = true): void {
    if (!deed || !this.isPlaying) return;
    if (isByHand) this.turnPage();
    this.isDeedOut = true;
    this.game.events.send({ type: 'act', player: hero.player, ...deed });
  }

  private open(hero: Unit, key: 'i' | 'x' | 'm'): void {
    this.page = ({ i: 'pack', x: 'look', m: 'log' } as const)[key];
    if (key === 'i') this.inventory.open(hero);
    if (key === 'x') this.moveLook(hero, 'TAB');
  }

  private moveLook(hero: Unit, key: Key, way = 0): void {
    const { viewport } = this;
    const { cursor } = viewport;
    const seen = monstersSeenBy(hero, this.game);
    const next =
      key === 'TAB'
        ? cycled(
            seen,
            seen.find(({ x, y }) => x === cursor.x && y === cursor.y),
          )
        : undefined;
    viewport.moveCursor(next ? [next.x, next.y] : [cursor.x + WAY_X[way], cursor.y + WAY_Y[way]]);
  }
}
