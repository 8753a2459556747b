import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { loadContent, UnitBuilder } from '../../src/index';
import { pathIn } from '../../src/storage/matches/matchFolders';
import { levelsFile } from '../support/bomberField';
import { Desk } from '../support/Desk';
import { hugeMap, thousandUnits } from './largeInputs';
import { figure, mean, report, timed } from './report';

/** Each key is timed with the frame that follows it. */
async function slowest(desk, name, keys) {
  const times = [];
  for (const key of keys.split(' ')) {
    const start = performance.now();
    await desk.press(key);
    times.push(performance.now() - start);
  }
  report(
    name,
    times.length === 1
      ? `${figure(times[0])} ms`
      : `mean ${figure(mean(times))} ms a key, at most ${figure(Math.max(...times))}`,
  );
}

async function opened(desk, name, label) {
  if (!desk.screen.menu.items.some((item) => item.label.includes(label))) await desk.open('More');
  desk.screen.menu.index = desk.screen.menu.items.findIndex((item) => item.label.includes(label));
  await slowest(desk, name, 'ENTER');
}

const times = (count, keys) => Array(count).fill(keys).join(' ');
const deskWith = (files = {}) => new Desk({ width: 160, height: 48, files });

async function workshop() {
  const desk = deskWith();
  cpSync(thousandUnits(), desk.home, { recursive: true });
  await opened(desk, '1,000 units: open the workshop', 'Workshop');
  await slowest(desk, '  search it', 'u n i t SPACE 5 DOWN DOWN ENTER');
  await slowest(desk, '  type a line of logic', 'l x SPACE = SPACE h e a l t h ENTER');
  await slowest(desk, '  save', 's');
  await slowest(desk, '  open the sandbox', 't');
  report('  look for changed files', `${figure(timed(() => desk.screen.runner.reload()))} ms`);
  await slowest(desk, '  browse what to place', `+ ${times(20, 'DOWN')}`);
  desk.screen.close();
}

async function editor() {
  const desk = deskWith();
  cpSync(hugeMap(), join(desk.home, 'maps/huge.yaml'));
  await opened(desk, '1024 x 1024: open the list of maps', 'Map editor');
  await slowest(desk, '  pick it', 'h u g e ENTER');
  await slowest(desk, '  move and paint', `${times(10, 'DOWN')} v ${times(20, 'RIGHT')} v`);
  await slowest(desk, '  fill', 'UP UP UP UP f');
  await slowest(desk, '  undo', 'u');
  await slowest(desk, '  save', 's');
}

async function saves() {
  const desk = deskWith();
  await desk.open('Skirmish');
  await desk.press('ENTER F5 ESCAPE');
  await desk.open('Leave');
  for (let copy = 0; copy < 2000; copy++)
    cpSync(pathIn(desk.home, 'saves', 'quick'), pathIn(desk.home, 'replays', `match ${copy}`));
  await opened(desk, '2,000 replays: open their list', 'Saves and replays');
  await slowest(desk, '  browse and search', `${times(10, 'DOWN')} m a t c h SPACE 7`);
}

async function bomber() {
  const level = { width: 101, height: 101, bonus: 'fire', enemies: { balloon: 200, ghost: 200, coin: 200 } };
  const desk = deskWith({ 'modules/bomber/levels.yaml': levelsFile([level], { lives: 99 }) });
  await desk.open('Bomber');
  await desk.press('ENTER');
  const ticks = Array.from({ length: 400 }, () => timed(() => [desk.screen.advance(), desk.frame]));
  report(
    'Bomber, 101 x 101 with 600 enemies',
    `mean ${figure(mean(ticks))} ms a tick and its frame, at most ${figure(Math.max(...ticks))}`,
  );
}

async function dungeon() {
  const row = (fill) => `  #${fill.padEnd(254, '.')}#\n`;
  const desk = deskWith({ 'maps/dungeon/vast.yaml': `terrain: |\n${row('1>')}${row('').repeat(255)}` });
  await desk.open('Dungeon');
  await opened(desk, 'Dungeon, 256 x 256: enter it', 'vast');
  await slowest(desk, '  walk', times(10, 'DOWN UP'));
  await slowest(desk, '  go down', 'RIGHT >');
}

function library() {
  const { library } = loadContent();
  const build = (_, index) =>
    new UnitBuilder(library, `u${index}`).glyph('u').hp(50).module('wheels').module('cannon').build();
  report('library: build 1,000 units', `${figure(timed(() => Array.from({ length: 1000 }, build)))} ms`);
  report('  their rules', `${figure(timed(() => library.rules()))} ms`);
}

export async function screens() {
  for (const part of [library, workshop, editor, saves, bomber, dungeon]) await part();
}
