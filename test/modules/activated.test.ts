import { describe, expect, test } from 'vitest';
import { IS } from '../../src/sim/unit/Conditions';
import { at, field } from '../support/scene';
import { thinker } from '../support/thinker';

const modules = {
  jets: { kind: 'jump', range: 6, reload: 10 },
  weak: { kind: 'jump', range: 6, reload: 10, lifts: 2.5 },
  warp: { kind: 'jump', range: 99, reload: 10, carries: 2, dazes: 1, to: 'nowhere' },
  stilts: { kind: 'deploy', takes: 1, range: 3 },
  props: { kind: 'deploy', takes: 1, range: 3, steadies: 2.5 },
  spade: { kind: 'deploy', takes: 0.9, entrenches: true },
  emp: { kind: 'burst', condition: 'stunned', on: 'enemies', radius: 2, lasts: 2, reload: 10, when: 'enemy-near' },
  nitro: { kind: 'burst', condition: 'frenzied', on: 'friends', lasts: 3, reload: 60, wear: 20, when: 'firing' },
  ghost: { kind: 'burst', condition: 'phased', on: 'friends', lasts: 3, reload: 60, when: 'under-fire' },
  rack: { kind: 'silo', damage: 50, splash: 2, reload: 5, shotSpeed: 20 },
};

const staged = (drawing, parts, options = {}) => thinker(drawing, parts, { modules, body: { sight: 8 }, ...options });

describe('a jump', () => {
  test('crosses rock and water as far as its range, and must then reload', () => {
    const { unit, order, run, heard } = staged('x##~~.......', ['legs', 'jets']);
    for (const ticks of [20, 1]) {
      order(unit, 'jump', { at: [11, 0] });
      run(ticks);
    }
    expect([unit.x, heard]).toEqual([6, ['thinker can jump in 9s']]);
  });

  test('is shorter for a heavy unit', () => {
    // Its mass is 5, twice what the jets lift.
    const { unit, order, run } = staged('x........', ['legs', 'weak']);
    order(unit, 'jump', { at: [8, 0] });
    run(1);
    expect(unit.x).toBe(3);
  });

  test('is refused where there is nowhere to land, and costs nothing', () => {
    const { unit, order, run, heard } = staged('x~~~~~~~~~~', ['legs', 'jets']);
    for (const _ of [1, 2]) order(unit, 'jump', { at: [6, 0] });
    run(1);
    expect(heard).toEqual(Array(2).fill('There is no room to land there'));
  });

  test('charges by itself on an attack-move, unless it is told not to', () => {
    const xAfterASecond = (jets) => {
      const { unit, order, run } = staged('x.......B', ['legs', 'gun', jets]);
      order(unit, 'attackMove', { at: [8, 0] });
      run(10);
      return unit.x;
    };
    expect(['jets', { use: 'jets', auto: 0 }].map(xAfterASecond)).toEqual([6, 1]);
  });

  test('escapes by itself when badly hurt', () => {
    const { unit, runUntil } = staged('T..x.........', ['legs', 'gun', { use: 'jets', to: 'escape' }]);
    runUntil(() => unit.x > 3);
    expect([unit.x, unit.hp]).toEqual([9, 40]);
  });

  test('goes where logic says, under a player’s attack-move too', () => {
    const { unit, order, run } = staged('x............', ['legs', 'jets', 'if ticks == 2 copy at(5, 0) -> jump']);
    order(unit, 'attackMove', { at: [12, 0] });
    run(3);
    expect([unit.x, unit.task.type]).toEqual([5, 'attackMove']);
  });

  test('that carries others needs sight of the place, and lands them dazed and in formation', () => {
    const { unit, all, order, run, heard } = staged(`xw..w${'.'.repeat(40)}r`, ['legs', 'warp']);
    order(unit, 'jump', { at: [25, 0] });
    order(unit, 'jump', { at: [42, 0] });
    run(1);
    expect(heard).toEqual(['Your team must see where it lands']);
    expect([unit, ...all('w')].map((one) => [one.x, one.is(IS.stunned)])).toEqual([
      [42, true],
      [43, true],
      [4, false],
    ]);
  });
});

