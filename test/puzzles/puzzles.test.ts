import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { headline } from '../../src/content/checking/Problem';
import { byRole, checkSolution } from '../../src/content/puzzles/checkSolution';
import { SCORES } from '../../src/content/puzzles/puzzleSchema';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { judge } from '../../src/runner/puzzles/judge';
import { ordersOf } from '../../src/sim/orders/OrderKind';
import { Progress } from '../../src/storage/Progress';
import { PuzzleFolder } from '../../src/storage/puzzles/PuzzleFolder';
import { editorSchemas } from '../support/editorSchemas';
import { cogfront, folderWith } from '../support/files';
import { blocksOf } from '../support/pages';
import { book, draftsOf, mods, storedFor } from './book';

/** The walker needs 4 steps of 5 ticks in the first case, and 8 in the second. */
const ERRAND = `task: Go to the flag.
seconds: 5
hints: [First, Second]
modules:
  legs: { kind: engine, speed: 4, cost: 10 }
  eye: { kind: sensor, find: friend-count }
  mast: { kind: sensor, sight: 1, cost: 7 }
designs:
  walker: { glyph: w, hp: 10, sight: 9, modules: [legs] }
  flag: { glyph: F, hp: 10 }
write: [{ design: walker, parts: [mast], budget: 10 }]
map:
  terrain: ..........
  units: [{ unit: walker, player: 1, at: [0, 0] }]
cases:
  - units: [{ unit: flag, player: 2, at: [5, 0] }]
    objectives: [{ text: Reach it, reach: [5, 0], within: 1 }]
  - units: [{ unit: flag, player: 2, at: [9, 0] }]
    objectives: [{ text: Reach it, reach: [9, 0], within: 1 }]
`;
const KITE = 'extends: runner\nadd: ["while distance(enemy) < 5 copy away(enemy) -> goal"]\n';

const checked = (text) => book.check({ key: '', draft: new YamlDraft('errand', 'errand.yaml', text) });
const solutionOf = (puzzle, ...texts) =>
  checkSolution(
    puzzle,
    byRole(
      puzzle,
      texts.map((text) => new YamlDraft('mine', 'mine.yaml', text)),
    ),
  );
const run = (home, ...args) => cogfront(args, { env: { COGFRONT_HOME: home }, cwd: home });

