import type { Viewport } from '../../control/Viewport';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import type { Area } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';
import { Canvas } from '../drawing/Canvas';
import { drawBrackets } from '../drawing/drawBrackets';
import { drawStatusBar, type Figure } from '../drawing/drawStatusBar';
import { capOf, directions, drawKeyCaps, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, grouped } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOLD, healthColour, NIGHT, PANEL, RULE, TEXT, WARNING } from '../drawing/theme';
import { screenHints } from '../match/heroes';
import type { MatchContext } from '../match/MatchView';
import { colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { drawFloor, flagCell, healthShare } from './drawFloor';
import { drawFloorMap } from './drawFloorMap';
import { drawLookedAt } from './drawLookedAt';
import { drawSheet, nameOfHero } from './drawSheet';
import type { Inventory } from './Inventory';
import type { Log } from './Log';
import type { Supplies } from './Supplies';

const SIDEBAR_WIDTH = 26;
/** For a monster's particulars, or the supplies. */
const WIDE_SIDEBAR_WIDTH = 42;
const LOG_ROWS = 3;
/** On a narrower screen the keys take two rows. */
const WIDTH_OF_ALL_CAPS = 132;
const REACHED = colour(0x24507a, 24, 'blue');
const CAPS = {
  o: 'explore',
  TAB: 'fight',
  f: 'fire',
  a: 'use',
  i: 'pack',
  x: 'look',
  r: 'rest',
  '>': 'down',
  v: 'map',
  g: 'take',
  '.': 'wait',
  m: 'log',
};

export const PAGES = { i: 'pack', a: 'supplies', x: 'look', v: 'map', m: 'log' } as const;
export type Page = (typeof PAGES)[keyof typeof PAGES] | 'floor';

/** All that drawing a dungeon reads. */
export interface DungeonScene {
  readonly screen: MatchContext;
  readonly view: DungeonPlayerView;
  readonly viewport: Viewport;
  readonly inventory: Inventory;
  readonly supplies: Supplies;
  readonly log: Log;
  readonly struck: ReadonlySet<SeenUnit>;
  readonly page: Page;
  readonly pinned: string | undefined;
  readonly hero: SeenUnit | undefined;
  readonly target: SeenUnit | undefined;
  readonly isPlaying: boolean;
}

/** The floor and its sidebar, or another page, over the log and the keys. */
export function drawDungeon(frame: Frame, scene: DungeonScene): void {
  const { hero, page, screen, pinned } = scene;
  const isWhole = page === 'log' || page === 'map';
  const capRows = frame.width < WIDTH_OF_ALL_CAPS && scene.isPlaying && !isWhole && page !== 'pack' ? 2 : 1;
  const foot = frame.height - capRows - (screen.runner.timeline ? 1 : 0);
  const logTop = isWhole ? 1 : foot - LOG_ROWS;
  const body = { x: 0, y: 1, width: frame.width, height: (isWhole ? foot : logTop - 1) - 1 };
  frame.fill(frame, NIGHT);
  drawTopBar(frame, scene);
  if (page === 'map') drawFloorMap(frame, body, scene.view, hero);
  else scene.log.draw(frame, { x: 1, y: logTop, width: frame.width - 2, height: foot - logTop });
  if (page === 'pack' && hero) scene.inventory.draw(frame, body, hero, scene.target);
  else if (!isWhole) drawSurroundings(frame, body, scene);
  if (!isWhole) frame.text(0, logTop - 1, '─'.repeat(frame.width), RULE);
  const alert = pinned ?? (page === 'pack' && hero ? dangerTo(hero, scene.view) : undefined);
  if (alert) frame.text(1, foot - LOG_ROWS - 1, ` ${cut(alert, frame.width - 4)} `, BAD);
  drawKeyCaps(frame, { x: 1, y: foot, width: frame.width - 2, height: capRows }, capsOf(scene), (key) =>
    screen.onKey(key),
  );
}

/** The pack hides the floor, and each change takes a turn. */
function dangerTo(hero: SeenUnit, view: DungeonPlayerView): string | undefined {
  const threat = view.threatTo(hero);
  if (view.markedPlaces.has(view.map.place(hero.x, hero.y))) return 'Something is about to land on you!';
  return threat && `The ${threat.design.name} is near, and each change takes a turn.`;
}

function drawSurroundings(frame: Frame, body: Area, scene: DungeonScene): void {
  const { view, screen, hero, target, viewport, page, struck, supplies } = scene;
  const cells =
    (body.width - (page === 'floor' ? SIDEBAR_WIDTH : WIDE_SIDEBAR_WIDTH) - (body.width >= 110 ? 6 : 0)) >> 1;
  viewport.resizeView(cells, body.height);
  viewport.centreOn(hero && page !== 'look' ? [hero.x, hero.y] : viewport.point);
  const canvas = new Canvas(frame, { ...body, width: 2 * cells }, viewport.shown);
  drawFloor(canvas, view, struck, hero);
  const side = { ...body, x: 2 * cells, width: body.width - 2 * cells };
  const panel = new Panel(frame, { ...side, x: side.x + 1, width: side.width - 2 });
  frame.fill(side, PANEL);
  if (!hero) return;
  if (page === 'look') {
    drawBrackets(canvas, viewport.cursor, '[]', ACCENT);
    drawLookedAt(panel, view, hero, view.map.place(...viewport.point));
  } else if (page === 'supplies') {
    for (const place of supplies.area(hero, target))
      if (view.isVisible(place)) flagCell(canvas, ...view.map.pointOf(place), '•', REACHED);
    supplies.draw(panel, hero, target);
  } else drawSheet(panel, view, screen, hero, target);
}

function drawTopBar(frame: Frame, { view, screen, page, hero }: DungeonScene): void {
  const { level, depth, kills, turns, hasWon } = view.world;
  const { lastFloor } = view;
  // Turns can pass on any page, and only the floor's has the sidebar.
  const health: Figure | undefined =
    hero && page !== 'floor' ? [`Health ${hero.hp}/${hero.maxHp}`, healthColour(healthShare(hero))] : undefined;
  drawStatusBar(
    frame,
    [
      [`Floor ${depth}${lastFloor && !hasWon ? ` of ${lastFloor}` : ''}`, ACCENT],
      [`Level ${level}`, GOLD],
      health ?? [`Kills ${grouped(kills)}`, TEXT],
      [`Turn ${grouped(turns)}`, FAINT],
      [whoseTurn(view, screen, hero), WARNING],
    ],
    '',
    2,
  );
}

function whoseTurn({ awaited }: DungeonPlayerView, screen: MatchContext, hero: SeenUnit | undefined): string {
  const { isPaused, players, network, turnSecondsLeft } = screen.runner;
  if (isPaused) return 'PAUSED';
  if (awaited.length === 0 || (!network && players.length < 2)) return '';
  const own = players.length > 1 && hero ? `Player ${hero.player}'s turn` : 'Your turn';
  const others = cut(`Waiting for ${awaited.map((player) => nameOfHero(screen, player)).join(', ')}`, 21);
  const countdown = turnSecondsLeft === undefined ? '' : `: ${turnSecondsLeft} s`;
  return (awaited.some((player) => players.includes(player)) ? own : others) + countdown;
}

function capsOf({ page, view, hero, screen, inventory, supplies, isPlaying }: DungeonScene): KeyCap[] {
  const { keys } = screen.app;
  const close = keyCap('ESCAPE', 'close');
  const own = Object.entries(CAPS).map(([key, label]) => keyCap(key, label));
  const hasBow = hero !== undefined && view.sheetOf(hero).traits.range > 0;
  const bolt = hasBow ? [keyCap('z', 'bolt')] : [];
  if (page === 'pack' && hero) return inventory.caps(hero);
  if (page === 'supplies' && hero) return supplies.caps(hero);
  if (page === 'look')
    return [
      { name: directions(keys), label: 'look about' },
      keyCap('TAB', 'next monster'),
      ...(isPlaying ? [keyCap('f', 'fire'), ...bolt] : []),
      close,
    ];
  if (page !== 'floor') return [close];
  return isPlaying
    ? [
        ...(view.world.hasWon ? [keyCap('<', 'walk out')] : []),
        ...own.toSpliced(3, 0, ...bolt),
        capOf(keys, 'help', 'help', true),
      ]
    : [...own.filter(({ name }) => 'ixv'.includes(name)), ...screenHints(screen)];
}
