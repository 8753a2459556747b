import { delve } from '../support/dungeonBot';
import { folderWith } from '../support/files';
import { Pty } from '../support/Pty';
import { figure, median, percentile, report } from './report';

/** A hall of 200 x 100 with 500 monsters, half of whom roam, and a cell for the hero from which some can be seen. */
function crowdedMap() {
  const row = (y) =>
    Array.from({ length: 200 }, (_, x) =>
      x % 199 === 0 || y % 99 === 0 || (x % 7 === 3 && y % 5 === 2) ? '#' : x === 100 && y === 50 ? '1' : '.',
    ).join('');
  const places = Array.from({ length: 500 }, (_, index) => [4 + 7 * (index % 28), 4 + 5 * Math.floor(index / 28)]);
  const units = ['goblin', 'imp'].map(
    (unit, half) =>
      `  - { unit: ${unit}, player: 2, at: ${JSON.stringify(places.filter((_, index) => index % 2 === half))} }`,
  );
  return `terrain: |\n${Array.from({ length: 100 }, (_, y) => `  ${row(y)}\n`).join('')}units:\n${units.join('\n')}`;
}

export async function dungeonTurns() {
  const hero = 'extends: hero\nmodules: [{ use: creature, attributes: 200, slowness: 29 }, adventurer]';
  const home = folderWith({ 'maps/dungeon/crowd.yaml': crowdedMap(), 'units/dungeon/hero.yaml': hero });
  const game = new Pty(['dungeon', '--map', 'crowd', '--seed', '1'], { env: { COGFRONT_HOME: home } });
  await game.shows('Turn 0');
  const times = [];
  for (let turn = 1; turn <= 300; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const start = performance.now();
    await game.press('.', `Turn ${turn} `);
    times.push(game.shownOutputAt - start);
  }
  await game.close();
  const p99 = percentile(times, 0.99);
  report(
    'a saved turn, 500 monsters',
    `median ${figure(median(times))} ms, p95 ${figure(percentile(times, 0.95))}, p99 ${figure(p99)}`,
    'under 16',
    median(times) < 16,
  );
}

export function delving() {
  for (const wearsEquipment of [false, true]) {
    // Those that live take long.
    const lastLevel = wearsEquipment ? 20 : 30;
    const games = Array.from({ length: 100 }, (_, seed) => delve(1000 + seed, { wearsEquipment, lastLevel }));
    const reached = (level) => games.filter((game) => game.level >= level).length;
    const floors = games.reduce((sum, { depth }) => sum + depth, 0);
    report(
      `100 bots, ${wearsEquipment ? 'with' : 'without'} equipment`,
      [5, 10, 20, 30]
        .filter((level) => level <= lastLevel)
        .map((level) => `${reached(level)} reach level ${level}`)
        .join(', '),
    );
    report('  stalled', `${games.filter(({ hasDied, level }) => !hasDied && level < lastLevel).length}`);
    report('  floors that are not connected', `${games.filter(({ cutOff }) => cutOff > 0).length} of ${floors}`);
  }
}
