import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { distanceSquared, middleOf } from '../../src/sim/map/Area';
import { at, field, scene } from '../support/scene';
import { runs } from '../support/seeds';

function ticksToWalk(drawing, goal, options) {
  const { one, order, runUntil } = scene(drawing, options);
  const unit = one('w');
  order(unit, 'move', { at: goal });
  return runUntil(() => unit.x === goal[0] && unit.y === goal[1]);
}

/** A field with a block of one letter in it, and walls where `isRock` says. */
function drawn(width, height, blocks, isRock = () => false) {
  const letterAt = (x, y) =>
    blocks.find(([, left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h)?.[0];
  return field(width, height)
    .map((row, y) => [...row].map((_, x) => letterAt(x, y) ?? (isRock(x, y) ? '#' : '.')).join(''))
    .join('\n');
}

describe('one unit', () => {
  test('takes half a second a cell at speed 2', () => {
    expect(ticksToWalk('w..........', [10, 0])).toBe(100);
  });

  test('carries the remainder of a speed that does not divide the tick', () => {
    // 30 cells at 3 a second, though each takes 6.67 ticks.
    const modules = { legs: { kind: 'engine', speed: 3 } };
    expect(ticksToWalk(`w${'.'.repeat(30)}`, [30, 0], { modules })).toBe(200);
  });

  test('takes the square root of 2 as long on a diagonal', () => {
    // The first step is made after 10 ticks, and each of the other ten 14.14 later.
    expect(ticksToWalk(drawn(12, 12, [['w', 0, 0, 1, 1]]), [11, 11])).toBe(152);
  });

  test('never cuts a corner', () => {
    expect(ticksToWalk('w#\n..', [1, 1])).toBe(20);
  });

  test('is half as slow again in forest, and goes round it when that is quicker', () => {
    // Eight steps at 15 ticks, and one half in and one half out at 12.5; the last is not waited for.
    expect(ticksToWalk('w^^^^^^^^^.', [10, 0])).toBe(143);
    expect(ticksToWalk('w^^^^^^^^^.\n...........', [10, 0])).toBe(105);
  });

  test('hovercraft cross water, aircraft cross rock, and a walker stops at the shore', () => {
    const { one, order, runUntil, isIdle, heard } = scene(`
      w.~~.#..
      h.~~.#..
      p.~~.#..`);
    const units = ['w', 'h', 'p'].map(one);
    for (const unit of units) order(unit, 'move', { at: [7, unit.y] });
    runUntil(() => isIdle(units));
    expect(units.map(at)).toEqual([
      [1, 0],
      [4, 1],
      [7, 2],
    ]);
    expect(heard.sort()).toEqual(['boat: cannot get any closer', 'walker: cannot get any closer']);
  });

  test('a large unit passes the gap that is too narrow for it, and takes the wide one', () => {
    const { one, order, runUntil, isIdle } = scene(`
      g...#....
      .........
      ....#....
      ....#....
      .........
      .........`);
    const giant = one('g');
    const rows = new Set();
    order(giant, 'move', { at: [7, 0] });
    runUntil(() => {
      if (giant.x === 4) rows.add(giant.y);
      return isIdle(giant);
    });
    expect([at(giant), [...rows]]).toEqual([[7, 0], [4]]);
  });

  test('an unreachable goal ends the order once, at the nearest place', () => {
    const { one, order, runUntil, run, isIdle, heard, game } = scene(`
      w..#####
      ...#...#
      ...#...#
      ...#####`);
    order(one('w'), 'move', { at: [5, 2] });
    runUntil(() => isIdle(one('w')));
    run(200);
    expect([at(one('w')), heard]).toEqual([[2, 2], ['walker: cannot get any closer']]);
    expect(game.orders.failureOf(one('w'))).toBe('cannot get any closer');
  });

  test('queued orders run in turn, and a patrol goes back and forth', () => {
    const { one, order, runUntil } = scene('r....\n.....\n.....');
    const runner = one('r');
    order(runner, 'move', { at: [4, 0] });
    order(runner, 'move', { at: [4, 2], queue: true });
    order(runner, 'patrol', { at: [0, 2], queue: true });
    const corners = [];
    runUntil(() => {
      if (runner.x % 4 === 0 && runner.y % 2 === 0 && corners.at(-1) !== at(runner).join())
        corners.push(at(runner).join());
      return corners.length === 6;
    });
    expect(corners).toEqual(['0,0', '4,0', '4,2', '0,2', '4,2', '0,2']);
  });
});

describe('buildings change routes at once', () => {
  const twoWays = `
    w.......b......
    .#############.
    .#############.
    ..............s`;

  test('a way that opens is taken', () => {
    const { one, order, run, runUntil, game } = scene(twoWays, { units: { soldier: { glyph: 's', hp: 1, sight: 0 } } });
    const walker = one('w');
    order(walker, 'move', { at: [12, 0] });
    run(10);
    expect(at(walker)).toEqual([0, 1]);
    game.remove(one('b'));
    // One step back, and twelve along.
    expect(runUntil(() => walker.x === 12)).toBe(130);
  });

  test('a way that closes is left before it is reached', () => {
    const { one, order, run, runUntil, game, isIdle } = scene(twoWays.replace('b', '.').replace('s', '.'));
    const walker = one('w');
    order(walker, 'move', { at: [12, 0] });
    run(20);
    game.spawn(game.catalogue.find('block'), 1, game.map.place(8, 0));
    run(10);
    expect(at(walker)).toEqual([1, 0]);
    runUntil(() => isIdle(walker));
    expect(at(walker)).toEqual([12, 0]);
  });
});

describe('among others', () => {
  test('an idle friend steps aside', () => {
    const { one, order, runUntil, isIdle } = scene(`
      ###.###
      r..w...
      #######`);
    order(one('r'), 'move', { at: [6, 1] });
    runUntil(() => isIdle(one('r')));
    expect([at(one('r')), at(one('w'))]).toEqual([
      [6, 1],
      [3, 0],
    ]);
  });

  test('friends swap places in a passage one cell wide, whatever their size', () => {
    const { all, order, runUntil, isIdle } = scene('r.w.w..w.r');
    order(all('r')[0], 'move', { at: [9, 0] });
    order(all('r')[1], 'move', { at: [0, 0] });
    runUntil(() => isIdle(all('r')));
    expect(all('r').map(at)).toEqual([
      [9, 0],
      [0, 0],
    ]);

    const wide = scene('g...w......g.\n.....w.......');
    wide.order(wide.all('g')[0], 'move', { at: [11, 0] });
    wide.order(wide.all('g')[1], 'move', { at: [0, 0] });
    wide.runUntil(() => wide.isIdle(wide.all('g')));
    expect(wide.all('g').map(at)).toEqual([
      [11, 0],
      [0, 0],
    ]);
  });

  test('a wall of holding friends is walked round, and they stay put', () => {
    const { one, all, order, runUntil, isIdle } = scene(
      drawn(9, 21, [
        ['r', 0, 10, 1, 1],
        ['w', 4, 1, 1, 20],
      ]),
    );
    order(all('w'), 'hold');
    order(one('r'), 'move', { at: [8, 10] });
    runUntil(() => isIdle(one('r')));
    expect(at(one('r'))).toEqual([8, 10]);
    expect(all('w').every(({ x }) => x === 4)).toBe(true);
  });

  test('everyone behind an enemy who plugs the only way gives up, and says so', () => {
    const { all, order, runUntil, isIdle, heard } = scene('rrr...W.......');
    order(all('r'), 'move', { at: [12, 0] });
    runUntil(() => isIdle(all('r')), 1200);
    expect(heard).toEqual(Array(3).fill('runner: the way is blocked'));
  });

  test('a contested cell favours neither player', () => {
    let winsForFirst = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const { one, order, run } = scene('w.W', { seed });
      order(one('w'), 'move', { at: [1, 0] });
      order(one('W'), 'move', { at: [1, 0] });
      run(10);
      winsForFirst += one('w').x;
    }
    // Three standard deviations either side of 100.
    expect(winsForFirst).toBeGreaterThan(79);
    expect(winsForFirst).toBeLessThan(121);
  });
});

describe('groups', () => {
  test('200 units pass a gap of two cells, and spread out round their goal', () => {
    const isRock = (x, y) => x === 30 && y !== 19 && y !== 20;
    const { all, order, runUntil, isIdle, heard } = scene(drawn(64, 40, [['r', 2, 10, 10, 20]], isRock));
    const units = all('r');
    order(units, 'move', { at: [48, 20] });
    // Two lanes at 5 cells a second let 200 through in 20 seconds at the very best, and the walk takes 9.
    expect(runUntil(() => isIdle(units))).toBeLessThan(45 * 20);
    // 200 cells make a disc of radius 8.
    expect(
      Math.max(...units.map((unit) => distanceSquared(unit, { x: 48, y: 20, width: 1, height: 1 }))),
    ).toBeLessThanOrEqual(12 * 12);
    expect(heard).toEqual([]);
  });

  test('two groups of 50 pass each other in a corridor of three cells', () => {
    const isRock = (x, y) => x >= 15 && x < 45 && (y < 9 || y > 11);
    const { all, order, runUntil, isIdle, heard } = scene(
      drawn(
        60,
        21,
        [
          ['r', 1, 5, 5, 10],
          ['h', 54, 5, 5, 10],
        ],
        isRock,
      ),
    );
    order(all('r'), 'move', { at: [53, 10] });
    order(all('h'), 'move', { at: [6, 10] });
    expect(runUntil(() => isIdle([...all('r'), ...all('h')]))).toBeLessThan(30 * 20);
    expect(all('r').every(({ x }) => x >= 45) && all('h').every(({ x }) => x < 15)).toBe(true);
    expect(heard).toEqual([]);
  });

  test('fast units keep to the pace of the slow', () => {
    const { all, order, run } = scene(
      drawn(80, 9, [
        ['r', 0, 2, 2, 5],
        ['w', 2, 2, 2, 5],
      ]),
    );
    order([...all('r'), ...all('w')], 'move', { at: [75, 4] });
    run(400);
    expect(middleOf(all('w')).x).toBeGreaterThan(38);
    expect(Math.abs(middleOf(all('r')).x - middleOf(all('w')).x)).toBeLessThanOrEqual(4);
  });

  test('a group takes one way round an obstacle, on one search', () => {
    const isRock = (x, y) => x >= 25 && x < 45 && y >= 6 && y < 34;
    const { all, order, run, game } = scene(drawn(70, 40, [['r', 2, 16, 5, 8]], isRock));
    const { gates } = game.navigation.of(all('r')[0].design, 0);
    const searches = vi.spyOn(gates, 'find');
    order(all('r'), 'move', { at: [62, 20] });
    run(150);
    expect(new Set(all('r').map(({ y }) => y < 20)).size).toBe(1);
    expect(searches).toHaveBeenCalledTimes(1);
  });

  test('units sent one by one to one place gather round it and stop', () => {
    const { all, order, runUntil, isIdle, heard } = scene(drawn(40, 21, [['r', 0, 5, 6, 10]]));
    for (const unit of all('r')) order(unit, 'move', { at: [28, 10] });
    runUntil(() => isIdle(all('r')), 600);
    expect(
      Math.max(...all('r').map((unit) => distanceSquared(unit, { x: 28, y: 10, width: 1, height: 1 }))),
    ).toBeLessThanOrEqual(8 * 8);
    expect(heard).toEqual([]);
  });

  test('on any map, every move ends, and nobody overlaps or stands where they cannot', () => {
    const cells = fc.array(fc.constantFrom(...'..............###~~^^rrrwhp'), { minLength: 400, maxLength: 400 });
    const goals = fc.array(fc.tuple(fc.nat(19), fc.nat(23)), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(cells, goals, (symbols, places) => {
        const drawing = `${symbols.join('').replace(/.{20}/g, '$&\n')}${drawn(20, 4, [
          ['g', 3, 1, 1, 1],
          ['g', 12, 1, 1, 1],
        ])}`;
        const { game, order, runUntil, isIdle } = scene(drawing);
        const { map, units } = game;
        for (const [index, place] of places.entries())
          order(
            units.all.filter(({ id }) => id % 3 === index),
            'move',
            { at: place },
          );
        runUntil(() => isIdle(units.all), 2400);
        for (const unit of units.all)
          for (const place of map.placesIn(unit)) {
            expect(map.occupants[unit.layer][place]).toBe(unit.id);
            expect(map.terrainAt(place).going[unit.design.drive]).toBeGreaterThan(0);
          }
      }),
      { seed: 7, numRuns: runs(40), endOnFailure: true },
    );
  });
});

test('a way too long to plan in one go is walked to its end', () => {
  // 3,000 cells of passage, folded back and forth.
  const isRock = (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? 49 : 0);
  const { one, order, runUntil, isIdle } = scene(drawn(50, 121, [['r', 0, 0, 1, 1]], isRock));
  order(one('r'), 'move', { at: [0, 120] });
  // 60 rows of 49 steps and two more to the next, at 4 ticks each.
  expect(runUntil(() => isIdle(one('r')), 13_000) - 60 * 51 * 4).toBeLessThan(5);
  expect(at(one('r'))).toEqual([0, 120]);
});
