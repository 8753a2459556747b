import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { UnitDocument } from '../../src/content/designs/UnitDocument';
import { checkMap } from '../../src/content/maps/checkMap';
import { MapDocument } from '../../src/content/maps/MapDocument';
import { editYaml } from '../../src/content/yaml/editYaml';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Settings } from '../../src/storage/Settings';
import { folderWith } from '../support/files';
import { libraryWith } from '../support/scene';

const library = libraryWith();
const opened = (text) => new UnitDocument('mine', text, library);

const HEADS = [
  'name: 007   # agent\nglyph: u\nhp: 0x3C\nsight: 8.0\n',
  '# top\n\n---\nname: &n \'Twin\'\ndescription: *n\nglyph: "u"\nhp: &h 60 # tough\nsight: *h\n',
  '<<: &body { hp: 60, name: 1e3 }\nshape: | # look\n    ab\n    cd\n\nsight:\n',
  '&k name: !!str 12\n"hp" : 60\ndescription: >-\n  one\n  two\n# between\nglyph: u\n',
  'extends: soldier\nname: a\n  b\ndescription: |+\n  kept\n\n',
];
const LISTS = [
  '',
  'modules: []\n',
  'modules:\n  - legs\n  - &g gun # first\n  - *g\n',
  'modules:\n- &g { use: gun, hold: 1 }\n# second\n- *g\n- { <<: *g, target: enemy }\n-   legs',
  'modules: [ &l legs,*l , {use: gun,hold: 01}, ] # flow\n',
  'modules: [\n    legs, # a\n    "goal = at(3, 4)", # b\n    gun\n  ]\n',
  'modules: &all\n    - &g\n      use: gun # which\n      hold: &one 1\n    - <<: [*g]\n      target: enemy\n    - hold: *one\n      use: gun\nadd: *all\n',
  'add:\n  - &x drill\n  - *x\n  - &x gun\n  - *x\n\n# end\n',
  'modules:\n  - &g gun\nadd: [*g]\n',
  'modules:\n  - &k use: gun\n    hold: 1\n  - >-\n    goal =\n    home\n  - legs\n...\n',
];

