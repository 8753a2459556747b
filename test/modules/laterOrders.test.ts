import { describe, expect, test } from 'vitest';
import { at, field, scene } from '../support/scene';

const units = {
  lift: { glyph: 'l', hp: 100, modules: ['wings', 'hold'] },
  grabber: { glyph: 'a', hp: 100, modules: ['wings', { use: 'hold', load: 'load' }, 'load = nearest(friends)'] },
  dumper: { glyph: 'u', hp: 100, modules: ['wings', { use: 'hold', unload: 1 }] },
  sieger: { glyph: 'x', hp: 100, sight: 12, modules: ['fast', 'gun', 'spade'] },
  jumper: { glyph: 'j', hp: 100, modules: ['fast', 'jets', 'gun'] },
  eye: { glyph: 'e', hp: 100, sight: 60 },
};
const modules = {
  hold: { kind: 'transport', capacity: 2 },
  spade: { kind: 'deploy', takes: 1, range: 6 },
  jets: { kind: 'jump', range: 8, reload: 5 },
};
const stage = (...rows) => scene(rows.join('\n'), { units, modules });
const queue = true;

describe('a queued order goes by where the one before leaves the unit', () => {
  test('a group that is carried over', () => {
    const { one, all, order, run, runUntil, heard } = stage('rr.l~~~~........', '....~~~~........');
    const runners = all('r');
    order(runners, 'board', { target: one('l').id });
    order(runners, 'move', { at: [15, 0], queue });
    run(40);
    order(one('l'), 'move', { at: [9, 0] });
    order(one('l'), 'unload', { queue });
    runUntil(() => runners.every(({ x }) => x >= 14));
    expect(heard).toEqual([]);
  });

  test('a group that jumps over', () => {
    const { all, order, runUntil, heard } = stage('jj...~~.........', '.....~~.........');
    order(all('j'), 'move', { at: [4, 0] });
    order(all('j'), 'jump', { at: [9, 0], queue });
    order(all('j'), 'move', { at: [15, 0], queue });
    runUntil(() => all('j').every(({ x }) => x >= 14));
    expect(heard).toEqual([]);
  });

  test('a refit, which need not be paid for yet', () => {
    const { game, one, order, run, runUntil } = stage('f.r................f', '.'.repeat(20));
    game.player(1).ore = 0;
    order(one('r'), 'move', { at: [16, 0] });
    order(one('r'), 'refit', { design: 'soldier', queue });
    run(1);
    game.player(1).ore = 500;
    runUntil(() => one('s'));
    expect(one('s').x).toBe(18);
  });
});

test('a queued jump waits for its reload', () => {
  const { one, order, runUntil, heard } = stage('j..~~~.....~~~....');
  order(one('j'), 'move', { at: [2, 0] });
  for (const x of [9, 16]) order(one('j'), 'jump', { at: [x, 0], queue });
  order(one('j'), 'move', { at: [17, 0], queue });
  expect(runUntil(() => one('j').x === 17)).toBeGreaterThan(100);
  expect(heard).toEqual([]);
});

test('an order to attack jumps what cannot be walked round', () => {
  const { one, order, runUntil } = stage('e.j...~~~~.B');
  order(one('j'), 'attack', { target: one('B').id });
  runUntil(() => !one('B'));
});

test('a refit goes on to another factory when its own is lost', () => {
  const { game, all, one, order, run, runUntil } = stage('f.....r..........f');
  order(one('r'), 'refit', { design: 'soldier' });
  run(5);
  game.remove(all('f')[0]);
  runUntil(() => one('s'));
});

test('a refit keeps the queued orders that the new design can carry out, and pays back the rest', () => {
  const { game, one, order, runUntil, isIdle } = stage('f.m.......', '..........');
  const unit = one('m');
  order(unit, 'refit', { design: 'runner' });
  order(unit, 'build', { design: 'block', at: [4, 1], queue });
  order(unit, 'move', { at: [9, 0], queue });
  runUntil(() => isIdle(unit));
  expect([unit.design.id, at(unit), one('b')]).toEqual(['runner', [9, 0], undefined]);
  expect(game.player(1).ore).toBeGreaterThanOrEqual(300);
});

test('orders that are queued behind deploying are carried out', () => {
  const { one, order, runUntil } = stage('x...........');
  order(one('x'), 'move', { at: [3, 0] });
  order(one('x'), 'deploy', { queue });
  order(one('x'), 'attackMove', { at: [11, 0], queue });
  runUntil(() => one('x').x === 11);
});

test('one that deployed by itself packs up to let friends through a pass', () => {
  const { one, order, runUntil } = stage('....###......B', 'r....x........', '....###.......');
  one('B').hp = 10;
  order(one('x'), 'move', { at: [5, 1] });
  runUntil(() => !one('B'));
  order(one('r'), 'move', { at: [12, 1] });
  runUntil(() => one('r').x === 12);
});

