import { describe, expect, test } from 'vitest';
import { at, field, scene } from '../support/scene';

const units = {
  mortar: { glyph: 'o', hp: 30, sight: 30, modules: ['far'] },
  bomber: { glyph: 'v', hp: 100, modules: ['wings', 'gun'] },
  eye: { glyph: 'e', hp: 100, sight: 60 },
  sniper: { glyph: 'n', hp: 100, sight: 12, modules: ['rifle'] },
  archer: { glyph: 'a', hp: 100, sight: 12, modules: ['bow'] },
  kiter: { glyph: 'k', hp: 100, modules: ['fast', 'far'], sight: 30 },
  shielded: { glyph: 'i', hp: 100, modules: ['screen'] },
};
const modules = {
  far: { kind: 'gun', damage: 5, range: 12, reload: 1, lobbed: true },
  rifle: { kind: 'gun', damage: 60, range: 12, reload: 5, lobbed: true },
  bow: { kind: 'gun', damage: 60, range: 12, reload: 5, lobbed: true, shotSpeed: 5 },
  screen: { kind: 'shield', capacity: 100, recharge: 1 },
};
const stage = (rows) => scene([rows].flat().join('\n'), { units, modules });
const plain = (row) => [...field(row.length, 6), row, ...field(row.length, 6)];

describe('a unit that is shelled from out of its sight', () => {
  const shelled = () => stage(plain('......s...........O'));

  test.each([
    ['idle', undefined, [6, 6]],
    ['attack-moving', ['attackMove', { at: [6, 0] }], [6, 0]],
    ['on patrol', ['patrol', { at: [6, 0] }], [6, 0]],
  ])('while %s kills the gun and carries on', (_, given, end) => {
    const { one, order, runUntil } = shelled();
    if (given) order(one('s'), ...given);
    runUntil(() => !one('O'));
    runUntil(() => String(at(one('s'))) === String(end));
    if (given?.[0] === 'patrol') runUntil(() => String(at(one('s'))) === '6,6');
  });

  test.each([
    ['hold', {}],
    ['stance', { stance: 'ceaseFire' }],
  ])('stays where it is after %s', (type, fields) => {
    const { one, order, run } = shelled();
    order(one('s'), type, fields);
    run(200);
    expect([at(one('s')), one('s').hp]).toEqual([[6, 6], 50]);
  });
});

test.each([
  ['has no gun', '......w...........O', 'w'],
  ['cannot aim at aircraft', 'b.....s.V..........', 's'],
])('one that %s gets out of the way', (_, row, letter) => {
  const { one, run } = stage(plain(row));
  run(600);
  expect(one(letter).hp).toBeGreaterThanOrEqual(70);
});

test('one that cannot get within range gets out of the way', () => {
  const { one, run } = stage(
    plain('......s...........O').map((row) => row.slice(0, 9) + '~'.repeat(5) + row.slice(14)),
  );
  run(600);
  expect(one('s').hp).toBeGreaterThanOrEqual(90);
});

describe('an attack outlives sight', () => {
  test('on a building, whether it is given before or after', () => {
    for (const isBefore of [true, false]) {
      const { game, one, order, run, runUntil, heard } = stage([`${'s'.padEnd(29, '.')}B`, 'e'.padEnd(30, '.')]);
      const attack = () => order(one('s'), 'attack', { target: one('B').id });
      run(11);
      if (isBefore) attack();
      run(1);
      game.remove(one('e'));
      run(1);
      if (!isBefore) attack();
      runUntil(() => !one('B'));
      expect(heard).toEqual([]);
    }
  });

  test('a lost unit is sought where it was last seen, and no further', () => {
    const { game, one, order, run, runUntil, isIdle, heard } = stage([
      's'.padEnd(20, '.') + 'R'.padEnd(30, '.'),
      'e'.padEnd(50, '.'),
    ]);
    order(one('s'), 'attack', { target: one('R').id });
    run(2);
    game.remove(one('e'));
    order(one('R'), 'move', { at: [49, 0] });
    runUntil(() => isIdle(one('s')));
    expect([one('s').x, heard.length]).toEqual([19, 1]);
    expect(heard[0]).toMatch(/lost sight/);
  });
});