test('any edits of a hand-written design change what they say, and nothing else', () => {
  const texts = fc.constantFrom(
    '007',
    'true',
    'a: b',
    '# c',
    "it's",
    'x, y',
    ' pad ',
    '',
    '*g',
    '1_0',
    '漢',
    '<<',
    '~',
  );
  const edit = fc.tuple(fc.nat(6), fc.nat(20), texts);
  const property = (head, list, newline, edits) => {
    const text = (head + list).replaceAll('\n', newline);
    const unitDocument = opened(text);
    const stateOf = ({ items, fields: { modules, add, ...fields } }) =>
      JSON.parse(JSON.stringify({ fields, items: items.map(({ value }) => value) }));
    const { fields, items } = stateOf(unitDocument);
    for (const [kind, number, word] of edits) {
      const at = number % items.length;
      const before = unitDocument.text;
      if (kind === 0) {
        const field = ['name', 'description'][number % 2];
        fields[field] = word;
        unitDocument.set(field, word);
      } else if (kind === 1) {
        const field = ['hp', 'sight', 'armor'][number % 3];
        fields[field] = number + 1;
        unitDocument.set(field, number + 1);
        const newLines = unitDocument.text.split(newline).filter((line) => !before.includes(line));
        expect(newLines.length).toBeLessThanOrEqual(head.includes('&h') ? 2 : 1);
      } else if (kind === 2 || items.length === 0) {
        items.push(word);
        unitDocument.add(word);
      } else if (kind === 3) {
        items.splice(at, 1);
        unitDocument.remove(at);
      } else if (kind === 4 && at + 1 < items.length) {
        items.splice(at, 2, items[at + 1], items[at]);
        unitDocument.moveDown(at);
      } else if (kind === 5) {
        items[at] = word;
        unitDocument.replace(at, word);
      } else {
        const value = number % 2 ? word : undefined;
        const { hold, ...rest } = typeof items[at] === 'string' ? { use: items[at] } : items[at];
        if (value !== undefined) items[at] = { ...rest, hold: value };
        else if (hold !== undefined) items[at] = Object.keys(rest).length > 1 ? rest : rest.use;
        unitDocument.choose(at, 'hold', value);
      }
      expect(unitDocument.problems[0]?.message ?? '').not.toContain('Not changed');
      expect(stateOf(unitDocument)).toEqual({ fields, items });
      // Another reader agrees.
      const { modules, add } = new YamlDraft('', '', unitDocument.text).fields;
      const other = parse(unitDocument.text, { merge: true });
      expect([other.modules, other.add]).toEqual([modules, add]);
    }
    if (edits.every(([kind]) => kind > 1))
      expect(unitDocument.text).toContain(head.trimEnd().replaceAll('\n', newline));
    if (edits.every(([kind]) => [0, 1, 2].includes(kind)))
      for (const comment of text.match(/# \w+/g) ?? []) expect(unitDocument.text).toContain(comment);
    expect(unitDocument.text.replaceAll(newline, '')).not.toMatch(/[\r\n]/);
  };
  const forms = [fc.constantFrom(...HEADS), fc.constantFrom(...LISTS), fc.constantFrom('\n', '\r\n')];
  fc.assert(fc.property(...forms, fc.array(edit, { maxLength: 6 }), property), {
    seed: 16,
    numRuns: 300 * Number(process.env.COGFRONT_FUZZ ?? 1),
  });
});

test.each([
  ['a:  007 # c\nb: 1.50\n', ['b'], 2, 'a:  007 # c\nb: 2\n'],
  ['a: &m on\nb: *m\n', ['a'], 'off', 'a: &m off\nb: on\n'],
  ['a: &m on\nb: *m\n', ['b'], 'off', 'a: &m on\nb: off\n'],
  ['a: &m 007\nb: *m\nc: &n 1\nd: *n\n', ['a'], undefined, 'b: 007\nc: &n 1\nd: *n\n'],
  ['k: {stop: q}   # left\n', ['k', 'go'], ['w', ','], 'k: {stop: q, go: [w, ","]}   # left\n'],
  ['k: # none yet\n', ['k', 'go'], 'w', 'k: # none yet\n  go: w\n'],
  ['k:\n    stop: q\n', ['k', 'stop'], undefined, 'k: {}\n'],
  ['# only\n', ['k', 'go'], 'w', '# only\nk:\n  go: w\n'],
  ['---\n', ['a'], 'w', '---\na: w\n'],
  ['', ['a'], '007', 'a: "007"\n'],
  ["a: 'x' # e\u0301\u00a0\r", ['a'], "it's", "a: 'it''s' # e\u0301\u00a0\r"],
  ['{"a": 1}', ['b'], 'x\ny\n', '{"a": 1, b: "x\\ny\\n"}'],
  ['<<: { a: 1, b: 2 }\nc: 3\n', ['a'], undefined, 'c: 3\nb: 2\n'],
  ['a: | # look\n    x\nb: 1\n', ['a'], 'y\nz\n', 'a: | # look\n  y\n  z\nb: 1\n'],
])('in %j, setting %j to %j', (text, path, value, expected) => {
  expect(editYaml(text, (yaml) => yaml.set(path, value))).toBe(expected);
});

test('an anchored module is removed, and its alias stays a module', () => {
  const unitDocument = opened('name: 007\nglyph: a\nhp: 60\nmodules:\n  - legs\n  - &g gun # first\n  - *g # second\n');
  unitDocument.remove(1);
  expect([unitDocument.text, unitDocument.design.name]).toEqual([
    'name: 007\nglyph: a\nhp: 60\nmodules:\n  - legs\n  - gun # second\n',
    '007',
  ]);
});

test('the settings keep all that was not changed, and a name as it was typed', () => {
  const text = 'name: 007 # bond\nmouse: &m on\nbell: *m\nkeys:   # none yet\n';
  const home = folderWith({ 'settings.yaml': text });
  const settings = new Settings(home);
  settings.choose('mouse', 'off');
  expect([settings.name, settings.choices.bell, readFileSync(settings.path, 'utf8')]).toEqual([
    '007',
    'on',
    'name: 007 # bond\nmouse: &m off\nbell: on\nkeys:   # none yet\n',
  ]);
});

describe('the map editor', () => {
  const fileOf = (indent, side, rest) =>
    `name: 007 # mine\nterrain: |- # ground\n${`${indent}${'.'.repeat(side)}\n`.repeat(side)}${rest}`;
  const mapOf = (text) => checkMap(new YamlDraft('m', 'm.yaml', text), library).value;
  const mapDocumentOf = (text) => new MapDocument(mapOf(text), text);
  const places = (by) => {
    const at = (x, y) => `[${x + by},${y + by}]`;
    return `units:
  - &s {unit: soldier, player: 1, at: &home ${at(1, 1)}} # first
  - { <<: *s, at: [${at(3, 3)}, ${at(3, 5)}], block: [2, 1], order: { move: *home } }
objectives:
  - { text: 1.0, reach: ${at(6, 2)}, units: [{ <<: *s, order: { attackMove: ${at(4, 4)} } }] }
`;
  };

  test('moves every place with the terrain, and undoes that', () => {
    const text = fileOf('    ', 8, places(0));
    const mapDocument = mapDocumentOf(text);
    expect(mapDocument.text).toBe(text);
    mapDocument.remember();
    mapDocument.resize(12, 12);
    expect(mapDocument.text).toBe(fileOf('    ', 12, places(2)));
    mapDocument.undo();
    expect(mapDocument.text).toBe(text);
  });

  test('moves a place, but not a size or a player that shares its anchor', () => {
    const mapDocument = mapDocumentOf(
      fileOf(' ', 8, 'units: [{ unit: soldier, player: &p 2, block: &b [*p, 1], at: *b }]'),
    );
    mapDocument.resize(10, 14);
    expect(mapOf(mapDocument.text).units).toEqual([
      {
        unit: 'soldier',
        player: 2,
        at: [
          [3, 4],
          [4, 4],
        ],
      },
    ]);
  });

  test.each([
    ['units: [{ unit: soldier, player: 1, at: [9, 5], block: [2, 1] }]', 'the soldier at [9, 5]'],
    ['units: [{ unit: soldier, player: 1, at: [5, 5], order: { move: [5, 1] } }]', "the soldier's order at [5, 1]"],
    [
      'units: [{ unit: soldier, player: 1, at: [5, 5] }]\nobjectives: [{ text: a, reach: [0, 4] }]',
      'the objective at [0, 4]',
    ],
    ['units: [{ unit: soldier, player: 1, at: [[2, 2], [9, 9]] }]', undefined],
  ])('names what a smaller map would lose: %s', (rest, lost) => {
    expect(mapDocumentOf(fileOf('  ', 12, rest)).cutOffBy(8, 8, () => undefined)).toBe(lost);
  });

  test.each(['terrain: "..\\n.."\n', '{"terrain": "..\\n.."}', 'terrain: |2\r\n\r\n  ..  \r\n  ..\r\n'])(
    'paints %j',
    (text) => {
      const mapDocument = Object.assign(mapDocumentOf(text), { mirror: 'off', name: '1.0' });
      mapDocument.paint([0, 1], 0, '#');
      expect(mapOf(mapDocument.text)).toMatchObject({ name: '1.0', rows: ['..', '#.'] });
    },
  );
});
