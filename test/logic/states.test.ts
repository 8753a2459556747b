import { describe, expect, test } from 'vitest';
import { UnitBuilder } from '../../src/content/designs/UnitBuilder';
import { programOf } from '../../src/modules/kinds/Circuit';
import { LogicTrace } from '../../src/sim/LogicTrace';
import { hashOf } from '../../src/sim/Snapshot';
import { UnitDetails } from '../../src/view/UnitDetails';
import { libraryWith } from '../support/scene';
import { thinker } from '../support/thinker';

describe('blocks', () => {
  test('while runs its list on each tick that holds, if on each rise, and else when no while above it holds', () => {
    const { run, read } = thinker('x', [
      'phase = ticks % 4',
      { 'while phase == 0': ['a = a + 1'] },
      { 'else while phase < 3': ['b = b + 1', { 'while phase == 2': ['c = c + 1'] }, 'else copy d + 10 -> d'] },
      { else: ['e = e + 1'] },
      { 'if phase > 1': ['f = f + 1'] },
    ]);
    run(8);
    expect([...'abcdef'].map((name) => read(name))).toEqual([2, 4, 2, 20, 2, 2]);
  });

  test('a condition holds just when its value is not 0, however it is put together', () => {
    const conditions = [
      'a and b or c',
      'a or b and c',
      'not (a or b) or c',
      'not (a and not b) and c',
      '(a or b) and not (b and c)',
    ];
    const lines = conditions.flatMap((condition) => [
      { [`while ${condition}`]: ['held = 1'] },
      'else copy 0 -> held',
      `wrong = wrong + (held != ((${condition}) != 0))`,
      'holds = holds + held',
    ]);
    const { run, read } = thinker('x', ['a = ticks % 2', 'b = ticks / 2 % 2', 'c = ticks / 4', ...lines]);
    run(8);
    expect([read('wrong'), read('holds')]).toEqual([0, 5 + 5 + 5 + 3 + 4]);
  });

  test('else goes by the condition as it was, though the block changes it', () => {
    const { watch, read } = thinker('x', [{ 'while not on': ['on = 1'] }, { else: ['on = 0'] }]);
    expect(watch(3, () => read('on'))).toEqual([1, 0, 1]);
  });

  test('they come through the builder, as YAML or as calls', () => {
    const builder = new UnitBuilder(libraryWith(), 'x').fromYaml('glyph: x\nhp: 9\nadd:\n  - state a:\n      - go b');
    const { outlines } = programOf(builder.logic({ 'state b': ['go a'] }).build());
    expect(outlines[0].machine.states.map(({ name }) => name)).toEqual(['a', 'b']);
  });
});

describe('states', () => {
  test('go ends the lines of its state, the next run from the next tick, and those outside always', () => {
    const { watch, read, state } = thinker('x', [
      { 'state one': ['a = a + 1', { 'while elapsed == 1': ['go two', 'never = 1'] }, 'b = b + 1'] },
      { 'state two': ['c = c + 1', 'd = elapsed'] },
      'e = e + 1 + never',
    ]);
    expect(watch(4, () => [state(), ...[...'abcde'].map((name) => read(name))].join(' '))).toEqual([
      'one 1 1 0 0 1',
      'two 2 1 0 0 2',
      'two 2 1 1 0 3',
      'two 2 1 2 1 4',
    ]);
  });

  test('on entering a state, even from itself, its ifs have been false, and those outside stay as they were', () => {
    const { run, read } = thinker('x', [
      'if 1 copy outside + 1 -> outside',
      { 'state only': [{ 'while 1': ['if 1 copy entries + 1 -> entries'] }, 'while elapsed == 2 go only'] },
    ]);
    run(9);
    expect([read('entries'), read('outside')]).toEqual([3, 1]);
  });

  test('a go outside the states ends the lines of the state, and then holds the unit in the one that it names', () => {
    const { run, read } = thinker('x', [
      { 'while ticks >= 2': ['go flee', 'after = after + 1'] },
      { 'state work': ['worked = worked + 1'] },
      { 'state flee': ['fled = elapsed + 1'] },
    ]);
    run(6);
    expect(['worked', 'fled', 'after'].map((name) => read(name))).toEqual([2, 3, 4]);
  });

  test('each use of a circuit has states of its own', () => {
    const logic = [{ 'state a': ['out = 1', 'while elapsed == wait go b'] }, { 'state b': ['out = 2 + elapsed'] }];
    const { run, read, unit } = thinker(
      'x',
      [{ use: 'flip', wait: 1, out: 'p' }, { use: 'flip', wait: 9, out: 'q' }, { 'state b': ['r = p + q'] }],
      { modules: { flip: { kind: 'circuit', ports: { wait: 0, out: 'out' }, logic } } },
    );
    run(5);
    expect([read('p'), read('q')]).toEqual([4, 1]);
    expect(programOf(unit.design).statesOf(unit)).toEqual([
      { circuit: '', state: 'b' },
      { circuit: 'flip', state: 'b' },
      { circuit: 'flip#2', state: 'a' },
    ]);
  });

  test('elapsed counts from 0 in a unit that comes late, with states or none', () => {
    const { run, read, game, unit } = thinker('x.', ['age = elapsed']);
    run(7);
    const late = game.spawn(unit.design, 1, game.map.place(1, 0));
    run(3);
    expect([read('age'), read('age', late)]).toEqual([9, 2]);
  });
});

