import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SKIRMISH_TERRAIN } from '../../src/modes/skirmish/terrain';
import { GameMap } from '../../src/sim/map/GameMap';
import { GridSearch } from '../../src/sim/paths/GridSearch';
import { Pathfinder } from '../../src/sim/paths/Pathfinder';
import { NO_WAY } from '../../src/sim/paths/WalkGrid';
import { Random } from '../../src/sim/Random';
import { runs } from '../support/seeds';
import { walkCosts } from '../support/walkCosts';

const SIDE = 70;

function blotchyMap(random) {
  const rows = Array.from({ length: SIDE }, () => Array(SIDE).fill('.'));
  for (let blotch = 0; blotch < 60; blotch++) {
    const [left, top, symbol] = [random.below(SIDE), random.below(SIDE), '##~^'[random.below(4)]];
    const [width, height] = [1 + random.below(14), 1 + random.below(6)].sort(() => random.below(3) - 1);
    for (const row of rows.slice(top, top + height)) row.fill(symbol, left, left + width);
  }
  return GameMap.from({ rows: rows.map((row) => row.join('')) }, SKIRMISH_TERRAIN);
}

const pathfinderOf = (map, gait) => new Pathfinder(map, gait, new GridSearch(map), { left: Infinity });

test('routes can be walked, are near the shortest, and are the same warm as cold after buildings come and go', () => {
  const ratios = [];
  const gaits = fc.record({
    drive: fc.constantFrom('ground', 'hover'),
    width: fc.integer({ min: 1, max: 3 }),
    height: fc.integer({ min: 1, max: 2 }),
  });
  fc.assert(
    fc.property(fc.nat(), gaits, (seed, gait) => {
      const random = Random.seeded(seed);
      const map = blotchyMap(random);
      const warm = pathfinderOf(map, gait);
      warm.gates.prepare();
      const anywhere = () => map.place(random.below(SIDE - 3), random.below(SIDE - 3));
      for (let change = 0; change < 12; change++) {
        const area = { ...map.areaAt(anywhere()), width: 3, height: 3 };
        for (const place of map.placesIn(area)) map.obstacles[place] = change % 3 === 0 ? 0 : 1;
        warm.obstacleChanged(area);
        if (change % 2 === 0) warm.gates.prepare();
      }

      const cold = pathfinderOf(map, gait);
      for (let query = 0; query < 10; query++) {
        const [from, to] = [anywhere(), anywhere()];
        if (from === to || !cold.grid.canStand(from)) continue;
        const shortest = walkCosts(cold.grid, from)[to];
        expect(warm.canReach(from, to)).toBe(shortest < NO_WAY);
        if (shortest === NO_WAY) continue;
        const route = warm.route(from, to);
        expect(route).toEqual(cold.route(from, to));
        expect(route.at(-1)).toBe(to);
        const cost = route.reduce(
          (sum, waypoint, index) => sum + cold.grid.legCost(route[index - 1] ?? from, waypoint),
          0,
        );
        expect(cost).toBeLessThan(NO_WAY);
        ratios.push(cost / shortest);
      }
    }),
    { seed: 3, numRuns: runs(40) },
  );
  expect(ratios.length).toBeGreaterThan(150);
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.04);
});

test('islands and their sizes are the same warm as cold after each building that comes or goes', () => {
  const gait = { drive: 'ground', width: 1, height: 1 };
  const random = Random.seeded(8);
  const map = blotchyMap(random);
  const warm = pathfinderOf(map, gait);
  const places = map.placesIn({ x: 0, y: 0, width: SIDE, height: SIDE });
  const islandsOf = ({ sectors }) =>
    places.map((place) => `${sectors.islandAt(place)}:${sectors.roomAt(place)}`).join();
  for (let change = 0; change < 120; change++) {
    const area = { x: random.below(SIDE - 5), y: random.below(SIDE - 5), width: 1 + random.below(5), height: 4 };
    for (const place of map.placesIn(area)) map.obstacles[place] = change % 4 === 0 ? 0 : 1;
    warm.obstacleChanged(area);
    expect(islandsOf(warm) === islandsOf(pathfinderOf(map, gait)), `change ${change}`).toBe(true);
  }
});