describe('deploying', () => {
  test('stops an attack-move as soon as that brings an enemy in range, and goes on afterwards', () => {
    const { unit, all, order, runUntil } = staged('x.........B.....', ['legs', 'gun', 'stilts']);
    order(unit, 'attackMove', { at: [15, 0] });
    runUntil(() => all('B').length === 0);
    expect(unit.x).toBe(4);
    runUntil(() => unit.x === 15);
  });

  test('adds less range to a heavy unit', () => {
    // Its mass is 5, twice what the props steady, so they add one cell of their three.
    const { unit, all, order, runUntil } = staged('x.........B', ['legs', 'gun', 'props']);
    order(unit, 'attackMove', { at: [10, 0] });
    runUntil(() => all('B').length === 0);
    expect(unit.x).toBe(6);
  });

  test('takes its time to pack before a move', () => {
    const { unit, order, run, runUntil } = staged('x...', ['fast', 'stilts']);
    order(unit, 'deploy');
    run(100);
    order(unit, 'move', { at: [3, 0] });
    expect(runUntil(() => unit.x > 0)).toBeGreaterThan(20);
    runUntil(() => unit.x === 3, 20);
  });

  test('entrenches for a third less damage', () => {
    const { unit, order, run } = staged('x..T', ['legs', 'gun', 'spade']);
    order(unit, 'deploy');
    run(61);
    // The hit of tick 0 came before it was dug in.
    expect(100 - unit.hp).toBe(10 + 3 * 7);
  });

  test('holds a unit against friends who would push it aside', () => {
    const { unit, one, order, run } = staged('wx.\n#.#', ['legs', 'spade']);
    order(unit, 'deploy');
    run(30);
    order(one('w'), 'move', { at: [2, 0] });
    run(200);
    expect(at(unit)).toEqual([1, 0]);
  });
});

describe('a burst', () => {
  test('stuns the enemies near it, by itself', () => {
    const { all, run } = staged('xw\nBB\n..\n.B', ['emp']);
    run(1);
    expect([...all('w'), ...all('B')].map((unit) => unit.is(IS.stunned))).toEqual([false, true, true, false]);
  });

  test('that is wired waits for its logic', () => {
    const { one, run } = staged('xB', ['emp', 'burst = ticks > 50']);
    expect([50, 3].map((ticks) => run(ticks) ?? one('B').is(IS.stunned))).toEqual([false, true]);
  });

  test('of frenzy doubles the rate of fire, for a share of the hit points', () => {
    const { unit, one, order, run } = staged('x.B', ['gun', 'nitro']);
    order(unit, 'burst');
    run(61);
    // It takes hold after the first shot: 0, then 20, 30, 40, 50 and 60.
    expect([unit.hp, one('B').hp]).toEqual([80, 60]);
  });

  test('of phasing lets nothing through while it lasts', () => {
    const { unit, run } = staged('x.T', ['ghost']);
    expect([61, 20].map((ticks) => run(ticks) ?? unit.hp)).toEqual([90, 80]);
  });
});

test('phasing cannot be kept up by several bursts in turn', () => {
  const parts = ['a', 'b', 'c'].flatMap((cell, turn) => [
    { use: 'ghost', burst: cell },
    `${cell} = ticks == ${turn * 50}`,
  ]);
  const { unit, run } = staged('x.T', parts);
  run(161);
  // It is hit on tick 0, spared on 20, 40 and 60, and hit five times more.
  expect(unit.hp).toBe(40);
});

describe('a silo', () => {
  const far = [`x${'.'.repeat(59)}D`, ...field(61, 1)].join('\n');

  test('must make its first missile, strikes under the fog, and warns those who see the place', () => {
    const { unit, one, order, run, heard } = staged(far, ['rack']);
    for (const ticks of [101, 70]) {
      order(unit, 'strike', { at: [60, 0] });
      run(ticks);
    }
    expect(heard).toEqual(['thinker can strike in 5s', 'thinker: a missile is ready', 'A missile is coming']);
    expect(one('D').hp).toBe(50);
  });

  test('aims itself after twenty seconds, and only at a building that its team has seen', () => {
    const hpAfter = (drawing, ticks) => {
      const { one, run } = staged(drawing, ['rack']);
      run(ticks);
      return one('D').hp;
    };
    expect([hpAfter('x......D', 490), hpAfter('x......D', 540), hpAfter(far, 700)]).toEqual([100, 50, 100]);
  });
});
