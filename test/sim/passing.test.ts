import fc from 'fast-check';
import { expect, test } from 'vitest';
import { field, scene } from '../support/scene';
import { runs } from '../support/seeds';

const SIZES = [
  [1, 1],
  [2, 2],
  [3, 3],
  [2, 1],
  [1, 2],
  [3, 2],
  [4, 4],
];
const LETTERS = 'acejklq';
const units = Object.fromEntries(
  SIZES.map(([width, height], index) => [
    `size${index}`,
    { shape: field(2 * width, height, LETTERS[index]).join('\n'), hp: 100, modules: [index % 2 ? 'legs' : 'fast'] },
  ]),
);
const YARD = 22;

/** Two yards joined by a pass, which may step down half way. Those in each yard are sent to the other. */
function cross({ west, east, parked, slack, length, bend, seed }) {
  const wide = Math.max(...[...west, ...east, ...parked].flatMap((size) => SIZES[size])) + slack;
  const turn = YARD + (length >> 1);
  const drop = length > 2 * wide + 2 ? bend : 0;
  const isPass = (x, y) => y >= 8 + (x < turn + wide ? 0 : drop) && y < 8 + wide + (x < turn ? 0 : drop);
  const rows = field(2 * YARD + length, 24).map((row, y) =>
    [...row].map((_, x) => (x < YARD || x >= YARD + length || isPass(x, y) ? '.' : '#')).join(''),
  );
  const placed = (sizes, left) =>
    sizes.map((size, index) => ({
      unit: `size${size}`,
      player: 1,
      at: [left + 5 * (index % 3), 2 + 5 * Math.floor(index / 3)],
    }));
  const { game, order, runUntil, isIdle, heard } = scene(rows.join('\n'), {
    units,
    seed,
    placed: [
      ...placed(west, 2),
      ...placed(east, YARD + length + 6),
      ...parked.map((size) => ({ unit: `size${size}`, player: 1, at: [YARD, 8] })),
    ],
  });
  const eastbound = game.units.all.slice(0, west.length);
  const westbound = game.units.all.slice(west.length, west.length + east.length);
  order(eastbound, 'move', { at: [YARD + length + 14, 10] });
  order(westbound, 'move', { at: [5, 10] });
  // The slowest walks 2 cells a second, and the pass lets them through one at a time.
  runUntil(() => isIdle(game.units.all), 20 * (60 + length + 8 * game.units.all.length));
  expect(heard).toEqual([]);
  expect(eastbound.filter(({ x }) => x < YARD + length).length + westbound.filter(({ x }) => x >= YARD).length).toBe(0);
  for (const unit of game.units.all)
    for (const place of game.map.placesIn(unit)) expect(game.map.occupants[unit.layer][place]).toBe(unit.id);
}

test.each([1, 2, 6])('two files of size %i pass where only one fits', (size) => {
  const file = Array(4).fill(size);
  cross({ west: file, east: file, parked: [], slack: 1, length: 14, bend: 0, seed: 1 });
});

test('any mix of sizes gets through any pass that it fits, both ways and past one who is parked there', () => {
  const size = fc.nat(SIZES.length - 1);
  const group = fc.array(size, { minLength: 1, maxLength: 12, size: 'max' });
  const crossing = fc.record({
    west: group,
    east: group,
    parked: fc.array(size, { maxLength: 1 }),
    slack: fc.nat(2),
    length: fc.integer({ min: 1, max: 50 }),
    bend: fc.nat(8),
    seed: fc.nat(99),
  });
  fc.assert(fc.property(crossing, cross), { seed: 5, numRuns: runs(30), endOnFailure: true });
});

test('nobody trades places through an enemy', () => {
  const { all, order, runUntil, isIdle } = scene('g.g.W.........\n....W.........');
  order(all('g'), 'move', { at: [11, 0] });
  runUntil(() => isIdle(all('g')));
  expect(all('g').every(({ x }) => x < 4)).toBe(true);
});
