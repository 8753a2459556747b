import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standingsOf } from '../../src/cli/arena/standings';
import { cogfront, folderWith } from '../support/files';

const DESIGNS = ['arena', '--designs', 'light-tank', 'raider', 'worker', '--games', '2', '--json'];

test('the results are the same on any number of workers, and when merged from shards', () => {
  const cwd = folderWith();
  const run = (...args) => cogfront(args, { cwd });
  const whole = run(...DESIGNS, '--workers', '1').stdout;
  expect(JSON.parse(whole).wins).toEqual([
    [0, 2, 2],
    [0, 0, 2],
    [0, 0, 0],
  ]);
  for (const shard of '12')
    writeFileSync(join(cwd, shard), run(...DESIGNS, '--workers', '3', '--shard', `${shard}/2`).stdout);
  expect(run('arena', '--json', '--merge', '2', '1', '2').stdout).toBe(whole);
  expect(run('arena', '--merge', '1').stderr).toContain('3 of the 6 games');
  writeFileSync(join(cwd, 'other'), whole.replace('"seed":1', '"seed":2'));
  expect(run('arena', '--merge', '1', 'other').stderr).toContain('other was played with other options');
});

test('at equal cost, every shipped fighter beats something and loses to something', () => {
  const { wins, tournament } = JSON.parse(cogfront(['arena', '--designs', '--games', '10', '--json']).stdout);
  const isCountered = (_, one) => wins[one].some((count) => count > 5) && wins.some((row) => row[one] > 5);
  expect(tournament.entrants.length).toBeGreaterThan(9);
  expect(tournament.entrants.filter(isCountered)).toEqual(tournament.entrants);
});

test('bots play from both starts', () => {
  const { stdout } = cogfront(['arena', 'idle', 'hard', '--games', '2', '--maps', 'scrapyard']);
  expect(stdout).toMatch(/1 hard +\d+ ±\d+ +- 100\n 2 idle +-\d+ ±\d+ +0 +-\n2 games, 0 drawn/);
});

test('three wins in four are about 191 points, and more games narrow the margin', () => {
  const ratingsAfter = (gamesAPair) =>
    standingsOf(
      { entrants: ['a', 'b'], maps: [], gamesAPair, seed: 1 },
      Array.from({ length: gamesAPair }, (_, game) => ({ game, winner: Number(game % 4 === 0), ticks: 1 })),
    ).ratings;
  expect(ratingsAfter(4000)).toMatchObject([{ rating: 95, margin: 12 }, { rating: -95 }]);
  expect(ratingsAfter(40)[0].margin).toBeGreaterThan(100);
});

test.each([
  [['raider', 'hard'], 1, 'add --designs'],
  [['hard'], 1, 'from 2 to 100'],
  [['--maps', 'tutorial-1'], 1, 'is a mission'],
  [['--merge', 'notes'], 1, 'Cannot merge notes'],
  [['--shard', '3/2'], 2, 'such as 2/8'],
])('arena %j is refused', (args, status, message) => {
  expect(cogfront(['arena', ...args], { cwd: folderWith({ notes: '{}' }) })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
