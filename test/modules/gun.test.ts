import { describe, expect, test } from 'vitest';
import { at, scene } from '../support/scene';

/** A scene whose `gun` has these figures. */
const armed = (drawing, figures, options = {}) =>
  scene(drawing, { ...options, modules: { gun: { kind: 'gun', damage: 10, range: 3, reload: 1, ...figures } } });

const lost = (unit) => unit.design.hp - unit.hp;

function damageAfter(ticks, drawing, figures = {}, options = {}) {
  const { game, run } = armed(drawing, figures, options);
  const targets = game.units.ownedBy(2);
  run(ticks);
  return targets.map(lost);
}

describe('a gun', () => {
  test('fires at once, and again after each reload', () => {
    expect([1, 20, 21].map((ticks) => damageAfter(ticks, 't.B')[0])).toEqual([10, 10, 20]);
  });

  test('carries the remainder of its reload, even below a tick', () => {
    // Shots fall at 0, 0.33, 0.66 ... 3.3 seconds, and the 67th tick begins at 3.3.
    expect(damageAfter(67, 't.B', { damage: 1, reload: 0.33 })).toEqual([11]);
    expect(damageAfter(11, 't.B', { damage: 1, reload: 0.01 })).toEqual([51]);
  });

  test('reaches exactly its range, measured between the nearest cells', () => {
    expect([damageAfter(1, 't..B'), damageAfter(1, 't...B'), damageAfter(1, 't...\n...B')]).toEqual([[10], [0], [0]]);
    expect(damageAfter(1, 'G...t\n.....')).toEqual([10]);
  });

  test('loses the armour off each hit, but always does a quarter, and at least 1', () => {
    const plated = (armor) => ({ units: { block: { glyph: 'b', hp: 100, armor } } });
    expect([damageAfter(1, 't.B', {}, plated(4)), damageAfter(1, 't.B', {}, plated(50))]).toEqual([[6], [2]]);
    expect(damageAfter(1, 't.B', { damage: 3 }, plated(50))).toEqual([1]);
  });

  test('hits only the layers that it can aim at', () => {
    expect(['ground', 'air', 'both'].map((hits) => damageAfter(1, 't.P', { hits })[0])).toEqual([0, 10, 10]);
    expect(damageAfter(1, 't.B', { hits: 'air' })).toEqual([0]);
  });

  test('is stopped by rock even with a spotter, unless it lobs', () => {
    expect([damageAfter(1, 't#Bw'), damageAfter(1, 't#Bw', { lobbed: true })]).toEqual([[0], [10]]);
  });

  test('needs a spotter beyond its sight, and cannot hit inside its minimum range', () => {
    const mortar = { range: 12, minRange: 3 };
    expect([damageAfter(1, 't.........B.', mortar), damageAfter(1, 't.........Bw', mortar)]).toEqual([[0], [10]]);
    expect(damageAfter(1, 't.BB', mortar)).toEqual([0, 10]);
  });

  test('prefers an armed enemy to a nearer harmless one', () => {
    expect(damageAfter(1, 'tB.T')).toEqual([0, 10]);
  });

  test('splashes enemies, by half at the rim, and spares friends', () => {
    const { all, one, run } = armed('t..BBBB\n...b...', { splash: 2 });
    run(1);
    expect([...all('B'), one('b')].map(lost)).toEqual([10, 8, 5, 0, 0]);
  });

  test('neither side shoots first', () => {
    const { game, runUntil } = scene('t.T');
    // The tenth shot is fired on the tick that begins at 9 seconds.
    expect(runUntil(() => game.outcome)).toBe(181);
    expect([game.outcome, game.units.all]).toEqual([{ winner: null }, []]);
  });
});

