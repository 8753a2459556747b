import { describe, expect, test } from 'vitest';
import { accountOf } from '../../src/modules/economy/Account';
import { restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { at, cell, field, scene } from '../support/scene';

const units = {
  eye: { glyph: 'e', hp: 100, sight: 60 },
  hut: { glyph: 'u', hp: 120, sight: 0 },
  mortar: { glyph: 'o', hp: 100, sight: 30, modules: ['legs', 'far'] },
  homer: { glyph: 'n', hp: 100, modules: ['fast', 'homing'] },
  medic: {
    glyph: 'c',
    hp: 100,
    sight: 9,
    modules: ['fast', { use: 'triage', out: 'patient' }],
  },
};
const modules = {
  homing: { kind: 'circuit', logic: ['goal = home'] },
  far: { kind: 'gun', damage: 10, range: 9, reload: 1, lobbed: true },
  triage: { kind: 'sensor', find: 'hurt-friend' },
};
const stage = (rows, rest) => scene([rows].flat().join('\n'), { units, modules, ...rest });
const income = ({ game, run }, ticks) => {
  const before = game.player(1).tally.gathered;
  run(ticks);
  return game.player(1).tally.gathered - before;
};
const spawn = (game, id, player, place) =>
  game.spawn(game.catalogue.find(id, player), player, game.map.place(...place));

describe('standing work goes on after a blockage', () => {
  test.each(['block', 'walker'])('a harvester shut out by an enemy %s', (id) => {
    const world = stage(['dm...............$$$', '~~~~~~~~~~~~~~~~~~~~', 'e~~~~~~~~~~~~~~~~~~B']);
    const { game, one, run, order } = world;
    run(1);
    order(one('m'), 'harvest', { at: [17, 0] });
    run(60);
    const blocker = spawn(game, id, 2, [3, 0]);
    if (id === 'walker') order(blocker, 'hold');
    expect(income(world, 600)).toBe(0);
    expect(one('m').task.type).toBe('harvest');
    expect(world.heard.length).toBeLessThanOrEqual(2);
    game.remove(blocker);
    expect(income(world, 400)).toBeGreaterThan(0);
  });

  test('a patrol turns round at a wall, and walks its whole beat once that is gone', () => {
    const { game, one, run, runUntil, order, heard } = stage(['r.........b.........']);
    order(one('r'), 'patrol', { at: [19, 0] });
    run(600);
    expect(one('r').task.type).toBe('patrol');
    expect(heard).toHaveLength(1);
    game.remove(one('b'));
    runUntil(() => one('r').x === 19);
    runUntil(() => one('r').x === 0);
  });

  test('a builder waits for a building to go, but not for the land to change', () => {
    const { game, one, run, runUntil, order, isIdle } = stage(['m....b....~~..', '~~~~~~~~~~~~~~', 'e~~~~~~~~~~~~~']);
    accountOf(game, 1).ore = 100;
    order(one('m'), 'build', { design: 'hut', at: [13, 0] });
    runUntil(() => isIdle(one('m')));
    expect(accountOf(game, 1).ore).toBe(100);
    order(one('m'), 'build', { design: 'hut', at: [8, 0] });
    run(400);
    game.remove(one('b'));
    runUntil(() => one('u')?.isFinished);
  });

  test('a builder waits for an enemy to leave its site, and goes to work when it has finished', () => {
    const world = stage(['dm..$$......W', ...field(13, 2), 'e............']);
    const { game, one, run, runUntil, order } = world;
    accountOf(game, 1).ore = 100;
    order(one('m'), 'stop');
    order(one('m'), 'build', { design: 'hut', at: [11, 0] });
    order(one('W'), 'move', { at: [11, 0] });
    run(200);
    expect([one('u'), one('m').task.type]).toEqual([undefined, 'build']);
    order(one('W'), 'move', { at: [12, 3] });
    runUntil(() => one('u')?.isFinished);
    expect(income(world, 300)).toBeGreaterThan(0);
  });
});

describe('workers and guns', () => {
  test('a harvester goes round a turret that lies on its way', () => {
    const world = stage([...field(30, 8), 'dm............T.............$$', ...field(30, 7), 'e'.padEnd(30, '.')]);
    world.run(11);
    world.order(world.one('m'), 'harvest', { at: [28, 8] });
    expect(income(world, 1200)).toBeGreaterThan(20);
    expect(world.one('m').hp).toBe(100);
  });

  test('it leaves guarded ore alone, says so, and starts once the gun is gone', () => {
    const world = stage(['dm............$$T', 'e................']);
    world.run(11);
    world.order(world.one('m'), 'harvest', { at: [14, 0] });
    expect(income(world, 600)).toBe(0);
    expect(world.one('m').hp).toBe(100);
    expect(world.heard.at(-1)).toMatch(/enemy guns cover all the ore/);
    world.game.remove(world.one('T'));
    expect(income(world, 600)).toBeGreaterThan(0);
  });

  test('it runs when shot, keeps away while the gun stays, and comes back', () => {
    const world = stage([...field(30, 4), 'dm.................$$........S', ...field(30, 3), 'e'.padEnd(30, '.')]);
    const { one, order, run } = world;
    run(1);
    order(one('m'), 'harvest', { at: [19, 4] });
    run(40);
    order(one('S'), 'move', { at: [21, 4] });
    order(one('S'), 'hold', { queue: true });
    run(2400);
    expect(one('m').hp).toBeGreaterThanOrEqual(80);
    world.game.remove(one('S'));
    expect(income(world, 800)).toBeGreaterThan(0);
  });

  test('it keeps away from a gun that it never saw, also after a save, and tries again in time', () => {
    const world = stage([...field(30, 4), 'dm..........$$......O........B', ...field(30, 4)]);
    const { game, one, order, run, runUntil } = world;
    game.spawn(game.catalogue.find('walker', 1), 1, game.map.place(10, 0));
    order(one('O'), 'hold');
    runUntil(() => one('m').hp < 100 || order(one('m'), 'harvest', { at: [12, 4] }));
    run(100);
    const { hp } = one('m');
    const copy = restoreSnapshot(world.rules, takeSnapshot(game));
    for (let tick = 0; tick < 400; tick++) copy.tick();
    run(400);
    expect([one('m').hp, copy.units.byId(one('m').id).hp]).toEqual([hp, hp]);
    game.remove(one('O'));
    expect(income(world, 800)).toBeGreaterThan(0);
  });

  test('it says why it goes to another field, and comes back when its own is safe', () => {
    const { game, one, order, run, runUntil, heard } = stage(['$$.....dm..........$$S', `${'e'.padEnd(21, '.')}B`]);
    order(one('S'), 'hold');
    order(one('m'), 'stop');
    run(11);
    heard.length = 0;
    order(one('m'), 'harvest', { at: [19, 0] });
    runUntil(() => one('m').x < 3);
    expect(heard).toEqual([expect.stringMatching(/enemy guns cover its field/)]);
    game.remove(one('S'));
    runUntil(() => one('m').x > 17);
  });

  test('it takes another field when a turret shuts the way to its own', () => {
    const world = stage(['d..$$...m...........................$$', `e${'~'.repeat(21)}T${'~'.repeat(15)}`]);
    world.run(11);
    world.order(world.one('m'), 'harvest', { at: [36, 0] });
    world.run(300);
    expect(income(world, 600)).toBeGreaterThan(0);
    expect(world.one('m').hp).toBe(100);
  });

  test('a builder that is driven off finishes afterwards', () => {
    const { game, one, order, run, runUntil } = stage(['m...................', 'e.........S.........']);
    accountOf(game, 1).ore = 100;
    order(one('m'), 'build', { design: 'hut', at: [17, 0] });
    order(one('S'), 'hold');
    runUntil(() => one('m').hp < 100);
    run(1200);
    expect(one('m').hp).toBeGreaterThanOrEqual(80);
    expect(one('u')?.isFinished).not.toBe(true);
    game.remove(one('S'));
    runUntil(() => one('u')?.isFinished);
  });
});

describe('nearest means by the way there', () => {
  const walled = (left, right, above) => [
    `${above}`.padEnd(40, '.'),
    `${'#'.repeat(39)}.`,
    `${left}`.padEnd(12, '.') + `${right}`.padEnd(28, '.'),
    'e'.padEnd(40, '.'),
  ];

  test('home', () => {
    const { one, run } = stage(walled('n', 'd', 'd'));
    run(100);
    expect([one('n').y > 1, one('n').x]).toEqual([true, 11]);
  });

  test('home is never a depot that cannot be reached', () => {
    const { one, run } = stage(['d#.n...........d']);
    run(100);
    expect(one('n').x).toBe(14);
  });

  test('ore', () => {
    const { game, one, run } = stage(walled('d', '$$', '$$'));
    run(1);
    spawn(game, 'miner', 1, [1, 2]);
    run(200);
    expect([game.player(1).tally.gathered > 0, one('m').y > 1]).toEqual([true, true]);
  });

  test('a factory for a refit', () => {
    const { game, one, order, runUntil } = stage(walled('r', 'f', 'f'));
    accountOf(game, 1).ore = 1000;
    order(one('r'), 'refit', { design: 'walker' });
    expect(runUntil(() => one('w'))).toBeLessThan(80);
  });

  test('a patient', () => {
    const { game, all, one, run } = stage(walled('c......w', '', 'w'));
    for (const walker of all('w')) game.damage.hurt(walker, 10, 0);
    run(5);
    expect(game.unitFor(one('c'), cell(one('c'), 'patient')).y).toBe(2);
  });
});

test('a harvester heads for ore that was dug out unseen, as if it were there', () => {
  const placesOn = (isDug) => {
    const { game, one, order, run } = stage(['$$............dm..............$', 'e'.padEnd(31, '.')]);
    order(one('m'), 'stop');
    run(1);
    game.remove(one('e'));
    run(20);
    if (isDug) game.map.deposits.mine(game.map.place(30, 0), 60_000);
    order(one('m'), 'harvest', { at: [30, 0] });
    run(20);
    return at(one('m'));
  };
  expect(placesOn(true)).toEqual(placesOn(false));
  expect(placesOn(true)[0]).toBeGreaterThan(17);
});

test('new harvesters go to work when the ore at their rally point has been dug out', () => {
  const world = stage(['$$..df.......$', 'e.............']);
  const { game, one, order, run } = world;
  accountOf(game, 1).ore = 1000;
  run(1);
  order(one('f'), 'rally', { at: [13, 0] });
  run(1);
  game.map.deposits.mine(game.map.place(13, 0), 60_000);
  order(one('f'), 'produce', { design: 'miner' });
  expect(income(world, 800)).toBeGreaterThan(0);
});

test('a worker goes back to harvesting after a repair', () => {
  const world = stage(['d$$..j......w'], {
    units: { jack: { glyph: 'j', hp: 100, modules: ['legs', 'drill', 'spanner'] } },
    modules: { spanner: { kind: 'repair', rate: 20 } },
  });
  const { game, one, order, run, runUntil } = world;
  game.damage.hurt(one('w'), 50, 0);
  run(1);
  order(one('j'), 'repair', { target: one('w').id });
  runUntil(() => one('w').hp === 100);
  expect(income(world, 400)).toBeGreaterThan(0);
});
