import { expect, test } from 'vitest';
import { accountOf } from '../../src/modules/economy/Account';
import { ordersOf } from '../../src/sim/orders/OrderKind';
import { STANCE } from '../../src/sim/unit/cells';
import { cell, field, scene } from '../support/scene';

const units = {
  ferry: { glyph: 'y', hp: 100, modules: ['wings', 'bay'] },
  works: { glyph: 'k', hp: 100, modules: ['fast', 'line'] },
  horn: { glyph: 'n', hp: 100, modules: ['fast', { use: 'hooter', out: 'hoots' }] },
  stubborn: { glyph: 'u', hp: 100, modules: ['fast', 'spanner', 'whim'] },
};
const modules = {
  whim: { kind: 'circuit', logic: ['goal = home'] },
  bay: { kind: 'transport', capacity: 4 },
  hooter: { kind: 'button', key: 'z', label: 'hoot', writes: 'toggle' },
  spanner: { kind: 'repair', rate: 20 },
};
const stage = (row) => {
  const world = scene([row.padEnd(30, '.'), ...field(30, 2)].join('\n'), { units, modules });
  accountOf(world.game, 1).ore = 1000;
  return world;
};

test('every order takes `queue`', () => {
  const kinds = ordersOf(stage('w').rules.mode.kinds);
  expect(kinds.filter(({ optional }) => !optional?.queue).map(({ type }) => type)).toEqual([]);
});

test.each([
  ['s', 'stance', { stance: 'hunt' }, ({ one }) => one('s').get(STANCE) !== 0],
  ['k', 'produce', { design: 'walker' }, ({ game }) => accountOf(game, 1).ore < 1000],
  ['k', 'repeat', { design: 'walker' }, ({ game }) => accountOf(game, 1).ore < 1000],
  ['n', 'press', { key: 'z', at: [1, 1] }, ({ one }) => cell(one('n'), 'hoots') !== 0],
  ['r', 'refit', { design: 'walker' }, ({ one }) => one('r').task.type === 'refit'],
])('%s: a queued %s waits for the move before it', (letter, type, fields, isDone) => {
  const world = stage(`${letter}f`);
  const unit = world.one(letter);
  world.order(unit, 'move', { at: [20, 2] });
  world.order(unit, type, { ...fields, queue: true });
  world.runUntil(() => isDone(world));
  expect([unit.x, world.heard]).toEqual([20, []]);
});

test('a transport unloads where it has got to, and then goes on with its patrol', () => {
  const { one, order, runUntil } = stage('wy');
  const walker = one('w');
  order(walker, 'board', { target: one('y').id });
  runUntil(() => !walker.isOnMap);
  order(one('y'), 'move', { at: [20, 1] });
  order(one('y'), 'patrol', { at: [0, 0], queue: true });
  order(one('y'), 'unload', { queue: true });
  runUntil(() => walker.isOnMap);
  expect([walker.x >= 19, one('y').task.type]).toEqual([true, 'patrol']);
});

test.each([
  ['repair', ({ one }) => ({ target: one('y').id }), ({ one }) => one('y').hp > 50],
  ['board', ({ one }) => ({ target: one('y').id }), ({ one }) => !one('u')?.isOnMap],
  ['refit', () => ({ design: 'walker' }), ({ one }) => one('w')],
])("a player's %s comes before the goal that logic keeps setting", (type, fieldsIn, isDone) => {
  const world = stage('u..............y....f');
  world.game.damage.hurt(world.one('y'), 50, 0);
  world.run(1);
  world.order(world.one('u'), type, fieldsIn(world));
  expect(world.runUntil(() => isDone(world))).toBeLessThan(120);
});

test.each(['attackMove', 'patrol'])('%s leaves room for logic', (type) => {
  const { one, order, run } = stage('..u');
  order(one('u'), type, { at: [29, 0] });
  run(100);
  expect(one('u').x).toBeLessThan(3);
});

test('an order queued behind boarding is carried out once the unit is set down', () => {
  const { one, order, runUntil } = stage('wy');
  const walker = one('w');
  order(walker, 'board', { target: one('y').id });
  order(walker, 'move', { at: [29, 2], queue: true });
  runUntil(() => !walker.isOnMap);
  order(one('y'), 'move', { at: [20, 1] });
  order(one('y'), 'unload', { queue: true });
  expect(runUntil(() => walker.x === 29)).toBeLessThan(400);
});

test('an idle transport that cannot be reached comes for its passenger', () => {
  const { one, order, runUntil, heard } = scene('w...~~~~~~y', { units, modules, under: { y: '~' } });
  const walker = one('w');
  order(walker, 'board', { target: one('y').id });
  runUntil(() => !walker.isOnMap);
  expect(heard).toEqual([]);
});