describe('a shell', () => {
  const slow = { range: 6, shotSpeed: 4, reload: 100 };

  test('takes its time to arrive', () => {
    expect([30, 31].map((ticks) => damageAfter(ticks, 't.....B', slow)[0])).toEqual([0, 10]);
  });

  test('misses a unit that has driven off', () => {
    const { one, order, run } = armed('t.....R\n.......\n.......\n.......', slow);
    order(one('R'), 'move', { at: [6, 3] });
    run(60);
    expect(lost(one('R'))).toBe(0);
  });

  test('hits an enemy that it runs into, but not when it is lobbed', () => {
    const outcome = (lobbed) => {
      const { one, all, order, run } = armed('t..B..B', { ...slow, lobbed });
      order(one('t'), 'attack', { target: all('B')[1].id });
      run(40);
      return all('B').map(lost);
    };
    expect([outcome(false), outcome(true)]).toEqual([
      [10, 0],
      [0, 10],
    ]);
  });

  test('hits an enemy that steps into it', () => {
    const { one, order, run } = armed('t.....B\n...R...', { ...slow, shotSpeed: 0.5 });
    order(one('t'), 'attack', { target: one('B').id });
    // At 40 ticks a cell, the shell is over the third cell from tick 121 to tick 160.
    run(125);
    order(one('R'), 'move', { at: [3, 0] });
    run(4);
    expect(lost(one('R'))).toBe(10);
  });
});

describe('ports and orders', () => {
  const wired = (...modules) => ({ units: { turret: { glyph: 't', hp: 100, modules } } });

  test('a gun shoots the unit in its target cell, and its own pick when that is out of range', () => {
    const units = {
      frail: { glyph: 'x', hp: 50, sight: 0 },
      ...wired('gun', { use: 'scanner', find: 'weakest-enemy', out: 'target' }).units,
    };
    expect([damageAfter(1, 'tB.X', {}, { units }), damageAfter(1, 'tB...X', {}, { units })]).toEqual([
      [0, 10],
      [10, 0],
    ]);
  });

  test('hold stops it, and an attack order overrides hold', () => {
    const { one, order, run } = scene('t.B', wired({ use: 'gun', hold: 1 }));
    run(5);
    expect(lost(one('B'))).toBe(0);
    order(one('t'), 'attack', { target: one('B').id });
    run(1);
    expect(lost(one('B'))).toBe(10);
  });

  test('an attack order closes to range, and ends when the target dies', () => {
    const { one, order, runUntil, isIdle, heard } = scene('s.......B.........B');
    const [soldier, block] = [one('s'), one('B')];
    order(soldier, 'attack', { target: block.id });
    runUntil(() => isIdle(soldier));
    expect([at(soldier), block.alive, heard]).toEqual([[5, 0], false, []]);
  });

  test('an attack-move fights what it meets and goes on; a move does not stop', () => {
    const outcome = (type) => {
      const { one, all, order, runUntil, isIdle } = scene(`
        s.....................B
        ......B................`);
      order(one('s'), type, { at: [12, 0] });
      runUntil(() => isIdle(one('s')));
      return { at: at(one('s')), blocksLeft: all('B').length };
    };
    expect(outcome('attackMove')).toEqual({ at: [12, 0], blocksLeft: 1 });
    expect(outcome('move')).toEqual({ at: [12, 0], blocksLeft: 2 });
  });

  test('an attack-move passes an enemy across water that it cannot reach', () => {
    const { one, order, runUntil, isIdle } = scene(
      's............\n.............\n~~~~~~~~~~~~~\n~~~~~~~~~~~~~\n~~~~~~~~~~~~~\n......B......',
    );
    order(one('s'), 'attackMove', { at: [12, 0] });
    expect(runUntil(() => isIdle(one('s')))).toBe(121);
  });

  test('short-armed units surround a building', () => {
    const units = { hall: { shape: 'XXXX\nXXXX', hp: 5000 } };
    const { all, one, order, run } = armed(
      '.........\nss.......\nss...X...\nss.......\nss.......\n.........',
      { range: 1 },
      { units },
    );
    order(all('s'), 'attack', { target: one('X').id });
    run(300);
    const before = one('X').hp;
    run(20);
    expect(before - one('X').hp).toBe(8 * 10);
  });

  test('idle units go for a shooter that outranges them, and come back', () => {
    const modules = { long: { kind: 'gun', damage: 1, range: 7, reload: 1 } };
    const units = { sniper: { glyph: 'x', hp: 30, modules: ['long'] } };
    const { all, one, runUntil, isIdle } = scene('s.s......X..............B', { modules, units });
    const sniper = one('X');
    runUntil(() => !sniper.alive && isIdle(all('s')));
    // One may have to make way for the other.
    expect(Math.max(...all('s').map(({ x }) => x))).toBeLessThanOrEqual(3);
  });
});