describe('a transport', () => {
  test.each(['ww........l~~~~.....', 'ww..~~~~~~l~~~~.....'])(
    'waits for its boarders before a queued move: %s',
    (row) => {
      const { one, all, order, runUntil, heard, isIdle } = scene(row, { units, modules, under: { l: row[9] } });
      const [walkers, lift] = [all('w'), one('l')];
      order(walkers, 'board', { target: lift.id });
      order(lift, 'move', { at: [17, 0], queue });
      order(lift, 'unload', { queue });
      runUntil(() => isIdle(lift));
      expect([walkers.map(({ x, isOnMap }) => isOnMap && x > 14), heard]).toEqual([[true, true], []]);
    },
  );

  test('does not wait once it has been refitted to carry nobody', () => {
    const { game, one, order, runUntil } = stage('f.l................w');
    const lift = one('l');
    game.player(1).ore = 1000;
    order(one('w'), 'board', { target: lift.id });
    order(lift, 'refit', { design: 'soldier' });
    order(lift, 'move', { at: [8, 0], queue });
    runUntil(() => lift.x === 8);
    expect(lift.design.id).toBe('soldier');
  });

  test('waits no longer once its boarder is sent elsewhere, and not at all for a plain move', () => {
    const { one, order, run, runUntil } = stage('w..........l....');
    order(one('w'), 'board', { target: one('l').id });
    order(one('l'), 'move', { at: [13, 0] });
    order(one('l'), 'move', { at: [15, 0], queue });
    run(30);
    expect([one('l').x, one('l').task.doing]).toEqual([13, 'waiting for passengers']);
    order(one('w'), 'stop');
    runUntil(() => one('l').x === 15);
  });

  test.each([false, true])('over water unloads at the nearest shore, and goes on (queued: %s)', (isQueued) => {
    const { one, order, run, runUntil, heard, isIdle } = stage('wl~~~~~~~~~~..');
    const [walker, lift] = [one('w'), one('l')];
    order(walker, 'board', { target: lift.id });
    run(10);
    order(lift, 'move', { at: [8, 0] });
    if (!isQueued) runUntil(() => isIdle(lift));
    order(lift, 'unload', { queue: isQueued });
    if (!isQueued) order(lift, 'unload');
    order(lift, 'move', { at: [5, 0], queue });
    runUntil(() => isIdle(lift));
    expect([walker.isOnMap, walker.x, lift.x, heard]).toEqual([true, 12, 5, []]);
  });

  test('that is full does not come for a passenger', () => {
    const { one, all, order, run, heard } = stage('r..~~~~~~lww');
    order(all('w'), 'board', { target: one('l').id });
    run(60);
    order(one('r'), 'board', { target: one('l').id });
    run(100);
    expect([one('l').x, heard]).toEqual([9, [expect.stringMatching(/no room/)]]);
  });

  test("does not take a unit from a player's order by its logic", () => {
    const { one, order, runUntil } = stage('w...a....');
    const walker = one('w');
    order(walker, 'move', { at: [8, 0] });
    runUntil(() => walker.x === 8);
  });

  test('that its logic keeps unloading is why a passenger waits', () => {
    const { one, order, run, heard } = stage('r...u');
    order(one('r'), 'board', { target: one('u').id });
    run(200);
    expect(heard).toEqual([expect.stringMatching(/keeps it unloading/)]);
  });

  test("is why its passenger's order is refused", () => {
    const { one, order, run, heard } = stage('rl..');
    order(one('r'), 'board', { target: one('l').id });
    run(10);
    order(one('r'), 'move', { at: [3, 0] });
    run(1);
    expect(heard).toEqual([expect.stringMatching(/must be set down first/)]);
  });
});

test.each([
  ['that can get there', ['e..m~.......m']],
  ['with the shortest way', ['e..m#.......m', ...Array(12).fill('....#........'), '.'.repeat(13)]],
])('of several builders, the one %s goes', (_, rows) => {
  const { all, order, run } = stage(...rows);
  order(all('m'), 'build', { design: 'block', at: [6, 0] });
  run(1);
  expect(all('m').map(({ task }) => task.type)).toEqual(['idle', 'build']);
});

describe('a harvester that knows of no ore starts once it does', () => {
  const rows = [`d.m${'.'.repeat(30)}$`, ...field(34, 5), `${'.'.repeat(33)}B`];
  const reveal = ({ game, one, runUntil }) => {
    game.spawn(game.catalogue.find('eye', 1), 1, game.map.place(20, 0));
    runUntil(() => one('m').task.type === 'harvest', 200);
  };

  test('after it has built', () => {
    const staged = stage(...rows);
    staged.order(staged.one('m'), 'build', { design: 'block', at: [3, 1] });
    staged.run(100);
    reveal(staged);
  });

  test('after it has run from a gun', () => {
    const staged = stage(...rows);
    const { game, run, one } = staged;
    const gun = game.spawn(game.catalogue.find('turret', 2), 2, game.map.place(4, 2));
    run(100);
    game.remove(gun);
    expect(one('m').hp).toBeLessThan(100);
    reveal(staged);
  });
});

test('harvesters that crowd one field spread to the next, unless they were sent there', () => {
  const eastOf = (isSent) => {
    const rows = [...Array(4).fill('mmmmmm..............'), '..$......d.......$..', 'e'.padEnd(20, '.')];
    const { game, all, order, run } = scene(rows.join('\n'), {
      units,
      modules: { ...modules, drill: { kind: 'harvester', capacity: 2, rate: 0.5 } },
    });
    if (isSent) order(all('m'), 'harvest', { at: [2, 4] });
    run(600);
    return 250 - game.map.deposits.amounts[game.map.place(17, 4)];
  };
  expect(eastOf(false)).toBeGreaterThan(10);
  expect(eastOf(true)).toBe(0);
});
