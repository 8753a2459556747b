import { expect, test } from 'vitest';
import { scene } from '../support/scene';

const saidBy = (unit, game) => unit.design.modules.flatMap((module) => module.describe?.(unit, game) ?? []);

test('boarding ends, with a reason, when the transport is refitted as something else', () => {
  const modules = { hold: { kind: 'transport', capacity: 4 } };
  const van = { glyph: 'v', hp: 100, modules: ['fast', 'hold'] };
  const { one, order, runUntil, isIdle, heard } = scene(`fv${'.'.repeat(12)}w`, { modules, units: { van } });
  order(one('w'), 'board', { target: one('v').id });
  order(one('v'), 'refit', { design: 'runner' });
  runUntil(() => isIdle(one('w')));
  expect(heard).toEqual(['walker: there is no room for it']);
});

test('a turret whose target is out of range says so, and shoots what is near', () => {
  const { game, all, one, order, run } = scene('t.W......Wr');
  order(one('t'), 'attack', { target: all('W')[1].id });
  run(60);
  expect(saidBy(one('t'), game)).toEqual(['waiting: its target is out of range']);
  expect(all('W')[0].hp).toBeLessThan(100);
});

test('a unit that its logic keeps from an attack-move says so', () => {
  const coward = { glyph: 'c', hp: 100, modules: ['fast', 'gun', 'goal = at(1, 0)'] };
  const { game, one, order, run } = scene('c.........', { units: { coward } });
  order(one('c'), 'attackMove', { at: [9, 0] });
  run(40);
  expect([one('c').x, saidBy(one('c'), game)]).toEqual([1, ['kept here by its logic']]);
});
