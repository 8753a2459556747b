import { expect, test } from 'vitest';
import { Routes } from '../../src/ai/Routes';
import { SKIRMISH_TERRAIN } from '../../src/modes/skirmish/terrain';
import { cellArea } from '../../src/sim/map/Area';
import { GameMap } from '../../src/sim/map/GameMap';

test('a way is counted round rock, and guessed from outside the ground of its goal, whatever was asked before', () => {
  const rows = [
    '..#.....#..', //
    '..#..#..#..',
    '..#..#..#..',
    '..#######..',
    '...........',
  ];
  const routes = new Routes(GameMap.from({ rows }, SKIRMISH_TERRAIN));
  const goal = cellArea(6, 2);
  routes.cells('ground', goal, cellArea(0, 0));
  // Six steps, and one for the goal, at 0.8 each.
  expect(routes.cells('ground', cellArea(4, 2), goal)).toBeCloseTo(5.6);
  expect(routes.along('ground', cellArea(4, 2), goal, 2)).toMatchObject({ x: 5, y: 0 });
  const outside = [cellArea(1, 2), cellArea(10, 2), cellArea(6, 4)];
  expect(outside.map((from) => routes.cells('ground', from, goal))).toEqual([10, 8, 4]);
});