describe('old designs', () => {
  test('the new words are cells wherever a cell can stand', () => {
    const { run, read } = thinker('x', [
      'state = 1',
      'go = state + 1',
      'while go copy 1 -> order',
      'else = order + go',
      'while order move else -> it',
      'team = it',
      'enemies = team',
      'count = enemies',
    ]);
    run(1);
    expect(read('count')).toBe(3);
  });

  test('a sense that a line or a port writes is a cell of the design, though a circuit still senses it', () => {
    const modules = {
      clock: { kind: 'circuit', ports: { out: 'now' }, logic: ['rank = rank + 2', 'out = ticks + rank'] },
    };
    const { run, read } = thinker(
      'x.B',
      [
        'a = ticks',
        'ticks = ticks + 100',
        'b = self + rank',
        { use: 'scanner', find: 'enemy-count', out: 'self' },
        'clock',
      ],
      { modules },
    );
    run(3);
    expect(['a', 'b', 'now'].map((name) => read(name))).toEqual([200, 1, 8]);
  });
});

test('the inspector gets the states, queries and refusals, and watching changes nothing', () => {
  const lines = [
    'legs',
    'gun',
    { 'state look': ['seen = nearest(enemies)', 'while seen go act'] },
    { 'state act': ['if 1 order attack(seen)', 'while not seen go look'] },
  ];
  const [watched, alone] = [1, 2].map(() => thinker('x..P', lines));
  watched.game.probe = new LogicTrace(watched.unit);
  for (const { run } of [watched, alone]) run(3);
  const details = new UnitDetails(watched.unit, watched.game);
  expect(details.stateChanges).toEqual([{ circuit: '', from: 'look', to: 'act', tick: 0 }]);
  expect(details.queries).toMatchObject([{ text: 'nearest(enemies)', result: 'plane 3,0', area: { x: 3, y: 0 } }]);
  expect(details.status).toBe('attack refused: Nothing selected can hit plane');
  expect(hashOf(watched.game)).toBe(hashOf(alone.game));
});

test('the inspector sees the lines of a unit that sleeps', () => {
  const [watched, alone] = [1, 2].map(() => thinker(`x${'.'.repeat(40)}B`, ['while not enemy copy 1 -> calm']));
  for (const { run } of [watched, alone]) run(5);
  watched.game.probe = new LogicTrace(watched.unit);
  for (const { run } of [watched, alone]) run(1);
  expect(watched.game.moduleRunner.runCount).toBe(0);
  expect(watched.game.probe.lastFired(watched.unit.design.parts[0].module, 0)).toBe(5);
  expect(hashOf(watched.game)).toBe(hashOf(alone.game));
});

test('the weight counts the heaviest state, and a query for each member', () => {
  const weightOf = (...lines) => programOf(thinker('x', lines).unit.design).weight;
  expect(weightOf('a = a + 1')).toBe(4);
  expect(weightOf({ 'state p': ['a = a + 1', 'go q'] }, { 'state q': ['a = 1'] })).toBe(5);
  expect(weightOf('a = sum(enemies, hp(it))')).toBe(2 + 128 + 2 * 32);
});
