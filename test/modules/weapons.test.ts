import { describe, expect, test } from 'vitest';
import { field, scene } from '../support/scene';

const GUN = { kind: 'gun', damage: 10, range: 6, reload: 1 };

/** The unit drawn as t has a gun with these figures. */
const armed = (drawing, figures, { modules = {}, units = {}, ...options } = {}) =>
  scene(drawing, {
    ...options,
    modules: { special: { ...GUN, ...figures }, ...modules },
    units: { turret: { glyph: 't', hp: 100, modules: ['special'] }, ...units },
  });

const lost = (units) => units.map(({ hp, maxHp }) => maxHp - hp);

function lostAfter(ticks, ...setting) {
  const { all, run } = armed(...setting);
  const blocks = all('B');
  run(ticks);
  return lost(blocks);
}

const PLATED = { block: { glyph: 'b', hp: 120, armor: 6 } };

describe('a beam', () => {
  test('that pierces loses nothing to armour', () => {
    expect(lostAfter(1, 't.B', { piercing: true }, { units: PLATED })).toEqual([10]);
  });

  test('that builds up does so ten times, and starts again on the next unit', () => {
    const figures = { damage: 1, buildsUp: 1, reload: 0.05 };
    expect(lostAfter(13, 't.B', figures)).toEqual([66 + 11 + 11]);
    // 66 in 11 shots and 54 in 5 more kill the first; the second then takes 1, 2 and 3.
    expect(lostAfter(19, 't.BB', figures)).toEqual([120, 6]);
  });

  test('that chains leaps over small gaps, and no more often than it says', () => {
    expect(lostAfter(1, 't....B.B.B.B', { chain: 2 })).toEqual([10, 10, 10, 0]);
    expect(lostAfter(1, 't....B..B', { chain: 2 })).toEqual([10, 0]);
  });

  test('that penetrates hits all in line and in range, but none beside it or behind rock', () => {
    expect(lostAfter(1, 't.B.B.B.B\n...B.....', { penetrates: true })).toEqual([10, 10, 10, 0, 0]);
    expect(lostAfter(1, 't.B#B', { penetrates: true })).toEqual([10, 0]);
  });

  test('cannot travel or splash', () => {
    expect(() => armed('t', { chain: 1, shotSpeed: 5 })).toThrow(
      'chain is only for a gun with no shotSpeed and no splash',
    );
  });
});

describe('hacking', () => {
  test('takes a unit over, as hurt as it is, once it adds up to its hit points', () => {
    const { one, all, run, heard, game } = armed('t.W.......B', { hacks: true, damage: 30 });
    game.orders.give(one('W'), { kind: 3, target: 0, detail: 0 });
    run(60);
    expect(all('w')).toEqual([]);
    run(1);
    // Each of four shots also scratched it.
    expect([all('W').length, one('w').hp, one('w').x]).toEqual([0, 96, 2]);
    expect(heard).toEqual(['walker: captured by the enemy', 'walker: captured, and now yours']);
  });

  test('is forgotten in a gap of three seconds', () => {
    const { all, run } = armed('t.B', { hacks: true, damage: 70, reload: 3.5 });
    run(400);
    expect(all('b')).toEqual([]);
  });
});

test('a magazine empties at the rate of fire, and then takes its refill', () => {
  const figures = { reload: 0.1, magazine: 3, refill: 2 };
  // Shots fall on ticks 0, 2, 4, and 44.
  expect([4, 5, 44, 45].map((ticks) => lostAfter(ticks, 't.B', figures)[0])).toEqual([20, 30, 30, 40]);
  expect(() => armed('t', { magazine: 3 })).toThrow('magazine and refill go together');
});

describe('a gun that inflicts', () => {
  test('a stun stops its victim, which then cannot be stunned for as long', () => {
    const { one, run } = armed('t.S', { damage: 1, reload: 0.25, inflicts: 'stunned', lasts: 2 });
    // The soldier fires on tick 0, is stunned for ticks 1 to 40, fires on 41, 61 and 81, and is stunned again from 86.
    const taken = [41, 1, 80].map((ticks) => run(ticks) ?? 100 - one('t').hp);
    expect(taken).toEqual([10, 20, 40]);
  });

  test('a stun is spread over those who are not yet stunned', () => {
    const { all, run } = armed('t...SS', { damage: 1, reload: 0.25, inflicts: 'stunned', lasts: 5 });
    run(6);
    expect(lost(all('S'))).toEqual([1, 1]);
  });

  test('corrosion strips armour from the second hit on', () => {
    expect(lostAfter(21, 't.B', { inflicts: 'corroded' }, { units: PLATED })).toEqual([4 + 10]);
  });

  test('slowness halves the speed', () => {
    const walked = (figures) => {
      const { one, order, run } = armed(
        `tR${'.'.repeat(30)}`,
        { damage: 1, range: 40, ...figures },
        { units: { turret: { glyph: 't', hp: 100, sight: 40, modules: ['special'] } } },
      );
      order(one('R'), 'move', { at: [31, 0] });
      run(84);
      return one('R').x - 1;
    };
    expect([walked({}), walked({ inflicts: 'slowed' })]).toEqual([21, 11]);
  });
});

test('a unit backs away from what it shoots at two thirds of its speed, and closes in at all of it', () => {
  const walked = (to) => {
    const row = `B${'.'.repeat(39)}x${'.'.repeat(40)}`;
    const units = { archer: { glyph: 'x', hp: 100, sight: 100, modules: ['fast', 'special'] } };
    const { one, order, run } = armed(row, { damage: 1, range: 100 }, { units });
    order(one('x'), 'move', { at: [to, 0] });
    run(100);
    return Math.abs(one('x').x - 40);
  };
  expect([walked(2), walked(80)]).toEqual([25, 17]);
});

test('from high ground a gun reaches one cell further', () => {
  const drawing = ['+++.....', '+t+....B', '+++.....'].join('\n');
  expect(lostAfter(1, drawing, { range: 5 }, { under: { t: '+' } })).toEqual([10]);
  expect(lostAfter(1, [...field(8, 1), '.t.....B'].join('\n'), { range: 5 })).toEqual([0]);
});
