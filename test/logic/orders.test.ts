import { expect, test } from 'vitest';
import { MODULE_KINDS } from '../../src/modules/moduleKinds';
import { ordersOf } from '../../src/sim/orders/OrderKind';
import { restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { at } from '../support/scene';
import { thinker } from '../support/thinker';

const modules = {
  bay: { kind: 'transport', capacity: 4 },
  torch: { kind: 'repair', rate: 10 },
  key: { kind: 'button', key: 'k', label: 'k', writes: 'cursor' },
  jets: { kind: 'jump', range: 3, reload: 60 },
  spade: { kind: 'deploy', takes: 1, range: 2 },
  smoke: { kind: 'burst', condition: 'veiled', on: 'friends', lasts: 60, reload: 60, when: 'firing' },
  rack: { kind: 'silo', damage: 10, splash: 1, reload: 3, shotSpeed: 100 },
  lobber: { kind: 'gun', damage: 10, range: 9, reload: 1, shotSpeed: 5, splash: 1 },
};
const units = { bus: { glyph: 'u', hp: 100, modules: ['legs', 'bay'] } };
const queued = ({ unit, game }) => unit.design.parts[0].module.queueOf(unit, game).length;

/** For each order: a scene, a design, and what shows that it was carried out once. */
const ORDERS = {
  move: ['x....', ['legs', 'order move(at(4, 0))'], ({ unit }) => unit.x === 4],
  attackMove: [
    'x......B',
    ['legs', 'gun', 'order attackMove(at(6, 0))'],
    ({ one, unit }) => one('B').hp < 120 && unit.x === 4,
  ],
  attack: [
    'x.B\n...\n..R',
    ['gun', 'order attack(lowest(enemies, hp(it)))'],
    ({ one }) => one('B').hp === 120 && one('R').hp < 100,
  ],
  patrol: [
    'x...',
    ['fast', 'order patrol(at(3, 0))', 'if here == at(3, 0) copy laps + 1 -> laps'],
    ({ read }) => read('laps') > 1,
  ],
  patrolVia: [
    'x..\n...\n...',
    ['fast', 'order patrolVia(at(2, 0))', 'order patrolVia(at(2, 2))', 'if here == at(2, 2) copy laps + 1 -> laps'],
    ({ read, game, unit }) => read('laps') > 1 && game.orders.of(unit).length === 3,
  ],
  moveLine: [
    'x....\n.....\n.....',
    ['fast', 'order moveLine(at(4, 0), at(4, 2))'],
    ({ unit }) => `${at(unit)}` === '4,1',
  ],
  attackLine: ['x......B', ['legs', 'gun', 'order attackLine(at(5, 0), at(7, 0))'], ({ unit }) => unit.x === 4],
  salvageArea: [
    'x...w.',
    ['fast', 'order salvageArea(at(2, 0), at(5, 0))'],
    ({ game }) => game.player(1).ore > 300,
    ({ game, one }) => game.damage.destroy(one('w')),
  ],
  repairArea: [
    'x...w',
    ['fast', 'torch', 'order repairArea(at(3, 0), at(4, 0))'],
    ({ one }) => one('w').hp > 10,
    ({ game, one }) => game.damage.hurt(one('w'), 90, 0),
  ],
  plan: [
    'x...\n....',
    ['fast', 'crane', 'while not doing(self, plan) order plan(design(block), at(3, owned(design(block))))'],
    ({ game, unit }) => game.orders.of(unit).length === 1 && unit.task.type === 'plan',
    ({ game }) => (game.player(1).ore = 0),
  ],
  planLine: [
    'x...\n....',
    ['fast', 'crane', 'order planLine(design(block), at(1, 1), at(3, 1))'],
    ({ all }) => all('b').length === 3,
  ],
  expand: ['x....$\n......\n......', ['fast', 'crane', 'order expand()'], ({ all }) => all('d').length === 1],
  cancelPlan: [
    'x......',
    ['legs', 'crane', 'if 1 order build(design(block), at(6, 0))', 'if ticks == 5 order cancelPlan(here)'],
    ({ game, all }) => all('b').length === 0 && game.player(1).ore === 300,
  ],
  hold: ['x...', ['legs', 'order hold()', 'goal = at(3, 0)'], ({ unit }) => unit.x === 0],
  stop: [
    'x......',
    ['legs', 'if 1 order move(at(6, 0))', 'while x(here) == 2 order stop()'],
    ({ unit }) => unit.x === 2,
  ],
  stance: ['x.B', ['gun', 'order stance(ceaseFire)'], ({ one }) => one('B').hp === 120],
  harvest: [
    '$.....x.$\n..d......',
    ['fast', 'drill', 'order harvest(at(0, 0))'],
    ({ game }) => game.player(1).ore > 300 && game.map.deposits.amounts[game.map.place(8, 0)] === 250,
  ],
  build: [
    'x...\n....',
    [
      'fast',
      'crane',
      'while not owned(design(block)) or doing(self, build) order build(design(block), at(3, 0))',
      'no = no + refused',
    ],
    ({ one, game, read }) => one('b').isFinished && game.player(1).ore === 290 && read('no') === 0,
  ],
  assist: [
    'x...\n....',
    ['fast', 'crane', 'order assist(nearest(buildings))'],
    ({ one }) => one('b').isFinished,
    ({ game }) => game.spawn(game.catalogue.find('block'), 1, game.map.place(3, 0), 10),
  ],
  demolish: ['xw.B', ['gun', 'order demolish()'], ({ unit, one }) => !unit.alive && one('B').hp === 120],
  produce: [
    'x...\n....',
    ['line', 'order produce(design(walker))'],
    (it) => it.all('w').length > 0 && queued(it) === 1,
  ],
  repeat: ['x...\n....', ['line', 'order repeat(design(walker))'], ({ all }) => all('w').length === 2],
  rally: [
    'x.....\n......',
    ['line', 'order rally(at(3, 1))', 'if 1 order produce(design(runner))'],
    ({ one }) => one('r').x === 3,
  ],
  cancel: [
    'x.',
    ['line', 'if 1 order produce(design(walker))', 'if ticks == 5 order cancel()'],
    ({ game, all }) => all('w').length === 0 && game.player(1).ore === 300,
  ],
  refit: ['x..f', ['fast', 'order refit(design(walker))'], ({ unit }) => unit.design.id === 'walker'],
  repair: [
    'x...w',
    ['fast', 'torch', 'order repair(nearest(friends, health(it) < 100))'],
    ({ one }) => one('w').hp > 10,
    ({ one }) => (one('w').hp = 10),
  ],
  board: ['x..u', ['fast', 'order board(nearest(friends))'], ({ unit }) => !unit.isOnMap],
  unload: [
    'xw.\n...',
    [
      'legs',
      'bay',
      'if 1 copy nearest(friends) -> load',
      'if passengers copy 0 -> load',
      'if passengers copy 1 -> had',
      'while had order unload()',
    ],
    ({ one, read }) => read('had') === 1 && one('w').isOnMap,
  ],
  jump: ['x#...', ['legs', 'jets', 'order jump(at(4, 0))'], ({ unit }) => unit.x === 3],
  deploy: ['x', ['legs', 'spade', 'order deploy()', 'set = deployed'], ({ read }) => read('set') === 1],
  burst: ['x', ['smoke', 'order burst()'], ({ game, unit }) => game.vision.concealmentOf(unit) === 16],
  strike: ['x.........B', ['rack', 'order strike(at(9, 0))'], ({ one }) => one('B').hp === 115],
  press: ['x...', ['fast', { use: 'key', out: 'goal' }, 'if 1 order press(k, at(3, 0))'], ({ unit }) => unit.x === 3],
};

test('every order that a player can give is tried here', () => {
  expect(Object.keys(ORDERS).sort()).toEqual(
    ordersOf(MODULE_KINDS)
      .map(({ type }) => type)
      .sort(),
  );
});

test.each(Object.keys(ORDERS))('logic can order %s', (type) => {
  const [drawing, lines, isDone, prepare] = ORDERS[type];
  const setting = thinker(drawing, lines, { modules, units, body: { sight: 8 } });
  prepare?.(setting);
  setting.run(80);
  expect(isDone(setting)).toBe(true);
  expect(setting.heard).toEqual([]);
});

test('an order for a target of 0 changes nothing', () => {
  const { run, unit, read } = thinker('x......', [
    'fast',
    'gun',
    'if 1 order move(at(6, 0))',
    'order attack(enemy)',
    'order move(0)',
    'no = no + refused',
  ]);
  run(40);
  expect([unit.x, read('no')]).toEqual([6, 0]);
});

test("a player's order comes first, in hand or queued, and through a snapshot", () => {
  const { run, order, unit, game, rules, runUntil } = thinker('...x......', ['fast', 'order move(at(0, 0))']);
  run(1);
  order(unit, 'attackMove', { at: [6, 0], queue: true });
  order(unit, 'move', { at: [9, 0], queue: true });
  run(2);
  const copy = restoreSnapshot(rules, takeSnapshot(game));
  for (let ticks = runUntil(() => unit.x === 9); ticks > 0; ticks--) copy.tick();
  expect(copy.units.byId(unit.id).x).toBe(9);
  runUntil(() => unit.x === 0);
});

test("work that a unit took up by itself, or from a rally point, gives way to logic, and a player's does not", () => {
  const lines = ['fast', 'drill', 'while elapsed > 2 order move(at(0, 1))'];
  const { run, order, unit, one, all } = thinker('..x$..\n.....f', lines);
  order(one('f'), 'rally', { at: [5, 0] });
  order(one('f'), 'produce', { design: 'thinker' });
  run(20);
  expect(at(unit)).toEqual([0, 1]);
  order(unit, 'harvest', { at: [3, 0] });
  run(60);
  expect([unit.task.type, at(all('x')[1])]).toEqual(['harvest', [0, 1]]);
});

test('a refusal is quiet, and refused is 1 on just the next tick', () => {
  const lines = ['line', 'before = refused', 'while 1 <= ticks <= 2 order produce(design(walker))', 'after = refused'];
  const { watch, read, game, heard } = thinker('x.', lines);
  game.player(1).ore = 0;
  expect(watch(5, () => `${read('before')}${read('after')}`)).toEqual(['00', '00', '11', '11', '00']);
  expect(heard).toEqual([]);
});

test('a goal that cannot be reached raises no notices', () => {
  const { run, heard, unit } = thinker('x.###.', ['fast', 'order move(at(5, 0))']);
  run(60);
  expect([heard, unit.x]).toEqual([[], 1]);
});

test('of several builders that want one building, only one orders it', () => {
  const lines = [
    'fast',
    'crane',
    'while not owned(design(block)) order build(design(block), site(design(block), here))',
  ];
  const { run, all, game } = thinker('x...x...x\n.........\n.........', lines);
  run(60);
  expect([all('b').length, game.player(1).ore]).toEqual([1, 290]);
});

test('a gun fires at a place if its shots travel or splash, seen or not, and else picks its own', () => {
  const drawing = `x.B.....B${'.'.repeat(30)}`;
  const hpAfter = (...lines) => {
    const { run, all } = thinker(drawing, lines, { modules });
    run(40);
    return all('B').map(({ hp }) => hp < 120);
  };
  const lobber = { ...modules.lobber, lobbed: true };
  const lobbing = thinker(drawing, ['lobber', 'target = at(8, 0)'], { modules: { lobber } });
  lobbing.run(40);
  expect(lobbing.all('B').map(({ hp }) => hp)).toEqual([120, 110]);
  expect(hpAfter('lobber', 'target = at(20, 0)')).toEqual([true, false]);
  expect(hpAfter('gun', 'target = at(1, 0)')).toEqual([true, false]);
});
