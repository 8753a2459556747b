import { expect, test } from 'vitest';
import { DraftTable } from '../../src/content/DraftTable';
import { checkUnit } from '../../src/content/designs/checkUnit';
import { checkMap } from '../../src/content/maps/checkMap';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { logicLengthOf } from '../../src/sim/design/assemble';
import { loadMods } from '../../src/storage/Workspace';
import { cogfront, folderWith } from '../support/files';
import { libraryWith } from '../support/scene';
import { shipped } from '../support/shipped';

const library = libraryWith();
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');
const checked = (side, units) =>
  checkMap(
    new YamlDraft('m', 'm.yaml', `terrain: |\n${`  ${'.'.repeat(side)}\n`.repeat(side)}units:\n${units}`),
    library,
  );
const soldiers = (count) =>
  `  - &a { unit: soldier, player: 1, at: [0, 0] }\n${times(count - 1, (n) => `  - { <<: *a, at: [${(n + 1) % 500}, ${Math.floor((n + 1) / 500)}] }\n`)}`;

test('40,000 aliases are read, and a fault after them is placed', () => {
  expect(checked(500, soldiers(40_000)).value.units.at(-1)).toEqual({ unit: 'soldier', player: 1, at: [[499, 79]] });
  expect(checked(500, `${soldiers(40_000)}  - { <<: *a, player: 9 }`).problems).toMatchObject([
    { line: 40_503, column: 23, message: '"player" must be from 1 to 8, not 9' },
  ]);
});

test('a map has 250,000 units and no more', () => {
  const block = '  - { unit: soldier, player: 1, at: [0, 0], block: [500, 500] }\n';
  expect(checked(500, block).value.units[0].at).toHaveLength(250_000);
  expect(checked(500, block + soldiers(1)).problems[0].message).toContain('250001 units, and the limit is 250000');
});

test.each([
  ['a long list', `  [${'1,'.repeat(250_001)}]`, 'a list has at most 250000 items'],
  ['many fields', times(1001, (n) => `k${n}: 1\n`), 'at most 1000'],
  ['many lines', '\n'.repeat(2_500_000), 'at most 2500000 lines'],
  ['many lists', `  - [${'[],'.repeat(220_000)}]\n`.repeat(6), 'at most 1300000 lists and sets'],
  ['many accents', `  - e${'\u0301\u0323'.repeat(33)}`, 'at most 64 accents'],
  ['deep dashes', '- '.repeat(100_000), 'nest at most 16 deep'],
  ['long text by aliases', `  [&a ${'x'.repeat(100_000)}${', *a'.repeat(1000)}]`, 'over 4000000 values'],
  ['a slip in a long file', `${soldiers(2000)}\t- a`, 'indent with spaces, not tabs'],
  ['a million faults', `  [&a {${times(1000, (n) => `k${n}: 1,`)}}${', *a'.repeat(1000)}]`, '"unit" is missing'],
])('%s', (_, units, message) => {
  expect(checked(8, units).problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
});

test('faults that aliases multiply are not all listed', () => {
  const text = `glyph: u\nhp: 5\nmodules: [&a { use: gun, ${times(200, (n) => `k${n}: 1,`)} }${', *a'.repeat(500)}]`;
  expect(checkUnit(new YamlDraft('u', 'u.yaml', text), library).problems).toHaveLength(200);
});

test.each([
  ['a: &x [1, 2]\nb: 3', ['a', 1], '1:11'],
  ['a:\n  -\n  - # none\n  - &y z', ['a', 2], '4:8'],
  ['a: &x { b: 1 }\nc: { d, <<: [*x], e: 2 }', ['c', 'b'], '1:12'],
  ['a: { d, "e": [[], 2] }', ['a', 'e', 1], '1:19'],
  ['? a\n: 1 # \x1a\n&k b: !odd 2', ['b'], '3:12'],
])('in %j, %j is at %s', (text, path, expected) => {
  const { line, column } = new YamlDraft('', '', text).locate(path);
  expect(`${line}:${column}`).toBe(expected);
});

test('an id is compared with at most 500 others', () => {
  const table = new DraftTable('unit', () => ({ problems: [] }));
  const hints = Array.from({ length: 501 }, (_, n) => {
    table.add({ id: `tank${n}` });
    return n >= 499 ? table.hintFor('tnk1') : [];
  });
  expect(hints.flat()).toEqual(['; did you mean "tank1"?', '']);
});

test('check names the limit of the sort that a loose file is', () => {
  const padding = `# ${'x'.repeat(300_000)}\n`;
  const folder = folderWith({
    'a.yaml': `${padding}terrain: [}`,
    'b.yaml': `${padding}hp: 5`,
    'c.yaml': padding.repeat(60),
  });
  expect(cogfront(['check', folder]).stdout).toMatch(/a.yaml:2:11: .*b.yaml.*limit of 256 kB.*c.yaml.*limit of 16 MB/s);
});

test.each([
  ['units', 'glyph: u\nhp: 10\nmodules: [legs, long]'],
  ['modules', 'extends: long'],
])('many small %s cannot multiply one long circuit, and no shipped unit gives way to them', (sort, yaml) => {
  const home = folderWith({
    'modules/long.yaml': `kind: circuit\nlogic:\n${`  - m1 = ${' '.repeat(994)}1\n`.repeat(32)}`,
    ...Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${sort}/many-${index}.yaml`, yaml])),
  });
  const complaints = loadMods(skirmish, home, []).complaints();
  expect(complaints).toEqual(Array(26).fill(expect.stringMatching(/many-.*over 500000 characters/)));
  expect(
    Math.max(...shipped.library.units.allWorking().map(({ definition }) => logicLengthOf(definition, skirmish))),
  ).toBeLessThan(1000);
});
