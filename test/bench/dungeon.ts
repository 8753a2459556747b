import { setImmediate } from 'node:timers/promises';
import { delve } from '../support/dungeonBot';
import { tacticianMove } from '../support/dungeonTactician';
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

/** Nothing was tuned on these seeds. */
async function hundredGames(choose) {
  const games = [];
  for (let seed = 6000; seed < 6100; seed++) {
    games.push(delve(seed, { choose }));
    // What a WeakRef points to, such as a design with its gear, is kept until the event loop turns.
    await setImmediate();
  }
  return games;
}

export async function delving() {
  const means = [];
  for (const [name, choose] of Object.entries({ 'one track': undefined, 'using everything': tacticianMove })) {
    const games = await hundredGames(choose);
    const depths = games.map(({ depth }) => depth);
    const floors = depths.reduce((sum, depth) => sum + depth, 0);
    const count = (test) => games.filter(test).length;
    const isShallow = count(({ hasDied, depth }) => hasDied && depth <= 6) === games.length;
    const figures = `floor ${floors / 100} on average, median ${median(depths)}, deepest ${Math.max(...depths)}; ${count(({ hasWon }) => hasWon)} win`;
    report(`100 bots, ${name}`, figures, ...(choose ? [] : ['all dead by floor 6', isShallow]));
    report('  stalled', `${count(({ hasDied, hasWon }) => !hasDied && !hasWon)}`);
    report('  games with a floor that is not connected', `${count(({ cutOff }) => cutOff > 0)}, in ${floors} floors`);
    means.push(floors / 100);
  }
  report('times as deep', figure(means[1] / means[0]), 'at least 2', means[1] >= 2 * means[0]);
}
