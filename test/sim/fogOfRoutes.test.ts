import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GROUND } from '../../src/sim/map/Layer';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { at, field, scene } from '../support/scene';
import { runs } from '../support/seeds';

const units = {
  runner: { glyph: 'r', hp: 100, sight: 3, modules: ['fast'] },
  giant: { shape: 'GGGG\nGGGG', hp: 100, sight: 3, modules: ['fast'] },
  mole: { glyph: 'o', hp: 100, sight: 0, modules: ['fast'] },
};
const TWO_WAYS = `
  r.......B......
  .#############.
  .#############.
  ..............B`;

test('a unit heads for a building that it has not seen, and turns back when it does', () => {
  const { one, order, runUntil, isIdle, heard } = scene(TWO_WAYS.replace(/B$/, '.'), { units });
  order(one('r'), 'move', { at: [12, 0] });
  runUntil(() => one('r').x === 5 && one('r').y === 0);
  runUntil(() => isIdle(one('r')));
  expect([at(one('r')), heard]).toEqual([[12, 0], []]);
});

test('a building that is gone bends the way until that is seen', () => {
  const { game, one, order, run, runUntil, isIdle } = scene(`${TWO_WAYS.replace(/B$/, '.')}\n${'#'.repeat(14)}B`, {
    units,
  });
  const runner = one('r');
  order(runner, 'move', { at: [6, 0] });
  order(runner, 'move', { at: [0, 0], queue: true });
  runUntil(() => isIdle(runner));
  game.remove(one('B'));
  order(runner, 'move', { at: [12, 0] });
  run(4);
  expect(at(runner)).toEqual([0, 1]);
  runUntil(() => isIdle(runner));
  order(runner, 'move', { at: [10, 0] });
  order(runner, 'move', { at: [0, 0], queue: true });
  // Twelve steps, and a wait for the next look.
  expect(runUntil(() => isIdle(runner))).toBeLessThan(100);
});

test('a blind unit learns of a building by running into it, and cuts no corner of one', () => {
  const { one, order, runUntil, isIdle, heard } = scene('o.B.\n.B..\nB...', { units });
  order(one('o'), 'move', { at: [3, 2] });
  runUntil(() => isIdle(one('o')));
  expect(one('o').x + one('o').y).toBeLessThan(2);
  expect(heard).toEqual(['mole: cannot get any closer']);
});

test('two matches that differ only under the fog run alike until the difference is seen, and so does a restored one', () => {
  const point = fc.tuple(fc.integer({ min: 12, max: 39 }), fc.nat(19));
  const walls = fc.array(point, { minLength: 4, maxLength: 4 });
  let compared = 0;
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 60 }),
      walls,
      walls,
      point,
      fc.nat(40),
      (rocks, some, others, goal, late) => {
        const drawing = field(40, 20).map((row) => [...row]);
        for (const [x, y] of rocks) drawing[y][x] = '#';
        for (const y of [8, 9, 10, 11]) drawing[y][1] = 'r';
        drawing[3][1] = 'g';
        drawing[19][0] = 'B';
        const pair = [some, others].map((tops) => {
          const stage = scene(drawing.map((row) => row.join('')).join('\n'), { units });
          const { game, all, order } = stage;
          const raise = ([x, top]) => {
            for (const place of game.map.placesIn({ x, y: top - 3, width: 1, height: 7 }))
              if (
                game.map.terrainAt(place).buildable &&
                !game.map.occupants[GROUND][place] &&
                !game.vision.isVisible(0, place)
              )
                game.spawn(game.catalogue.find('block'), 2, place);
          };
          // Who runs first is drawn from all units, which is chance and no knowledge.
          game.random.below = () => 0;
          tops.slice(1).forEach(raise);
          order([...all('r'), ...all('g')], 'move', { at: goal });
          return { ...stage, raiseLate: () => raise(tops[0]) };
        });
        const stateOf = ({ game, heard }) => [
          heard,
          game.units.ownedBy(1).map((unit) => [at(unit), game.orders.of(unit)]),
        ];
        for (let tick = 0; tick < 300; tick++, compared++) {
          if (tick === late) for (const { raiseLate } of pair) raiseLate();
          for (const { run } of pair) run(1);
          if (pair.some(({ game }) => [...game.obstacles].some((unit) => unit.x > 0 && game.vision.sees(0, unit))))
            break;
          expect(stateOf(pair[0])).toEqual(stateOf(pair[1]));
        }

        const [{ game, rules, run }] = pair;
        delete game.random.below;
        run(20);
        const copy = restoreSnapshot(rules, takeSnapshot(game));
        for (let tick = 0; tick < 100; tick++) for (const each of [game, copy]) each.tick();
        expect(hashOf(copy)).toBe(hashOf(game));
      },
    ),
    { seed: 3, numRuns: runs(40), endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(1000);
});
