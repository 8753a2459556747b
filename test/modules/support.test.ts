import { describe, expect, test } from 'vitest';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { IS } from '../../src/sim/unit/Conditions';
import { field } from '../support/scene';
import { thinker } from '../support/thinker';

const modules = {
  laser: { kind: 'point-defence', stops: 25, range: 2, reload: 2 },
  shell: { kind: 'gun', damage: 30, range: 6, reload: 1, shotSpeed: 20 },
  dome: { kind: 'shield', capacity: 25, recharge: 1, covers: 2 },
  plate: { kind: 'shield', capacity: 50, recharge: 1000, delay: 2.5, brittle: true },
  mend: { kind: 'regenerator', rate: 8 },
  veil: { kind: 'aura', condition: 'veiled', on: 'friends', radius: 2 },
  smoke: { kind: 'burst', condition: 'veiled', on: 'friends', lasts: 9, reload: 1, when: 'closing' },
  bomb: { kind: 'emitter', action: 'blast', damage: 40, splash: 1, range: 2, reload: 60, shotSpeed: 2 },
  beam: { kind: 'gun', damage: 1, range: 8, reload: 60, piercing: true },
  lamp: { kind: 'aura', condition: 'exposed', on: 'enemies', radius: 8 },
  cloak: { kind: 'cloak' },
  hive: { kind: 'drone-bay', launches: 'bee', count: 2, range: 8, rebuild: 5 },
  claw: { kind: 'salvager', share: 50, range: 2 },
  pot: { kind: 'synthesizer', rate: 1.5 },
  flak: { kind: 'gun', damage: 50, range: 3, reload: 60, hits: 'air' },
};
const units = {
  cannon: { glyph: 'c', hp: 100, modules: ['shell'] },
  bee: { glyph: 'e', hp: 40, sight: 4, buildable: false, modules: ['wings', 'gun'] },
  spy: { glyph: 'y', hp: 100, modules: ['legs', 'cloak'] },
  shielded: { glyph: 'p', hp: 100, modules: ['laser'] },
  battery: { glyph: 'a', hp: 9999, modules: ['flak'] },
};

const staged = (drawing, parts) => thinker(drawing, parts, { modules, units, body: { sight: 8 } });
const lost = ({ hp, maxHp }) => maxHp - hp;

test('point defence weakens one shell near it for each reload, and no shot that lands at once', () => {
  const lostTo = (drawing) => {
    const { one, run } = staged(drawing, ['laser']);
    run(50);
    return lost(one('b'));
  };
  expect(['x.b...C', 'x..b..C', 'x.b.T'].map(lostTo)).toEqual([5 + 30 + 5, 90, 30]);
});

describe('a bomb with a shotSpeed', () => {
  const thrown = (drawing) => staged(drawing, [{ use: 'bomb', at: 'spot' }, 'spot = at(2, 0)', 'emit = 1']);

  test('takes its time to land', () => {
    const { one, watch } = thrown('x.W');
    const losses = watch(25, () => lost(one('W')));
    expect([losses[18], losses[24]]).toEqual([0, 40]);
  });

  test('misses one who runs, and is weakened by point defence', () => {
    const [running, guarded] = ['x.R......', 'x.P'].map(thrown);
    running.order(running.one('R'), 'move', { at: [8, 0] });
    for (const { run } of [running, guarded]) run(25);
    expect([lost(running.one('R')), lost(guarded.one('P'))]).toEqual([0, 40 - 25]);
  });
});

test.each([
  ['a shell', [{ use: 'shell', hold: 'waits' }]],
  ['a beam', [{ use: 'beam', hold: 'waits' }]],
  ['a bomb', ['bomb', 'emit = not waits']],
])('smoke ends when its unit fires %s, and takes again only 3 seconds after the last', (_, weapon) => {
  const { game, unit, run } = staged('x.....W', ['smoke', 'burst = 1', 'waits = ticks < 20 or ticks > 25', ...weapon]);
  const isVeiledAfter = (ticks) => {
    run(ticks);
    return game.vision.concealmentOf(unit) >= 0;
  };
  expect([10, 20, 40, 60].map(isVeiledAfter)).toEqual([true, false, false, true]);
});

