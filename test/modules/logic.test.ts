import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ContentError } from '../../src/content/checking/Problem';
import { UnitBuilder } from '../../src/content/designs/UnitBuilder';
import { at, cell, libraryWith, scene } from '../support/scene';

const thinker = (drawing, lines, options = {}) => {
  const setting = scene(drawing, {
    ...options,
    units: { thinker: { glyph: 'x', hp: 100, sight: 4, modules: lines }, ...options.units },
  });
  const unit = setting.one('x');
  return { ...setting, unit, read: (name) => cell(unit, name) };
};

function errorOf(...lines) {
  const builder = new UnitBuilder(libraryWith(), 'x').glyph('x').hp(1).module('legs');
  for (const line of lines) builder.logic(line);
  try {
    builder.build();
  } catch (error) {
    if (error instanceof ContentError) return error.problems[0].message;
    throw error;
  }
  return undefined;
}

describe('expressions', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['10 - 3 - 2', 5],
    ['-7 / 2', -3],
    ['-7 % 2', -1],
    ['7 / 0', 0],
    ['7 % 0', 0],
    ['2147483647 + 1', -2147483648],
    ['65536 * 65536', 0],
    ['2147483647 * 2147483647', 1],
    ['-2147483648 / -1', -2147483648],
    ['- - 3', 3],
    ['1 + 1 == 2', 1],
    ['3 <= 2', 0],
    ['2 != 3', 1],
    ['3 > 2 > 1', 1],
    ['1 < 3 < 2', 0],
    ['not 1 == 2', 1],
    ['not 5', 0],
    ['0 or 7 or 9', 7],
    ['3 and 7', 7],
    ['0 and 7', 0],
    ['1 or 0 and 0', 1],
    ['min(3, -4) + max(1, 2) + abs(-10)', 8],
    ['random(0) + random(1) + random(-5)', 0],
    ['distance(at(2, 2))', 3],
    ['distance(at(3, 0))', 3],
    ['distance(0)', 2147483647],
    ['away(0) == 0', 1],
    ['here == at(0, 0) and here != 0', 1],
    ['at(99, -5) == at(3, 0)', 1],
    ['design(walker) == design(walker) and design(walker) != design(runner)', 1],
  ])('%s is %i', (expression, value) => {
    const { run, read } = thinker('x...\n....\n....', [`result = ${expression}`]);
    run(1);
    expect(read('result')).toBe(value);
  });

  test('random gives every value below its limit, and no other', () => {
    const { run, read } = thinker('x', ['roll = random(3)']);
    const rolls = new Set();
    for (let tick = 0; tick < 60; tick++) {
      run(1);
      rolls.add(read('roll'));
    }
    expect([...rolls].sort()).toEqual([0, 1, 2]);
  });
});

describe('lines', () => {
  test('run once each, in order, and cells keep their values', () => {
    const { run, read } = thinker('x', ['before = count', 'count = count + 1', 'after = count']);
    run(3);
    expect(['before', 'after'].map(read)).toEqual([2, 3]);
  });

  test('while acts on every tick that holds, and if once each time that it starts to', () => {
    // The condition holds on ticks 1, 2, 5, 6, 9 and 10.
    const { run, read } = thinker('x', [
      'on = t % 4 < 2',
      't = t + 1',
      'while on copy a + 1 -> a',
      'if on copy b + 1 -> b',
    ]);
    run(10);
    expect(['a', 'b'].map(read)).toEqual([6, 3]);
  });

  test('move clears its source', () => {
    const { run, read } = thinker('x', ['if 1 copy 42 -> m0', 'if m0 move m0 -> m3']);
    run(2);
    expect(['m0', 'm3'].map(read)).toEqual([0, 42]);
  });

  test('sensors run before logic, and logic before guns, wherever they are listed', () => {
    const { run, read, one } = thinker('x.B', [
      { use: 'gun', hold: 'seen' },
      'seen = count',
      { use: 'scanner', find: 'enemy-count', out: 'count' },
    ]);
    run(1);
    expect([read('seen'), one('B').hp]).toEqual([1, 120]);
  });

  test('each use of a circuit has private names, and shares the numbered cells and its ports', () => {
    const modules = {
      adder: { kind: 'circuit', ports: { by: 1, out: 'total' }, logic: ['sum = sum + by', 'out = sum', 'm0 = m0 + 1'] },
    };
    const { run, read } = thinker('x', ['adder', { use: 'adder', by: 10, out: 'big' }, 'sum = total + big'], {
      modules,
    });
    run(3);
    expect(['total', 'big', 'sum', 'm0'].map(read)).toEqual([3, 30, 33, 6]);
  });
});

describe('the common cells', () => {
  test('health is a share, and home is the nearest own depot or else where the unit began', () => {
    const lines = ['legs', 'a = health', 'b = distance(home)'];
    const withDepots = thinker('D.x...d..d', lines);
    withDepots.unit.hp = 37;
    withDepots.run(1);
    expect(['a', 'b'].map(withDepots.read)).toEqual([37, 4]);

    const alone = thinker('x....', lines);
    alone.order(alone.unit, 'move', { at: [3, 0] });
    alone.run(40);
    expect(alone.read('b')).toBe(3);
  });

  test('a unit reads as 0 out of sight or dead, and never as another unit', () => {
    const { run, read, one, order, game } = thinker('x..R..........B', [
      'if enemy and not kept copy enemy -> kept',
      'far = distance(kept)',
    ]);
    run(1);
    expect(read('far')).toBe(3);
    order(one('R'), 'move', { at: [9, 0] });
    run(40);
    expect(read('far')).toBe(2147483647);

    const dying = thinker('x..R..........B', ['if 1 copy enemy -> kept', 'far = distance(kept)']);
    dying.run(1);
    dying.game.remove(dying.one('R'));
    dying.game.spawn(game.catalogue.find('runner'), 2, game.map.place(3, 0));
    dying.run(1);
    expect(dying.read('far')).toBe(2147483647);
  });

  test('they are computed only for a design that reads them', () => {
    expect(thinker('x', ['a = health']).unit.design.cellNamed('enemy')).toBeUndefined();
  });
});

