// Makes the README's picture: a match between two AIs, drawn by the game's own screen at its busiest moment.
import { writeFileSync } from 'node:fs';
import { KeyMap } from '../src/control/KeyMap';
import { Match } from '../src/modes/Match';
import { skirmish } from '../src/modes/skirmish/skirmish';
import { playerFolder } from '../src/playerFolder';
import { LocalRunner } from '../src/runner/LocalRunner';
import { centreOf, middleOf } from '../src/sim/map/Area';
import { Workspace } from '../src/storage/Workspace';
import { App } from '../src/ui/App';
import type { SkirmishView } from '../src/ui/skirmish/SkirmishView';
import { PALETTE } from '../src/ui/terminal/Colour';
import { Frame, inkOf, paperOf } from '../src/ui/terminal/Frame';
import type { Terminal } from '../src/ui/terminal/Terminal';

// The build defines this for the network's protocol, which the match screen's chat loads.
Object.assign(globalThis, { RULES_HASH: '' });
const { MatchScreen } = await import('../src/ui/match/MatchScreen');

const [COLUMNS, ROWS] = [120, 36];
const [CELL_WIDTH, CELL_HEIGHT] = [9, 18];

function busiestFrame(): Frame {
  const workspace = new Workspace(skirmish, playerFolder(), []);
  const { mods } = workspace;
  const match = new Match(mods.library.rules(), { map: mods.map('crossing'), seats: ['hard', 'hard'], seed: 3 });
  const { game } = match;
  // The AI plays on, but the screen is that of a person in its seat.
  Object.assign(match, { seats: new Map([...match.seats, [1, 'human']]) });
  const app = Object.assign(new App({} as Terminal, playerFolder()), { keys: new KeyMap() });
  const screen = new MatchScreen(app, workspace, new LocalRunner(match));
  const hurtAt = new Map<number, { hp: number; tick: number }>();
  let best = { fighting: 0, frame: new Frame(COLUMNS, ROWS) };
  while (!game.outcome) {
    screen.advance();
    for (const { id, hp } of game.units.all) {
      const last = hurtAt.get(id);
      if (last?.hp !== hp) hurtAt.set(id, { hp, tick: last && hp < last.hp ? game.ticks : -Infinity });
    }
    const fighting = game.units.all.filter(({ id }) => game.ticks - (hurtAt.get(id)?.tick ?? 0) < 40);
    if (fighting.length <= best.fighting) continue;
    best = { fighting: fighting.length, frame: new Frame(COLUMNS, ROWS) };
    screen.onKey('e');
    (screen.view as SkirmishView).data.centreOn(centreOf(middleOf(fighting)));
    screen.draw(best.frame);
  }
  return best.frame;
}

const hex = (colour: number) => `#${PALETTE[colour].rgb.toString(16).padStart(6, '0')}`;

/** Each character is placed by itself, and blocks are rectangles, so the picture holds in any font. */
function toSvg({ codes, styles }: Frame): string {
  const [papers, blocks] = [new Map<number, string>(), new Map<number, string>()];
  const letters = new Map<number, string>();
  const add = (layer: Map<number, string>, colour: number, piece: string) =>
    layer.set(colour, (layer.get(colour) ?? '') + piece);
  const box = (x: number, y: number, height: number) => `M${x} ${y}h${CELL_WIDTH}v${height}h-${CELL_WIDTH}z`;
  codes.forEach((code, index) => {
    const [x, y] = [(index % COLUMNS) * CELL_WIDTH, Math.floor(index / COLUMNS) * CELL_HEIGHT];
    const eighths = '▁▂▃▄▅▆▇█'.indexOf(String.fromCodePoint(code)) + 1;
    const height = (eighths * CELL_HEIGHT) / 8;
    const ink = inkOf(styles[index]);
    add(papers, paperOf(styles[index]), box(x, y, CELL_HEIGHT));
    if (eighths > 0) add(blocks, ink, box(x, y + CELL_HEIGHT - height, height));
    else if (code > 0x20) add(letters, ink, `<text x="${x}" y="${y + 14}">&#${code};</text>`);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${COLUMNS * CELL_WIDTH} ${ROWS * CELL_HEIGHT}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">`,
    '<title>A match of Cogfront</title>',
    ...[...papers, ...blocks].map(([colour, path]) => `<path fill="${hex(colour)}" d="${path}"/>`),
    ...[...letters].map(([colour, texts]) => `<g fill="${hex(colour)}">${texts}</g>`),
    '</svg>\n',
  ].join('\n');
}

writeFileSync(new URL('../docs/match.svg', import.meta.url), toSvg(busiestFrame()));
