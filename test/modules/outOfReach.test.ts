import { describe, expect, test } from 'vitest';
import { at, field, scene } from '../support/scene';

const units = {
  mortar: { glyph: 'o', hp: 100, sight: 30, modules: ['far'] },
  eye: { glyph: 'e', hp: 100, sight: 60 },
  sieger: { glyph: 'x', hp: 100, sight: 14, modules: ['legs', 'gun', 'spade'] },
  archer: { glyph: 'n', hp: 100, modules: ['legs', 'bow'] },
  page: { glyph: 'u', hp: 100, modules: ['fast', 'while ticks > 3 and ticks < 150 copy at(29, 6) -> goal'] },
  lobber: { glyph: 'l', hp: 100, sight: 8, modules: ['legs', 'lob'] },
  carrier: { glyph: 'c', hp: 100, modules: ['legs', 'gun', 'bay'] },
  guard: { glyph: 'a', hp: 100, modules: ['fast', 'gun', 'drill'] },
  scavenger: { glyph: 'v', hp: 100, sight: 12, modules: ['fast', 'arm'] },
};
const modules = {
  far: { kind: 'gun', damage: 5, range: 12, reload: 1, lobbed: true },
  bow: { kind: 'gun', damage: 10, range: 6, reload: 1 },
  lob: { kind: 'gun', damage: 5, range: 8, minRange: 4, reload: 1, lobbed: true },
  spade: { kind: 'deploy', takes: 1, range: 6 },
  bay: { kind: 'drone-bay', launches: 'plane', count: 8, range: 14, rebuild: 1 },
  arm: { kind: 'salvager', share: 50, range: 1.5 },
};
const stage = (rows, more) => scene([rows].flat().join('\n'), { units, modules, ...more });
/** The row's terrain runs from the top to the bottom. */
const banks = (row, depth = 6) => {
  const land = Array(depth).fill(row.replace(/[a-z]/gi, '.'));
  return [...land, row, ...land];
};

describe.each([
  ['water', 'b...........s.~~~~~.O'],
  ['rock', 'b...........s.#O.....'],
  ['a forest over water', 'b...........s.~~O....', { O: '^' }],
])('a fighter that cannot get a shot at a gun, for %s,', (_, row, under) => {
  test.each(['stop', 'attackMove', 'patrol'])('gets out of its reach after %s', (type) => {
    const { game, one, order, run } = stage(banks(row), {
      under,
      units: { ...units, mortar: { ...units.mortar, modules: ['far', 'legs'] } },
    });
    order(one('O'), 'hold');
    game.spawn(game.catalogue.find('eye', 2), 2, game.map.place(0, 0));
    order(one('s'), type, type === 'stop' ? {} : { at: [13, 5] });
    run(600);
    expect(one('s').hp).toBeGreaterThanOrEqual(40);
    expect(one('s').distanceTo(one('O'))).toBeGreaterThan(144);
  });
});

test('a defender does not set out for a ford beyond its leash, but an attack-move does', () => {
  const rows = [
    ...banks('b...........s.~~~~~.O', 1),
    ...field(21, 40).map(() => '..............~~~~~..'),
    '.'.repeat(21),
  ];
  const idle = stage(rows);
  idle.run(600);
  expect([idle.one('s').hp >= 70, idle.one('s').task.type]).toEqual([true, 'idle']);

  const { one, order, runUntil } = stage(rows);
  order(one('s'), 'attackMove', { at: [20, 0] });
  runUntil(() => one('s').y === 43);
});

test('the range that it gains by deploying counts', () => {
  const { one, runUntil } = stage(banks('b.......x.....~~~~~.O'));
  runUntil(() => !one('O'));
});

test('a carrier that is launching still gets out of the way', () => {
  const { one, order, run } = stage(['e.............~~~~~..', ...banks('b...........c.~~~~~.O')]);
  order(one('c'), 'patrol', { at: [12, 5] });
  run(30);
  expect(one('c').task.doing).toBe('running from fire');
});

test.each(['stop', 'attackMove'])('after %s, one that is razing a building turns on a gun that shoots it', (type) => {
  const { one, order, runUntil } = stage(banks('b.B..s..........O'));
  one('O').hp = 30;
  order(one('s'), type, type === 'stop' ? {} : { at: [3, 6] });
  runUntil(() => !one('O'));
  expect(one('B').hp).toBeGreaterThan(0);
});