describe('guns spare what is doomed', () => {
  test.each([
    ['shots that land at once', 'n'],
    ['shots in flight', 'a'],
  ])('with %s, six shots of 60 kill three units of 100', (_, letter) => {
    const { all, run } = stage([letter.repeat(6), '......', '......', '.DDD..']);
    run(40);
    expect(all('D')).toEqual([]);
  });

  test('a shield counts', () => {
    const { all, run } = stage(['nnnn', '....', 'I...']);
    run(2);
    expect(all('I')).toEqual([]);
  });
});

test('an attack-mover that cannot hit back keeps out of reach, says why, and goes on once the gun is gone', () => {
  const { game, one, order, run, runUntil, heard } = stage(plain('w..................T...'));
  order(one('w'), 'attackMove', { at: [21, 6] });
  run(1200);
  expect(one('w').hp).toBeGreaterThanOrEqual(70);
  expect(heard).toEqual([expect.stringMatching(/enemy guns cover the way/)]);
  game.spawn(game.catalogue.find('eye', 1), 1, game.map.place(0, 0));
  game.spawn(game.catalogue.find('eye', 2), 2, game.map.place(1, 0));
  game.remove(one('T'));
  runUntil(() => one('w').x === 21);
});

test.each(['stop', 'patrol'])('after %s, a defender is not lured far', (type) => {
  const { one, order, run } = stage([...plain('.s.......K'.padEnd(90, '.')), `${'e'.padEnd(89, '.')}B`]);
  order(one('s'), type, type === 'patrol' ? { at: [1, 0] } : {});
  const [defender, lure] = [one('s'), one('K')];
  let furthest = 0;
  for (let turn = 0; turn < 300; turn++) {
    order(lure, 'move', { at: [Math.min(88, defender.x + 9), 6] });
    defender.hp = lure.hp = 100;
    run(4);
    furthest = Math.max(furthest, defender.x);
  }
  expect(furthest).toBeGreaterThan(10);
  expect(furthest).toBeLessThan(35);
});

test('an armed attack-mover gets out from under an aircraft, and then goes on, past a gun that it can fight', () => {
  const { game, one, order, run, runUntil } = stage(plain('bs.........V.........T.......B'));
  order(one('V'), 'hold');
  order(one('s'), 'attackMove', { at: [12, 6] });
  order(one('s'), 'attackMove', { at: [24, 6], queue: true });
  run(1200);
  expect(one('s').hp).toBeGreaterThanOrEqual(70);
  one('T').hp = 20;
  game.remove(one('V'));
  runUntil(() => !one('T'));
});

test.each([
  ['', []],
  [', whatever its logic wants', ['goal = at(9, 6)']],
])('one that is told to repair runs when shot and comes back%s', (_, logic) => {
  const fixer = { glyph: 'x', hp: 100, modules: ['fast', 'wrench', ...logic] };
  const { game, one, order, run, runUntil } = scene(plain('....x...b..T.......B').join('\n'), {
    units: { fixer },
    modules: { wrench: { kind: 'repair', rate: 4 } },
  });
  one('b').hp = 100;
  order(one('x'), 'move', { at: [9, 6] });
  order(one('x'), 'repair', { target: one('b').id, queue: true });
  order(one('T'), 'stance', { stance: 'ceaseFire' });
  runUntil(() => one('x').task.type === 'repair');
  order(one('T'), 'attack', { target: one('x').id });
  run(60);
  expect([one('x').hp >= 80, one('x').distanceTo(one('T')) > 12]).toEqual([true, true]);
  game.remove(one('T'));
  runUntil(() => one('b').hp === 120);
});

test('one that was told to deploy stays so under fire, as one that holds does', () => {
  const { one, order, run } = scene(plain('......x...........O').join('\n'), {
    units: { ...units, sieger: { glyph: 'x', hp: 100, modules: ['legs', 'gun', 'spade'] } },
    modules: { ...modules, spade: { kind: 'deploy', takes: 1 } },
  });
  order(one('x'), 'deploy');
  run(200);
  expect([at(one('x')), one('x').task.type, one('x').hp]).toEqual([[6, 6], 'idle', 50]);
});