test('there are thirty puzzles of ten different cases, which use no stock file and pass the editor schema', () => {
  const ajv = new Ajv({ strict: false });
  for (const [sort, schema] of Object.entries(editorSchemas(mods.library.mode))) ajv.addSchema(schema, `${sort}.json`);
  const entries = book.entries();
  expect(entries.map(({ draft }) => draft.fields.number)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  for (const entry of entries) {
    const { id, fields } = entry.draft;
    expect(ajv.validate('puzzles.json', fields), id).toBe(true);
    const { value, problems } = book.check(entry);
    expect(problems, id).toEqual([]);
    expect(new Set(value.cases.map((each) => JSON.stringify(each))).size, id).toBe(10);
    expect(value.hints.length, id).toBeGreaterThan(1);
    const designs = value.newLibrary().units.allWorking();
    expect(
      designs.map((design) => design.id),
      id,
    ).toEqual(Object.keys(fields.designs).sort());
    const modules = designs.flatMap(({ definition }) =>
      definition.parts.flatMap((part) => (part.inline ? [] : part.module.id)),
    );
    expect(Object.keys(fields.modules), id).toEqual(
      expect.arrayContaining([...modules, ...value.roles.flatMap(({ parts }) => parts)]),
    );
  }
  expect(ajv.validate('puzzles.json', { ...entries[0].draft.fields, cases: [{ unit: [] }] })).toBe(false);
});

test('a solution is scored on its price, its lines and the mean of its ticks', () => {
  const puzzle = checked(ERRAND).value;
  const { value } = solutionOf(puzzle, 'extends: walker\nadd: [mast, { while enemy: [goal = enemy] }]');
  const { passed, ore, lines, ticks, cases } = judge(puzzle, value);
  expect({ passed, ore, lines }).toEqual({ passed: true, ore: puzzle.roles[0].given.cost + 7, lines: 2 });
  expect(cases[1].ticks - cases[0].ticks).toBe(20);
  expect(ticks).toBe(cases[0].ticks + 10);
  const idle = judge(puzzle, solutionOf(puzzle).value);
  expect(idle).toMatchObject({ passed: false, ticks: 100, cases: [{ failure: 'Time is up: Reach it' }, {}] });
});

test('damage is paid for in ore', () => {
  const gun = '  sting: { kind: gun, damage: 5, range: 2, reload: 99 }\n  eye:';
  const puzzle = checked(ERRAND.replace('  eye:', gun).replace('F, hp: 10', 'F, hp: 10, modules: [sting]')).value;
  const { cases } = judge(puzzle, solutionOf(puzzle, 'extends: walker\nadd: [goal = enemy]').value);
  expect(cases[0].ore).toBe(1.5 * puzzle.roles[0].given.cost);
});

test.each([
  ['hp: 11', 'the hp of "walker" stays 10'],
  ['armor: 1', 'the armor of'],
  ['sight: 10', 'the sight of'],
  ['shape: "[ww]"', 'the size of "walker" stays 1x1'],
  ['modules: []', 'keeps its legs'],
  ['add: [legs]', '"legs" cannot be added here; "walker" takes mast'],
  ['add: [eye]', '"eye" cannot be added'],
  ['add: [kite]', 'there is no module "kite"'],
  ['add: [mast, mast]', 'cost 14 ore, and the budget is 10'],
  ['modules: [{ use: legs, speed: 20 }]', 'cannot change'],
  ['add: ["goal = type(enemy) == design(raider) and enemy"]', 'raider'],
])('a solution with %s is refused', (line, message) => {
  const { value, problems } = solutionOf(checked(ERRAND).value, `extends: walker\n${line}`);
  expect(value).toBeUndefined();
  expect(problems[0].message).toContain(message);
});

test('a given module keeps its options, and nothing can be made that the puzzle does not offer', () => {
  const eyed = checked(ERRAND.replace('[legs]', '[legs, eye]')).value;
  const other = 'extends: walker\nmodules: [legs, { use: eye, find: nearest-enemy }]';
  expect(solutionOf(eyed, other).problems[0].message).toContain('keeps its eye');
  const stocked = checked(ERRAND.replaceAll('unit: flag', 'unit: raider')).value;
  const { designs } = solutionOf(stocked, 'extends: walker\nbuildable: true').value.rules.catalogue;
  expect(designs.map(({ id, definition }) => `${id} ${definition.buildable}`)).toEqual([
    'flag false',
    'raider false',
    'walker false',
  ]);
});

test('a puzzle can name shipped files in a wave, a block and an extends', () => {
  const text = ERRAND.replace(
    '  terrain',
    '  triggers: [{ time: 1, wave: { of: { raider: 1 }, from: [7, 0] } }]\n  terrain',
  )
    .replace('  eye:', '  wheels: { extends: wheels, speed: 1 }\n  eye:')
    .replace('F, hp: 10', 'F, hp: 10, modules: [{ "while type(enemy) == design(worker)": [target = enemy] }]');
  const { value, problems } = checked(text);
  expect(problems).toEqual([]);
  expect(value.newLibrary().units.ids).toEqual(['raider', 'worker', 'walker', 'flag']);
});

test('files take the roles that they extend, in any order', () => {
  const puzzle = book.open(book.find('spotter'));
  const drafts = byRole(puzzle, draftsOf(storedFor(puzzle).right[0]).reverse());
  expect(judge(puzzle, checkSolution(puzzle, drafts).value).passed).toBe(true);
  expect(() => byRole(puzzle, [...drafts, drafts[0]])).toThrow('takes 2 designs: hawk, ram');
});

test.each([
  ['speed: 4', 'speed: fast', ':5:32: "speed" must be a number'],
  ['[legs]', '[leg]', ':9:51: there is no module "leg"'],
  ['design: walker', 'design: waker', ':11:19: there is no "waker" among "designs"'],
  ['[mast]', '[mist]', ':11:35: there is no module "mist"'],
  ['at: [0, 0]', 'at: [10, 0]', ':14:'],
  ['at: [9, 0]', 'at: [10, 0]', ':18:'],
  ['reach: [9, 0]', 'reach: [19, 0]', ':19:43: that place is off the map'],
  ['..........', '.1........', ':13:3: a puzzle has no start positions'],
  ['  terrain', '  next: other\n  terrain', ':13:3: a puzzle\'s map has no "next"'],
  [/ {4}objectives.*\n$/, '', ':18:5: this case has no "objectives"'],
  ['hints:', 'hint:', ':3:1: unknown field "hint"'],
  ['  flag:', '  ../flag:', 'ids of letters'],
])('a puzzle with %s changed to %s is faulted where that is written', (old, now, message) => {
  const { value, problems } = checked(ERRAND.replace(old, now));
  expect(value).toBeUndefined();
  expect(problems.map(headline).join('\n')).toContain(message);
});

test('solve judges by the shipped parts, keeps the best of each score, and missions lists it', () => {
  const home = folderWith({
    'kite.yaml': KITE,
    'longer.yaml': KITE.replace('< 5', '< 6').replace(']', ', goal = goal]'),
    'modules/rifle.yaml': 'kind: gun\ndamage: 999\nrange: 30\nreload: 0.1',
    'modules/legs.yaml': 'extends: legs\nspeed: 0.1',
    'units/runner.yaml': 'glyph: r\nhp: 9999\nmodules: [rifle]',
    'puzzles/errand.yaml': ERRAND,
  });
  const solve = (...args) => {
    const { status, stdout } = run(home, 'solve', 'keep-away', ...args, '--json');
    return { status, ...JSON.parse(stdout) };
  };
  for (const unit of ['runner', 'raider']) expect(solve(unit)).toMatchObject({ status: 1, passed: false });
  expect(solve()).toMatchObject({ status: 1, passed: false, lines: 0 });
  const [first, second] = [solve('kite.yaml'), solve('longer.yaml')];
  expect([first, second]).toMatchObject([1, 2].map((lines) => ({ status: 0, passed: true, lines })));
  const best = { ore: first.ore, lines: 1, ticks: Math.min(first.ticks, second.ticks) };
  expect(new Progress(home).read().puzzles).toEqual([{ id: 'keep-away', best }]);
  expect(readFileSync(join(home, 'solutions/keep-away/best-lines/runner.yaml'), 'utf8')).toBe(KITE);
  const puzzles = JSON.parse(run(home, 'missions', '--json').stdout).filter(({ kind }) => kind === 'puzzle');
  expect(puzzles.filter(({ done }) => done)).toEqual([{ id: 'keep-away', kind: 'puzzle', done: true }]);
  expect(puzzles.at(-1).id).toBe('errand');
});

test("a puzzle that takes a shipped one's id does not take its scores, and check covers it", () => {
  const home = folderWith({ 'puzzles/keep-away.yaml': ERRAND, 'go.yaml': 'extends: walker\nadd: [goal = enemy]' });
  expect(run(home, 'solve', 'keep-away', 'go.yaml').status).toBe(0);
  expect(new Progress(home).read().puzzles.map(({ id }) => id)).toEqual(['own/keep-away']);
  expect(run(home, 'solve', 'keep-away', '--hint').stdout).toBe('Hint 1 of 2: First\n');
  writeFileSync(join(home, 'puzzles/keep-away.yaml'), ERRAND.replace('[legs]', '[leg]'));
  expect(run(home, 'check', home)).toMatchObject({ status: 1, stdout: expect.stringContaining('keep-away.yaml:9:51') });
});

test('a design that a text editor has changed meanwhile is not written over', () => {
  const puzzle = checked(ERRAND).value;
  const [role] = puzzle.roles;
  const folder = new PuzzleFolder(folderWith(), 'errand', puzzle);
  expect(folder.save(role, folder.read(role))).toBeUndefined();
  writeFileSync(folder.pathOf(role), 'theirs');
  expect(readFileSync(folder.save(role, 'ours'), 'utf8')).toBe('theirs');
  expect(folder.read(role)).toBe('ours');
});

test("the manual's puzzle can be solved at its par", () => {
  const { value: puzzle, problems } = checked(blocksOf('docs/puzzles.md', 'yaml')[0]);
  expect(problems).toEqual([]);
  const result = judge(puzzle, solutionOf(puzzle, 'extends: dog\nadd: [goal = enemy]').value);
  expect(result.passed).toBe(true);
  for (const name of SCORES) expect(result[name], name).toBeLessThanOrEqual(puzzle.par[name]);
});

test('every order is in some lesson', () => {
  const words = new Set(book.entries().flatMap((entry) => book.open(entry).lesson.split(/\W+/)));
  expect(ordersOf(mods.library.mode.kinds).flatMap(({ type }) => (words.has(type) ? [] : type))).toEqual([]);
});
