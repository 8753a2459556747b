import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceSquared } from '../../src/sim/map/Area';
import { ALL_LAYERS } from '../../src/sim/map/Layer';
import { field, scene } from '../support/scene';

const shortSighted = {
  walker: { glyph: 'w', hp: 100, sight: 3, modules: ['legs'] },
  plane: { glyph: 'p', hp: 1, sight: 3, modules: ['wings'] },
};

/** o is in sight, - remembered, and ? unexplored. */
const fogOf = ({ map, vision }) =>
  field(map.width, map.height).map((row, y) =>
    [...row]
      .map((_, x) => (vision.isVisible(0, map.place(x, y)) ? 'o' : vision.knownTerrain(0, map.place(x, y)) ? '-' : '?'))
      .join(''),
  );

test('sight is a disc, and what was seen is remembered', () => {
  const { game, one, order, run } = scene('w.........\n..........\n..........\n..........', { units: shortSighted });
  expect(fogOf(game)).toEqual(['oooo??????', 'ooo???????', 'ooo???????', 'o?????????']);
  order(one('w'), 'move', { at: [5, 0] });
  run(50);
  expect(fogOf(game)).toEqual(['--ooooooo?', '---ooooo??', '---ooooo??', '-----o????']);
});

test('rock hides what is behind it from the ground, but not from the air', () => {
  expect(fogOf(scene('w#...', { units: shortSighted }).game)).toEqual(['oo???']);
  expect(fogOf(scene('p#...', { units: shortSighted }).game)).toEqual(['oooo?']);
});

test('forest hides a unit from further than two cells', () => {
  const sees = (drawing) => {
    const { game, one } = scene(drawing, { under: { W: '^' } });
    return game.vision.sees(0, one('W'));
  };
  expect([sees('w.W'), sees('w..W')]).toEqual([true, false]);
});

test('a team shares its sight', () => {
  const placed = [{ unit: 'block', player: 3, at: [12, 0] }];
  const seesThird = (teams) => {
    const { game } = scene('w.........W..', { units: shortSighted, teams, placed });
    return game.vision.sees(0, game.units.ownedBy(3)[0]);
  };
  expect([seesThird([1, 1, 2]), seesThird([1, 2, 3])]).toEqual([true, false]);
});

test('a building is remembered under the fog until its place is seen empty', () => {
  const { game, one, order, run } = scene('......w..B........W', { units: shortSighted });
  const remembered = () => game.sightings.of(0).map(({ design, x }) => [game.catalogue.design(design).id, x]);
  order(one('w'), 'move', { at: [0, 0] });
  run(70);
  game.remove(one('B'));
  run(20);
  expect(remembered()).toEqual([['block', 9]]);
  order(one('w'), 'move', { at: [6, 0] });
  run(70);
  expect(remembered()).toEqual([]);
});

test('searches for units agree with looking at every one', () => {
  const cells = fc.array(fc.constantFrom(...'............................wWPB'), { minLength: 1400, maxLength: 1400 });
  fc.assert(
    fc.property(cells, fc.nat(2000), (symbols, reach) => {
      const { game } = scene(
        `${symbols.join('').replace(/.{70}/g, '$&\n')}g.${'.'.repeat(29)}G${'.'.repeat(38)}\n${'.'.repeat(70)}`,
      );
      for (const seeker of game.units.all.filter(({ id, width }) => id % 20 === 0 || width > 1)) {
        const within = game.units.all.filter(
          (unit) => unit.team !== seeker.team && distanceSquared(unit, seeker) <= reach,
        );
        const found = game.spatialIndex.enemiesWithin(seeker, reach, seeker.team, ALL_LAYERS);
        expect(found.map(({ id }) => id).sort()).toEqual(within.map(({ id }) => id).sort());
        const nearest = game.spatialIndex.nearestEnemy(seeker, reach, ALL_LAYERS, { accepts: () => true });
        expect(nearest ? distanceSquared(nearest, seeker) : Infinity).toBe(
          Math.min(...within.map((unit) => distanceSquared(unit, seeker))),
        );
      }
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('among rocks, the open cells in sight are those that a shot could reach', () => {
  const cells = fc.array(fc.constantFrom(...'...........#'), { minLength: 624, maxLength: 624 });
  const tally = { seen: 0, grazed: 0 };
  fc.assert(
    fc.property(cells, fc.nat(624), fc.integer({ min: 0, max: 30 }), (symbols, index, sight) => {
      const drawing = symbols.toSpliced(index, 0, 'b').join('').replace(/.{25}/g, '$&\n');
      const { game, one } = scene(drawing, { units: { block: { glyph: 'b', hp: 1, sight } } });
      const { map, vision } = game;
      for (const place of map.placesIn({ x: 0, y: 0, width: 25, height: 25 })) {
        if (map.terrainAt(place).opaque) continue;
        const spot = { ...map.areaAt(place), layer: one('b').layer };
        const isInReach =
          distanceSquared(one('b'), spot) <= sight * sight && vision.lineOfSight.isClear(one('b'), spot);
        if (vision.isVisible(0, place)) expect(isInReach).toBe(true);
        if (isInReach) tally[vision.isVisible(0, place) ? 'seen' : 'grazed']++;
      }
    }),
    { seed: 9, numRuns: 80 },
  );
  // A line that brushes one rock on its left and another on its right lets a shot by, and no light.
  expect(tally.grazed).toBeLessThan(tally.seen / 100);
});

test('a long sight trails a moving unit by under an eighth of its range, and catches up when it stops', () => {
  const { game, one, order, run, runUntil, isIdle } = scene('r'.padEnd(70, '.'), {
    units: { runner: { glyph: 'r', hp: 1, sight: 40, modules: ['fast'] } },
  });
  const furthestSeen = () => fogOf(game)[0].lastIndexOf('o');
  order(one('r'), 'move', { at: [13, 0] });
  run(4 * 9);
  expect([one('r').x, furthestSeen()]).toEqual([9, 45]);
  runUntil(() => isIdle(one('r')));
  expect(furthestSeen()).toBe(53);
});

test('matches on the same land share their sight, and those on other land of the same size do not', () => {
  const [open, again, rocky] = ['w....', 'w....', 'w.#..'].map((row) => scene(row, { units: shortSighted }).game);
  expect(again.vision.lineOfSight).toBe(open.vision.lineOfSight);
  expect([fogOf(again), fogOf(rocky)]).toEqual([['oooo?'], ['ooo??']]);
});