test('a dome takes the damage of the friends under it, until it is spent', () => {
  const lostTo = (drawing) => {
    const { one, run } = staged(drawing, ['dome']);
    run(61);
    return lost(one('b'));
  };
  expect(['x.b..T', 'x..b..T'].map(lostTo)).toEqual([40 - 25, 40]);
});

test('a brittle shield stops one hit, however small, and comes back under fire', () => {
  const { unit, watch } = staged('x..T', ['plate']);
  expect(watch(81, () => lost(unit)).filter((_, tick) => tick % 20 === 0)).toEqual([0, 10, 20, 20, 30]);
});

test('a regenerator mends its own unit, at half the rate under fire', () => {
  const gained = (drawing) => {
    const { unit, run } = staged(drawing, ['mend']);
    unit.hp = 50;
    run(60);
    return unit.hp - 50;
  };
  expect(['x', 'x..T'].map(gained)).toEqual([24, 12 - 30]);
});

describe('an aura', () => {
  const isSeen = (drawing, parts, letter, team = 1) => {
    const { game, one, run } = staged(drawing, parts);
    run(12);
    return game.vision.sees(team, one(letter));
  };

  test('veils the friends in it from all but the nearest enemies', () => {
    const drawings = ['x.b....W', 'x.b...W', 'x..b....W'];
    expect(drawings.map((drawing) => isSeen(drawing, ['veil'], 'b'))).toEqual([false, true, true]);
  });

  test('does not veil a unit that has one', () => {
    expect(isSeen('xx.....W', ['veil'], 'x')).toBe(true);
  });

  test('does not veil one that fires', () => {
    expect(isSeen('x.c.....D', ['veil'], 'c')).toBe(true);
  });

  test('exposes what is cloaked', () => {
    expect([['lamp'], ['gun']].map((parts) => isSeen('x.....Y', parts, 'Y', 0))).toEqual([true, false]);
  });
});

describe('a drone bay', () => {
  const drawing = (row) => [...field(row.length, 1), row, ...field(row.length, 1)].join('\n');

  test('launches its drones for nothing, and takes them back when the enemy is gone', () => {
    const { game, all, runUntil, run } = staged(drawing(`.x......B${'.'.repeat(20)}B`), ['hive']);
    run(40);
    expect(all('e').map((drone) => drone.is(IS.tethered))).toEqual([true, true]);
    runUntil(() => all('B').length === 1);
    runUntil(() => all('e').length === 0);
    expect([game.player(1).ore, game.player(1).tally.lost]).toEqual([300, 0]);
  });

  test('replaces a lost drone after its time, which leaves no wreck', () => {
    const { game, all, runUntil } = staged(drawing('.x......A'), ['hive']);
    runUntil(() => game.player(1).tally.lost === 1);
    expect(game.actions.all.filter(({ kind }) => kind === 'wreck')).toEqual([]);
    expect(runUntil(() => all('e').length === 2)).toBeGreaterThanOrEqual(100);
  });

  test('loses its drones when it is lost', () => {
    const { game, unit, all, run } = staged(drawing('wx......B'), ['hive']);
    run(30);
    game.damage.destroy(unit);
    run(1);
    expect(all('e')).toEqual([]);
  });

  test('goes on the same from a snapshot', () => {
    const { game, rules, run } = staged(drawing('.x......A'), ['hive', 'dome', 'veil']);
    run(35);
    const copy = restoreSnapshot(rules, takeSnapshot(game));
    for (let tick = 0; tick < 200; tick++) for (const one of [game, copy]) one.tick();
    expect(hashOf(copy)).toBe(hashOf(game));
  });
});

test('a salvager goes to a wreck in sight, and gets half of the price from a distance', () => {
  const { game, unit, one, run } = staged(`x......B${'.'.repeat(20)}B`, ['fast', 'claw']);
  game.damage.destroy(one('B'));
  run(100);
  expect([game.player(1).ore, unit.x < 7]).toEqual([305, true]);
});

test('a synthesizer makes ore at its rate', () => {
  const { game, run } = staged('x', ['pot']);
  run(200);
  expect(game.player(1).ore).toBe(315);
});