describe('goal and orders', () => {
  test('the engine follows goal, and clears it on arrival or when it cannot get there', () => {
    for (const [drawing, end] of [
      ['x.....', 5],
      ['x..#..', 2],
    ]) {
      const { run, read, unit } = thinker(drawing, ['legs', 'if 1 copy at(5, 0) -> goal']);
      run(5);
      expect(read('goal')).not.toBe(0);
      run(60);
      expect([unit.x, read('goal')]).toEqual([end, 0]);
    }
  });

  test('away keeps a unit out of reach', () => {
    const { run, unit, one } = thinker('Bx.........', ['legs', 'while distance(enemy) < 4 copy away(enemy) -> goal']);
    run(100);
    expect(unit.x - one('B').x).toBeGreaterThanOrEqual(4);
  });

  test('goal interrupts an attack-move, which then goes on', () => {
    const { order, runUntil, unit, isIdle } = thinker('x.....\n......\n......', [
      'legs',
      'if here == at(2, 0) and not done copy at(2, 2) -> goal',
      'done = done or goal != 0',
    ]);
    order(unit, 'attackMove', { at: [5, 0] });
    runUntil(() => unit.y === 2);
    runUntil(() => isIdle(unit));
    expect(at(unit)).toEqual([5, 0]);
  });

  test('a direct order overrides every engine however it is wired, while logic runs on', () => {
    const { order, run, unit, read } = thinker('x.........', [
      { use: 'legs', goal: 'm1' },
      'm1 = at(0, 0)',
      'ticks = ticks + 1',
    ]);
    order(unit, 'move', { at: [9, 0] });
    run(50);
    order(unit, 'hold');
    run(50);
    expect([unit.x, read('ticks')]).toEqual([5, 100]);
    order(unit, 'stop');
    run(60);
    expect(unit.x).toBe(0);
  });

  test('an order clears goal, and never writes it', () => {
    const { order, run, unit, read } = thinker('x.........', ['legs', 'if 1 copy at(9, 0) -> goal']);
    run(20);
    order(unit, 'attackMove', { at: [0, 0] });
    run(1);
    expect(read('goal')).toBe(0);
    run(30);
    expect(unit.x).toBe(0);
  });
});

describe('errors', () => {
  test.each([
    [['goal = enmy'], 'nothing writes the cell "enmy"; did you mean "enemy"?'],
    [['health = 5'], '"health" is read-only'],
    [['if enemy move enemy -> goal'], '"enemy" is read-only'],
    [['goal = 5'], '"goal" holds a target, so it cannot take a number'],
    [['a = b', 'b = enemy', 'a = 1'], '"a" holds a target, so it cannot take a number'],
    [['a = enemy + 1'], '"+" needs a number, but "enemy" is a target'],
    [['a = enemy < 3'], 'distance(...) gives a number'],
    [['a = enemy or 3'], '"or" mixes a target with a number'],
    [['a = distance(3)'], 'distance() needs a target'],
    [['a = distanse(enemy)'], 'did you mean "distance"?'],
    [['a = min(1)'], 'min is written min(number, number)'],
    [['a = design(walkr)'], 'there is no unit "walkr"; did you mean "walker"?'],
    [['a = 1.5'], 'only whole numbers'],
    [['a = 2147483648'], 'from -2147483648 to 2147483647'],
    [['a = 1 && 2'], 'write "and" in place of "&&"'],
    [['while health = 5 copy home -> goal'], 'use "==" to compare'],
    [['while enemy -> goal'], 'expected "copy" or "move", but found "->"'],
    [[`a = ${'('.repeat(40)}1${')'.repeat(40)}`], 'nests at most 32 deep'],
    [[`a = 1${' + 1'.repeat(300)}`], 'at most 1000 characters'],
    [['m300 = 1'], 'at most 256'],
  ])('%s: %s', (lines, message) => {
    expect(errorOf(...lines)).toContain(message);
  });

  test('0 fits every type, and a condition may mix them', () => {
    expect(errorOf('goal = 0', 'while enemy or health < 5 copy home or 0 -> goal')).toBeUndefined();
  });

  test('names that mean something to JavaScript are only names', () => {
    const { run, read } = thinker('x', ['constructor = 2', '__proto__ = constructor + 1', 'toString = __proto__ * 2']);
    run(1);
    expect(read('toString')).toBe(6);
  });

  test('any jumble of tokens either runs or is refused with a message', () => {
    const token = fc.constantFrom(
      ...'a m0 goal enemy health 0 7 = == < + - / ( ) , and or not min at away while if copy move -> design é $'.split(
        ' ',
      ),
    );
    let accepted = 0;
    fc.assert(
      fc.property(
        fc.constantFrom('a =', 'goal =', 'while', 'if a copy'),
        fc.array(token, { maxLength: 5 }),
        (start, tokens) => {
          const lines = ['legs', [start, ...tokens].join(' ')];
          if (errorOf(lines[1]) !== undefined) return;
          thinker('x.B', lines).run(3);
          accepted++;
        },
      ),
      { seed: 2, numRuns: 600 },
    );
    expect(accepted).toBeGreaterThan(5);
  });
});
