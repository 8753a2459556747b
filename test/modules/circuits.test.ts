import { expect, test } from 'vitest';
import { distanceSquared } from '../../src/sim/map/Area';
import { at, field, scene } from '../support/scene';
import { shipped } from '../support/shipped';

/** A scene in which the unit drawn as x carries one of the game's circuits. */
function withCircuit(id, drawing, parts = ['fast', 'gun'], units = {}) {
  const modules = { [id]: shipped.library.modules.latest(id).fields, welder: { kind: 'repair', rate: 20, range: 2 } };
  const setting = scene(drawing, {
    modules,
    units: { ...units, subject: { glyph: 'x', hp: 100, modules: [...parts, id] } },
  });
  return { ...setting, unit: setting.one('x') };
}

test('retreat goes home when hurt, and takes up its attack-move again once mended', () => {
  const { unit, order, run, runUntil, isIdle } = withCircuit('retreat', 'd.x................', undefined, {
    depot: { glyph: 'd', hp: 1, modules: ['hopper', 'welder'] },
  });
  order(unit, 'attackMove', { at: [18, 0] });
  run(40);
  unit.hp = 20;
  runUntil(() => unit.x === 1);
  runUntil(() => isIdle(unit));
  expect([unit.x, unit.hp >= 90]).toEqual([18, true]);
});

test('retreat takes up its attack-move again if there is no depot to wait at', () => {
  const { unit, order, run, runUntil, isIdle } = withCircuit('retreat', 'x..................');
  order(unit, 'attackMove', { at: [18, 0] });
  run(40);
  unit.hp = 20;
  runUntil(() => unit.x === 1);
  runUntil(() => isIdle(unit));
  expect([unit.x, unit.hp]).toEqual([18, 20]);
});

test('kite kills a slower, shorter-armed enemy unhurt', () => {
  const modules = ['legs', 'claw'];
  const setting = scene([`${'.'.repeat(40)}x.....Y`, ...field(47, 2)].join('\n'), {
    modules: {
      kite: shipped.library.modules.latest('kite').fields,
      claw: { kind: 'gun', damage: 50, range: 1, reload: 1 },
      bow: { kind: 'gun', damage: 20, range: 6, reload: 1 },
    },
    units: {
      archer: { glyph: 'x', hp: 100, modules: ['fast', 'bow', 'kite'] },
      bear: { glyph: 'y', hp: 200, modules },
    },
  });
  setting.order(setting.one('Y'), 'attack', { target: setting.one('x').id });
  setting.runUntil(() => setting.game.outcome);
  expect([setting.game.outcome.winner, setting.one('x').hp]).toEqual([1, 100]);
});

test('guard goes for an enemy near its post, comes back, and takes a new post from an order', () => {
  const { unit, all, order, runUntil, run, isIdle } = withCircuit('guard', `x......B${'.'.repeat(30)}B`);
  runUntil(() => all('B').length === 1);
  run(60);
  expect(unit.x).toBeLessThanOrEqual(1);
  order(unit, 'move', { at: [15, 0] });
  runUntil(() => isIdle(unit));
  run(60);
  expect(at(unit)).toEqual([15, 0]);
});

test('focus-fire stays on one enemy when a healthier one comes nearer', () => {
  const { one, order, run } = withCircuit('focus-fire', 'x..B\n....\n....\n....\n....\nR...', ['gun']);
  run(41);
  order(one('R'), 'move', { at: [0, 1] });
  run(60);
  expect([one('B').hp, one('R').hp]).toEqual([60, 100]);
});

test('scout roams far by itself, and obeys an order', () => {
  const { game, unit, order, run, runUntil, isIdle } = withCircuit(
    'scout',
    ['x'.padEnd(50, '.'), ...field(50, 49)].join('\n'),
    ['fast'],
  );
  run(2400);
  const explored = game.map
    .placesIn({ x: 0, y: 0, width: 50, height: 50 })
    .filter((place) => game.vision.knownTerrain(0, place));
  expect(explored.length).toBeGreaterThan(1500);
  order(unit, 'attackMove', { at: [0, 0] });
  runUntil(() => isIdle(unit));
  expect(at(unit)).toEqual([0, 0]);
});

test('swarm mills about its place, and mobs what it sees', () => {
  const { unit, one, order, run, runUntil } = withCircuit(
    'swarm',
    [...field(40, 5), `${'.....x'.padEnd(39, '.')}W`, ...field(40, 5)].join('\n'),
  );
  const visited = new Set();
  for (let tick = 0; tick < 200; tick++) {
    run(1);
    visited.add(unit.place);
    expect(distanceSquared(unit, { x: 5, y: 5, width: 1, height: 1 })).toBeLessThanOrEqual(18);
  }
  expect(visited.size).toBeGreaterThan(10);
  const walker = one('W');
  order(walker, 'move', { at: [11, 5] });
  runUntil(() => !walker.alive);
});

test("a unit's logic is limited as a whole, counting each use of a circuit", () => {
  const line = `m0 = m0${'+m0'.repeat(331)}`;
  const modules = { think: { kind: 'circuit', logic: Array(8).fill(line) } };
  const withUses = (uses) => () =>
    scene('x', { modules, units: { brain: { glyph: 'x', hp: 1, modules: Array(uses).fill('think') } } });
  expect(line).toHaveLength(1000);
  expect(withUses(4)).not.toThrow();
  expect(withUses(500)).toThrow(/comes to 4000000 characters.*at most 32000/);
});

test('guard leaves the goal to a circuit before it while an enemy is close', () => {
  const kite = 'while distance(enemy) < 3 copy away(enemy) -> goal';
  const { unit, run } = withCircuit('guard', 'Bx.........', ['fast', kite]);
  run(12);
  expect(unit.x).toBeGreaterThan(2);
});
