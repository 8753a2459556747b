import { inUsLayout, type KeyAction } from '../../control/keys';
import { nextAfter } from '../../control/Selector';
import { Viewport } from '../../control/Viewport';
import { charge, type Deed, explore, monstersSeenBy, rest, threatTo, toStairs } from '../../modes/dungeon/autopilot';
import { heroesOf, heroOf, worldOf } from '../../modes/dungeon/world';
import { EAST, NORTH, SOUTH, WAY_X, WAY_Y, WEST } from '../../modes/heroes';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { drawKeyCaps, type KeyCap } from '../keyCaps';
import { Canvas } from '../match/Canvas';
import { drawBrackets } from '../match/drawCursor';
import { directions, screenHints } from '../match/keyHints';
import { Panel } from '../Panel';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { cut, grouped } from '../text';
import { ACCENT, BAD, BAR, FAINT, GOLD, NIGHT, PANEL, RULE, TEXT, TONES, WARNING } from '../theme';
import type { Stage, Tone, View } from '../View';
import { wayOfKey } from '../wayOfKey';
import { drawFloor } from './drawFloor';
import { drawLookedAt, drawSheet } from './drawSheet';
import { Inventory } from './Inventory';
import { Log } from './Log';

const SIDEBAR_WIDTH = 26;
const LOG_ROWS = 3;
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

const CAPS = {
  o: 'explore',
  TAB: 'fight',
  g: 'take',
  i: 'pack',
  r: 'rest',
  '>': 'down',
  x: 'look',
  '.': 'wait',
  m: 'log',
};

export class DungeonView implements View {
  private readonly game: Game;
  private readonly viewport: Viewport;
  private readonly inventory: Inventory;
  private readonly log = new Log();
  private readonly struck = new Set<Unit>();
  private page: 'floor' | 'look' | 'pack' | 'log' = 'floor';
  private errand: Errand | undefined = undefined;
  private pinned: string | undefined = undefined;
  /** Over a network, a deed is some time on its way. */
  private isDeedOut = false;

  constructor(private readonly stage: Stage) {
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
  private get hero(): Unit | undefined {
    const { game, stage } = this;
    const own = stage.players.flatMap((player) => heroOf(game, player) ?? []);
    return own.find(({ player }) => this.awaited.includes(player)) ?? own[0] ?? heroesOf(game)[0];
  }

  private get awaited(): number[] {
    return this.game.mode.awaited?.(this.game) ?? [];
  }

  private get isPlaying(): boolean {
    return this.hero !== undefined && this.stage.players.includes(this.hero.player);
  }

  onKey(typed: Key): KeyAction | undefined {
    const { hero, stage, page, errand } = this;
    const key = inUsLayout(typed);
    const action = stage.app.keys.actionOf(typed);
    const way = wayOfKey(action) ?? VI_KEYS[key];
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
    const { hero, page, stage } = this;
    const foot = frame.height - (stage.purpose === 'replay' ? 2 : 1);
    const body = { x: 0, y: 1, width: frame.width, height: foot - LOG_ROWS - 2 };
    frame.fill(frame, NIGHT);
    this.drawTopBar(frame);
    if (page === 'pack' && hero) this.inventory.draw(frame, body, hero);
    else if (page !== 'log') this.drawMap(frame, body);
    const logTop = page === 'log' ? 1 : foot - LOG_ROWS;
    if (page !== 'log') frame.text(0, logTop - 1, '─'.repeat(frame.width), RULE);
    if (this.pinned) frame.text(1, foot - LOG_ROWS - 1, ` ${cut(this.pinned, frame.width - 4)} `, BAD);
    this.log.draw(frame, { x: 1, y: logTop, width: frame.width - 2, height: foot - logTop });
    drawKeyCaps(frame, { x: 1, y: foot, width: frame.width - 2, height: 1 }, this.caps(), (key) => stage.onKey(key));
  }

  private begin(errand: Errand): void {
    this.turnPage();
    this.errand = errand;
    this.onTurn();
  }

  private stop(reason: string): undefined {
    this.errand = undefined;
    this.log.add(reason, WARNING);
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
        ? nextAfter(
            seen,
            seen.find(({ x, y }) => x === cursor.x && y === cursor.y),
          )
        : undefined;
    viewport.moveCursor(next ? [next.x, next.y] : [cursor.x + WAY_X[way], cursor.y + WAY_Y[way]]);
  }

  private drawMap(frame: Frame, body: { x: number; y: number; width: number; height: number }): void {
    const { game, hero, viewport, page } = this;
    const cells = (body.width - SIDEBAR_WIDTH - (body.width >= 110 ? 6 : 0)) >> 1;
    viewport.resizeView(cells, body.height);
    if (hero && page !== 'look') viewport.centreOn([hero.x, hero.y]);
    const canvas = new Canvas(frame, { ...body, width: 2 * cells }, viewport.view);
    drawFloor(canvas, game, game.players[0].team, this.struck);
    const side = { ...body, x: 2 * cells, width: body.width - 2 * cells };
    const panel = new Panel(frame, { ...side, x: side.x + 1, width: side.width - 2 });
    frame.fill(side, PANEL);
    if (!hero) return;
    if (page === 'look') drawBrackets(canvas, viewport.cursor, '[]', ACCENT);
    if (page === 'look') drawLookedAt(panel, game, hero, game.map.place(...viewport.point));
    else drawSheet(panel, game, hero);
  }

  private drawTopBar(frame: Frame): void {
    const { game, stage } = this;
    const { level, depth, kills, turns } = worldOf(game);
    const isWaiting = stage.purpose === 'online' && !this.awaited.some((player) => stage.players.includes(player));
    const status = stage.isPaused
      ? 'PAUSED'
      : isWaiting
        ? `Waiting for ${this.awaited.map((player) => stage.match.nameOf(player)).join(', ')}`
        : stage.purpose === 'online'
          ? 'Your turn'
          : '';
    const figures: [string, Colour][] = [
      [`Floor ${depth}`, ACCENT],
      [`Level ${level}`, GOLD],
      [`Kills ${grouped(kills)}`, TEXT],
      [`Turn ${grouped(turns)}`, FAINT],
      [status, WARNING],
    ];
    frame.fill({ x: 0, y: 0, width: frame.width, height: 1 }, BAR);
    figures.reduce((x, [text, ink]) => frame.text(x, 0, text, ink) + 3, 1);
  }

  private caps(): KeyCap[] {
    const { page, hero, stage } = this;
    const close = { name: 'Esc', key: 'ESCAPE', label: 'close', isQuiet: true };
    const capsOf = (keys: readonly string[]) =>
      Object.entries(CAPS).flatMap(([key, label]) =>
        keys.includes(key) ? { name: key === 'TAB' ? 'Tab' : key, key, label } : [],
      );
    if (page === 'pack' && hero) return this.inventory.caps(hero);
    if (page === 'look')
      return [
        { name: directions(stage.app.keys), label: 'look about' },
        { name: 'Tab', key: 'TAB', label: 'next monster' },
        close,
      ];
    if (page === 'log') return [close];
    if (!this.isPlaying) return [...capsOf(['i', 'x', 'm']), ...screenHints(stage)];
    return [
      ...capsOf(Object.keys(CAPS)),
      { name: stage.app.keys.nameOf('help'), key: stage.app.keys.keysOf('help')[0], label: 'help', isQuiet: true },
    ];
  }
}
