import type { Viewport } from '../../control/Viewport';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import type { Area } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';
import { Canvas } from '../drawing/Canvas';
import { drawBrackets } from '../drawing/drawBrackets';
import { drawStatusBar } from '../drawing/drawStatusBar';
import { capOf, directions, drawKeyCaps, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, grouped } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOLD, NIGHT, PANEL, RULE, TEXT, WARNING } from '../drawing/theme';
import { screenHints } from '../match/heroes';
import type { MatchContext } from '../match/MatchView';
import type { Frame } from '../terminal/Frame';
import { drawFloor } from './drawFloor';
import { drawLookedAt, drawSheet } from './drawSheet';
import type { Inventory } from './Inventory';
import type { Log } from './Log';

const SIDEBAR_WIDTH = 26;
const LOG_ROWS = 3;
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

/** All that drawing a dungeon reads. */
export interface DungeonScene {
  readonly screen: MatchContext;
  readonly view: DungeonPlayerView;
  readonly viewport: Viewport;
  readonly inventory: Inventory;
  readonly log: Log;
  readonly struck: ReadonlySet<SeenUnit>;
  readonly page: 'floor' | 'look' | 'pack' | 'log';
  readonly pinned: string | undefined;
  readonly hero: SeenUnit | undefined;
  readonly isPlaying: boolean;
}

/** The floor and its sidebar, or the pack, over the log and the keys. */
export function drawDungeon(frame: Frame, scene: DungeonScene): void {
  const { hero, page, screen, pinned } = scene;
  const foot = frame.height - (screen.runner.timeline ? 2 : 1);
  const body = { x: 0, y: 1, width: frame.width, height: foot - LOG_ROWS - 2 };
  const logTop = page === 'log' ? 1 : foot - LOG_ROWS;
  frame.fill(frame, NIGHT);
  drawTopBar(frame, scene);
  if (page === 'pack' && hero) scene.inventory.draw(frame, body, hero);
  else if (page !== 'log') drawMap(frame, body, scene);
  if (page !== 'log') frame.text(0, logTop - 1, '─'.repeat(frame.width), RULE);
  if (pinned) frame.text(1, foot - LOG_ROWS - 1, ` ${cut(pinned, frame.width - 4)} `, BAD);
  scene.log.draw(frame, { x: 1, y: logTop, width: frame.width - 2, height: foot - logTop });
  drawKeyCaps(frame, { x: 1, y: foot, width: frame.width - 2, height: 1 }, capsOf(scene), (key) => screen.onKey(key));
}

function drawMap(frame: Frame, body: Area, { view, hero, viewport, page, struck }: DungeonScene): void {
  const cells = (body.width - SIDEBAR_WIDTH - (body.width >= 110 ? 6 : 0)) >> 1;
  viewport.resizeView(cells, body.height);
  if (hero && page !== 'look') viewport.centreOn([hero.x, hero.y]);
  const canvas = new Canvas(frame, { ...body, width: 2 * cells }, viewport.shown);
  drawFloor(canvas, view, struck);
  const side = { ...body, x: 2 * cells, width: body.width - 2 * cells };
  const panel = new Panel(frame, { ...side, x: side.x + 1, width: side.width - 2 });
  frame.fill(side, PANEL);
  if (page === 'look') drawBrackets(canvas, viewport.cursor, '[]', ACCENT);
  if (hero && page === 'look') drawLookedAt(panel, view, hero, view.map.place(...viewport.point));
  else if (hero) drawSheet(panel, view, hero);
}

function drawTopBar(frame: Frame, { view, screen }: DungeonScene): void {
  const { awaited } = view;
  const { level, depth, kills, turns } = view.world;
  const isOurTurn = awaited.some((player) => screen.runner.players.includes(player));
  const whose = isOurTurn
    ? 'Your turn'
    : `Waiting for ${awaited.map((player) => screen.runner.nameOf(player)).join(', ')}`;
  drawStatusBar(frame, [
    [`Floor ${depth}`, ACCENT],
    [`Level ${level}`, GOLD],
    [`Kills ${grouped(kills)}`, TEXT],
    [`Turn ${grouped(turns)}`, FAINT],
    [screen.runner.isPaused ? 'PAUSED' : screen.runner.network && awaited.length > 0 ? whose : '', WARNING],
  ]);
}

function capsOf({ page, hero, screen, inventory, isPlaying }: DungeonScene): KeyCap[] {
  const { keys } = screen.app;
  const close = keyCap('ESCAPE', 'close');
  const own = Object.entries(CAPS).map(([key, label]) => keyCap(key, label));
  if (page === 'pack' && hero) return inventory.caps(hero);
  if (page === 'look') return [{ name: directions(keys), label: 'look about' }, keyCap('TAB', 'next monster'), close];
  if (page === 'log') return [close];
  return isPlaying
    ? [...own, capOf(keys, 'help', 'help', true)]
    : [...own.filter(({ name }) => 'ixm'.includes(name)), ...screenHints(screen)];
}