test('friends answer for a turret that has been told to attack what it cannot reach', () => {
  const { one, order, runUntil } = stage(banks('e..s...t...........O'));
  order(one('t'), 'attack', { target: one('O').id });
  runUntil(() => one('s').task.doing === 'answering fire', 60);
});

describe('an attack', () => {
  test('goes along the bank to where it has a shot', () => {
    const rows = banks('........~..');
    rows[6] = 'n.......~#B';
    rows[0] = '........~.e';
    const { one, order, runUntil, heard } = stage(rows);
    order(one('n'), 'attack', { target: one('B').id });
    runUntil(() => !one('B'));
    expect(heard).toEqual([]);
  });

  test.each(['attack', 'attackMove'])('breaks through a wall that shuts the only way (%s)', (type) => {
    const rows = ['ss.....#......D', 'e......#.......', ...Array(14).fill('.......#.......'), 'e......B......e'];
    const { all, one, order, runUntil, heard } = stage(rows);
    order(all('s'), type, type === 'attack' ? { target: one('D').id } : { at: [12, 0] });
    runUntil(() => !one('D'));
    expect([heard, all('s').map(({ x }) => x > 7)]).toEqual([[], [true, true]]);
  });

  test('ends, with a reason, when the unit is too close and cannot back away', () => {
    const { one, order, run, isIdle, heard } = stage('l.B');
    order(one('l'), 'attack', { target: one('B').id });
    run(40);
    expect([isIdle(one('l')), heard]).toEqual([true, [expect.stringMatching(/blocked/)]]);
  });
});

describe('out of the way of guns', () => {
  test('goes a harvester that holds its fire', () => {
    const { one, order, run } = stage(banks('d....a$..T...').map((row, y) => (y === 6 ? row : row.replace('$', '.'))));
    order(one('a'), 'stance', { stance: 'ceaseFire' });
    order(one('a'), 'move', { at: [6, 6] });
    order(one('a'), 'harvest', { at: [6, 6], queue: true });
    run(400);
    expect(one('a').hp).toBeGreaterThanOrEqual(70);
  });

  test('goes a builder on its way past a turret', () => {
    const { one, all, order, run, runUntil } = stage(banks('em.........T.........'));
    run(11);
    order(one('m'), 'build', { design: 'block', at: [20, 6] });
    runUntil(() => all('b').length === 1);
    expect(one('m').hp).toBe(100);
  });

  test('goes a new unit whose rally point is under them', () => {
    const { one, order, run } = stage(banks('f..............T'));
    order(one('f'), 'rally', { at: [14, 6] });
    order(one('f'), 'produce', { design: 'runner' });
    run(600);
    expect(one('r').hp).toBeGreaterThanOrEqual(70);
  });

  test('stays a scavenger, though a wreck lies there', () => {
    const { one, run } = stage(banks('v.......w.T'));
    one('w').hp = 1;
    run(400);
    expect([one('w'), at(one('v'))]).toEqual([undefined, [0, 6]]);
  });

  test('stays a patrol that one more visit could kill', () => {
    const { one, order, run } = stage(banks('b.r................~~O'));
    one('r').hp = 14;
    order(one('r'), 'patrol', { at: [9, 6] });
    run(3000);
    expect(one('r').hp).toBeGreaterThan(0);
  });
});

test('one that its logic has led out of danger does not go back to its refuge', () => {
  const { one, run } = stage(banks('b...u.T.......................'));
  run(300);
  expect([at(one('u')), one('u').task.type]).toEqual([[29, 6], 'idle']);
});

test('a gun that is too near an enemy on high ground backs off where it still sees it', () => {
  const hill = '++++++++..........';
  const { one, order, runUntil } = stage([hill, '+++++++Wl.........', hill], { under: { W: '+' } });
  const [lobber, walker] = [one('l'), one('W')];
  order(walker, 'hold');
  order(lobber, 'attack', { target: walker.id });
  runUntil(() => walker.hp < walker.maxHp);
  expect(lobber.x).toBeLessThan(7);
});
