import { expect, test } from 'vitest';
import { cell, scene } from '../support/scene';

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

test('a repairer on an attack-move stays by its patient until that is well, and says so', () => {
  const medic = { glyph: 'x', hp: 100, modules: ['fast', 'wrench'] };
  const modules = { wrench: { kind: 'repair', rate: 10 } };
  const { game, one, order, run, runUntil } = scene('x.........\n....b.....', { modules, units: { medic } });
  game.damage.hurt(one('b'), 50, 0);
  order(one('x'), 'attackMove', { at: [9, 0] });
  run(60);
  expect([one('x').x, saidBy(one('x'), game)]).toEqual([3, ['waiting: it is repairing block']]);
  runUntil(() => one('x').x === 9);
  expect(one('b').hp).toBe(120);
});

test('a failure is still told when the order queued behind it has lost its point', () => {
  const { game, all, one, order, run, runUntil, isIdle } = scene('s...~~..\nW...~~.W');
  order(one('s'), 'move', { at: [7, 0] });
  order(one('s'), 'attack', { target: all('W')[0].id, queue: true });
  run(2);
  game.remove(all('W')[0]);
  order(one('s'), 'stance', { stance: 'ceaseFire' });
  runUntil(() => isIdle(one('s')));
  expect(game.orders.failureOf(one('s'))).toBe('cannot get any closer');
});

test('an attack-mover gives up, with a reason, behind a friend whose patrol has stalled', () => {
  const { all, one, order, run, runUntil, isIdle, heard } = scene('s...sh....');
  const [mover, guard] = all('s');
  order(one('h'), 'hold');
  order(guard, 'patrol', { at: [9, 0] });
  run(400);
  order(mover, 'attackMove', { at: [8, 0] });
  runUntil(() => isIdle(mover));
  expect([guard.task.type, heard.at(-1)]).toEqual(['patrol', 'soldier: the way is blocked']);
});

test('a rally point that cannot be reached is not told of by every new unit', () => {
  const { game, all, one, order, run, heard } = scene('f.....~~~.\n......~~~.');
  order(one('f'), 'rally', { at: [9, 0] });
  for (const _ of [1, 2, 3]) order(one('f'), 'produce', { design: 'walker' });
  run(400);
  expect([all('w').length, heard.filter((text) => text.startsWith('walker'))]).toEqual([3, []]);
  expect(game.orders.failureOf(one('w'))).toBe('cannot get any closer');
});

test.each([
  ['open ground', 'at(6, 1)', 1],
  ['the far side of a wall', 'at(1, 3)', 6],
  ['a building', 'nearest(buildings, x(it) == 5)', 1],
])('the home of %s is the depot with the shortest way from there', (_, place, column) => {
  const asker = { glyph: 'q', hp: 100, sight: 30, modules: ['fast', `spot = ${place}`, 'found = x(home(spot))'] };
  const { one, run } = scene('.d.........q\n.....b......\n###########.\n......d.....', { units: { asker } });
  run(3);
  expect(cell(one('q'), 'found')).toBe(column);
});

test.each([2, 5])(
  'one that its logic keeps pulling back from column %i of an attack-move says so all the while',
  (x) => {
    const dog = { glyph: 'c', hp: 100, modules: ['fast', `while x(here) > ${x} copy at(1, 0) -> goal`] };
    const { game, one, order, run } = scene('c.........', { units: { dog } });
    order(one('c'), 'attackMove', { at: [9, 0] });
    run(40);
    for (let tick = 0; tick < 40; tick++, run(1)) expect(saidBy(one('c'), game).join()).toMatch(/its goal|its logic/);
  },
);

test('an attack-mover gives up, with a reason, behind a friend that patrols on the spot', () => {
  const { all, order, runUntil, isIdle, heard } = scene('s...s.....');
  const [mover, guard] = all('s');
  order(guard, 'patrol', { at: [4, 0] });
  order(mover, 'attackMove', { at: [8, 0] });
  runUntil(() => isIdle(mover));
  expect(heard).toEqual(['soldier: the way is blocked']);
});

test('two that keep trading places behind such a friend give up too', () => {
  const { all, order, runUntil, isIdle } = scene('#s########\n#ss.......');
  const [first, second, guard] = all('s');
  order(guard, 'patrol', { at: [2, 1] });
  for (const mover of [first, second]) order(mover, 'attackMove', { at: [8, 1] });
  runUntil(() => isIdle([first, second]), 600);
});

test('a rally point on the factory itself is none', () => {
  const { one, order, run, isIdle, heard } = scene('f.........\n..........');
  for (const place of [
    [9, 0],
    [0, 0],
  ])
    order(one('f'), 'rally', { at: place });
  order(one('f'), 'produce', { design: 'walker' });
  run(200);
  expect([one('w').x <= 1, isIdle(one('w')), heard]).toEqual([true, true, []]);
});

test('one that comes for a refit gets past an idle friend that its goal once brought there', () => {
  const stray = { glyph: 'c', hp: 100, modules: ['fast', 'if 1 copy at(1, 0) -> goal'] };
  const { one, order, run, runUntil } = scene('f.c....r', { units: { stray } });
  run(20);
  order(one('r'), 'refit', { design: 'walker' });
  runUntil(() => one('w'));
  expect(one('w').x).toBe(1);
});

test('one whose way round a digging friend leads nowhere waits, and then gets past it', () => {
  const rows = ['#d$#########', '#.m.........', '#w#.........'];
  const { one, order, run, runUntil } = scene(rows.join('\n'));
  run(20);
  order(one('w'), 'move', { at: [11, 2] });
  expect(runUntil(() => one('w').x === 11)).toBeLessThan(200);
});

test('one that is pushed back again and again near its goal, behind a friend who is still on the move, settles there', () => {
  const { game, one, order, run, isIdle } = scene('rw..........');
  const [mover, friend] = [one('r'), one('w')];
  const starts = new Map([mover, friend].map((unit) => [unit, unit.place]));
  order(mover, 'attackMove', { at: [10, 0] });
  order(friend, 'move', { at: [11, 0] });
  do {
    run(1);
    for (const [unit, start] of starts) if (unit.place !== start) game.move(unit, start);
  } while (!isIdle(mover) && game.ticks < 1200);
  expect(game.ticks).toBeGreaterThan(600);
  expect(game.ticks).toBeLessThan(800);
});
