import { describe, expect, test } from 'vitest';
import { headline } from '../../src/content/checking/Problem';
import { Mods } from '../../src/content/Mods';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { folderWith } from '../support/files';

const PARTS = {
  'modules/legs.yaml': 'kind: engine\nspeed: 2\nthrust: 10\ncost: 5',
  'modules/gun.yaml': 'kind: gun\ndamage: 3\nrange: 2\nreload: 1\npower: -3',
  'modules/shy.yaml':
    'kind: circuit\nports: { within: 3 }\nlogic:\n  - while distance(enemy) < within copy away(enemy) -> goal',
};

function load(...folders) {
  const mods = new Mods(skirmish);
  for (const files of [PARTS, ...folders]) mods.addFolder(folderWith(files), true);
  return mods;
}

/** Each problem as "line:column: message". */
function problemsOf(path, content, others = {}) {
  const mods = load({ [path]: content, ...others });
  return mods
    .problemsOf(mods.files.find((file) => file.path.endsWith(path)))
    .map((problem) => headline(problem).replace(/^.*?\.ya?ml:/, ''));
}

describe('a broken unit is told by line, column, cause and cure', () => {
  test.each([
    ['glyph: u\nhp: 5\narmour: 2', '3:1: unknown field "armour"; did you mean "armor"?'],
    ['glyph: u\nhp: lots', '2:5: "hp" must be a whole number, not "lots"'],
    ['glyph: u\nhp: "60"', '2:5: "hp" must be a whole number, not "60"; take the quotes off'],
    ['glyph: u\nhp: 1e21', '2:5: "hp" must be from 1 to 1000000, not 1e+21'],
    ['glyph: u\nhp: 5\nsight: 2,5', '3:8: "sight" must be a number, not "2,5"; write a fraction with a point'],
    ['glyph: u', '1:1: the field "hp" is missing'],
    ['hp: 5', '1:1: the unit needs a "glyph"'],
    ['glyph: u\nhp: 5\nhp: 6', '3:1: the field "hp" is given twice'],
    ['glyph: u\nhp:5', '2:1: a field is written "name: value", with a space after the colon'],
    ['glyph: u\nhp: 5\nmodules:\n\t- legs', '4:1: indent with spaces, not tabs'],
    ['glyph: u\nhp: 5\nname: Mark: two', '3:7: a value has a second ": " in it'],
    ['glyph: u\nhp: 5\n---\nglyph: v', '3:1: a file holds one unit, module or map'],
    ['', '1:1: the file is empty'],
    ['- glyph: u', '1:1: the file must be a set of "field: value" lines'],
    ['glyph: u\nhp: 5\nmodules: legs', '3:10: "modules" must be a list'],
    ['glyph: u\nhp: 5\nmodules: [legs, gnu]', '3:17: there is no module "gnu"; did you mean "gun"?'],
    ['glyph: u\nhp: 5\nmodules: [{ use: shy, withn: 2 }]', '3:23: unknown port "withn"; did you mean "within"?'],
    ['glyph: u\nhp: 5\nmodules: [{ use: gun, damage: 99 }]', `3:23: a unit cannot change a module's "damage"`],
    ['glyph: u\nhp: 5\nmodules: [{ use: gun, target: 5 }]', '3:31: "target" takes a target'],
    ['glyph: u\nhp: 5\nmodules: [{ use: gun, hold: health < 5 }]', '3:29: a port is wired to a whole number or a cell'],
    ['glyph: u\nhp: 5\nmodules: [{ use: shy, within: limit }]', '3:31: nothing writes the cell "limit"'],
    [
      'glyph: u\nhp: 5\nmodules:\n  - goal = enemy or hoem',
      '4:21: nothing writes the cell "hoem"; did you mean "home"?',
    ],
    ['glyph: u\nhp: 5\nmodules:\n  - "goal = 1 +"', '4:16: expected a number, a cell or "(", but the line ends'],
    [
      'glyph: u\nhp: 5\nmodules:\n  - gaol = enemy',
      '4:5: warning: the cell "gaol" is written and never read; did you mean "goal"?',
    ],
    ['glyph: u\nhp: 5\nmodules: [gun, gun]', '3:1: the modules draw 6 power and only 5 is supplied; add a generator'],
    ['glyph: u\nhp: 5\nmodules: [legs, legs, legs, legs, legs]', '3:1: 5 modules need more than the 4 slots'],
    ['glyph: u\nhp: 5\nmemory: 2\nmodules: [m2 = m2 + 1]', '3:1: the logic needs 3 cells, but memory is 2'],
    ['glyph: u\nhp: 5\nmemory: 2\nmodules: [m1 = a, a = b, b = m1]', '3:1: the logic needs 3 cells, but memory is 2'],
    ['extends: u', '1:10: "u" extends itself, and there is no earlier unit of that id'],
    ['extends: nobody', '1:10: there is no unit "nobody"'],
  ])('%j', (yaml, expected) => {
    expect(problemsOf('units/u.yaml', yaml)).toEqual([expect.stringContaining(expected)]);
  });

  test('every problem comes out in one run', () => {
    const yaml = 'glyph: abc\nhp: -1\ncolour: red\nmodules:\n  - lgs\n  - health = 1\n  - x = (';
    expect(
      problemsOf('units/u.yaml', yaml)
        .map((problem) => problem.split(':')[0])
        .sort(),
    ).toEqual(['1', '2', '3', '5', '6', '7']);
  });

  test('a cycle of extends is spelt out', () => {
    expect(problemsOf('units/a.yaml', 'extends: b', { 'units/b.yaml': 'extends: a' })).toEqual([
      '1:10: "extends" goes round in a cycle: a -> b -> a',
    ]);
  });

  test('a fault in a circuit is placed in its own file', () => {
    expect(problemsOf('modules/c.yaml', 'kind: circuit\nlogic:\n  - a = 1\n  - goal = away(a)')).toEqual([
      expect.stringContaining('4:17: away() needs a target'),
    ]);
  });
});

describe("YAML's traps each get their cause named", () => {
  test.each([...'#~>|!@*&%8-[{'])('glyph: %s', (glyph) => {
    expect(problemsOf('units/u.yaml', `hp: 5\nglyph: ${glyph}\nsight: 3\n`)).toEqual([
      expect.stringMatching(/^2:\d+: .*put it in quotes/),
    ]);
  });

  test.each([
    ['glyph: u\nhp: 5\nmodules: [legs, goal = at(3, 4)]', 'put a line that has a comma in quotes'],
    ['glyph: u\nhp: 5\nmodules:\n  - x = 1\n    - y = x', 'line its "-" up with the one above'],
    ['glyph: u\nhp: 5\nmodules:\n  - legs\n    - gun', 'line each "-" up with the one above'],
    ['hp: 5\nshape: |\n   /\\\n  /__\\\n', 'write "shape: |2"'],
    ['glyph: u\nhp: *life', 'no anchor &life comes before this'],
    ['glyph: u\nhp: 5\nmodules: &all [*all]', '*all is used inside what it stands for'],
    ['glyph: 漢\nhp: 5', 'U+6F22 is a wide, combining or control character'],
    ['glyph: 🚀\nhp: 5', 'U+1F680 is a wide'],
    ['glyph: "\\e"\nhp: 5', 'U+001B is a wide, combining or control character'],
    [Buffer.from('name: Caf\xe9\nglyph: u\nhp: 5', 'latin1'), 'save it again as UTF-8'],
    [Buffer.from('\ufeffglyph: u\nhp: 5', 'utf16le'), 'save it again as UTF-8'],
  ])('%j', (yaml, cause) => {
    expect(problemsOf('units/u.yaml', yaml).join('\n')).toContain(cause);
  });
});

describe('limits', () => {
  const bomb = Array.from(
    { length: 12 },
    (_, n) => `a${n}: &a${n} [${Array(9).fill(n === 0 ? 'x' : `*a${n - 1}`)}]`,
  ).join('\n');
  test.each([
    ['size', `# ${'x'.repeat(300_000)}`, 'over the limit of 256 kB'],
    ['nesting', `modules: ${'['.repeat(20)}${']'.repeat(20)}`, 'nest at most 16 deep'],
    ['deep nesting', `modules: ${'['.repeat(100_000)}`, 'nest at most 16 deep'],
    ['aliases', bomb, 'over 4000000 values'],
    ['logic lines', `glyph: u\nhp: 5\nmodules:\n${'  - a = a\n'.repeat(600)}`, 'at most 512 items'],
    ['footprint', `hp: 5\nshape: ${'x'.repeat(34)}`, 'the shape is 17x1 cells, and the limit is 16x16'],
  ])('%s', (_, yaml, message) => {
    expect(problemsOf('units/u.yaml', yaml)).toEqual([expect.stringContaining(message)]);
  });
});

describe('files as people save them', () => {
  const clean =
    'name: Walker\nshape: |\n  ab\n  cdef\nhp: 50\nmodules:\n  - legs\n  - { use: shy, within: 2 }\n  - goal = home\n';
  const definitionOf = (path, content) => load({ [path]: content }).unit('u').definition;

  test.each([
    ['a byte order mark', 'units/u.yaml', `\ufeff${clean}`],
    ['CRLF', 'units/u.yaml', clean.replaceAll('\n', '\r\n')],
    ['CR alone', 'units/u.yaml', clean.replaceAll('\n', '\r')],
    ['no-break spaces from a web page', 'units/u.yaml', clean.replaceAll(' ', '\u00a0')],
    ['trailing spaces', 'units/u.yaml', clean.replaceAll('\n', '   \n')],
    ['document marks', 'units/u.yaml', `---\n${clean}...\n\n`],
    ['.yml', 'units/u.yml', clean],
    ['a merge', 'units/u.yaml', clean.replace('hp: 50', '<<: &body { hp: 50 }')],
  ])('%s', (_, path, content) => {
    expect(definitionOf(path, content)).toEqual(definitionOf('units/u.yaml', clean));
  });

  test('a Markdown fence that was pasted with the text is named', () => {
    expect(() => definitionOf('units/u.yaml', `\`\`\`yaml\n${clean}\`\`\`\n`)).toThrow(/Markdown/);
  });

  test('short rows of a shape are padded', () => {
    expect(definitionOf('units/u.yaml', clean).shape).toEqual(['ab  ', 'cdef']);
  });

  test('names and cells may be in any alphabet, however the accents are composed', () => {
    const mods = load({
      [`modules/${'écrou'.normalize('NFD')}.yaml`]: 'extends: legs',
      'units/разведчик.yaml': 'glyph: Ж\nhp: 5\nmodules: [écrou, цель = enemy, goal = цель]',
    });
    expect(mods.unit('разведчик').speed).toBe(2000);
  });

  test('an escape in a name never reaches the terminal', () => {
    expect(definitionOf('units/u.yaml', 'name: "a\\e[2Jb\\x9b"\nglyph: u\nhp: 5').name).toBe('a\ufffd[2Jb\ufffd');
  });
});

describe('extends and load order', () => {
  const base = { 'units/u.yaml': 'glyph: u\nhp: 50\nsight: 3\nmodules: [legs]' };
  const partsOf = (design) => design.definition.parts.map(({ module }) => module.id);

  test('a field replaces the whole, and add appends', () => {
    const mods = load(base, {
      'units/v.yaml': 'extends: u\nshape: vvvv\nadd: [gun]',
      'units/w.yaml': 'extends: v\nmodules: [shy]\nadd: [legs]',
    });
    expect([mods.unit('v').hp, mods.unit('v').width, partsOf(mods.unit('v')), partsOf(mods.unit('w'))]).toEqual([
      50,
      2,
      ['legs', 'gun'],
      ['shy', 'legs'],
    ]);
  });

  test('a file that extends its own id starts from the one that it replaces', () => {
    const mods = load(
      base,
      { 'units/u.yaml': 'extends: u\nadd: [gun]', 'modules/legs.yaml': 'extends: legs\nspeed: 3' },
      { 'units/u.yaml': 'extends: u\nhp: 7' },
    );
    expect([mods.unit('u').hp, mods.unit('u').speed, partsOf(mods.unit('u'))]).toEqual([7, 3000, ['legs', 'gun']]);
  });

  test('a broken file that was not asked for is named, and what it would replace stays', () => {
    const mods = load(base);
    mods.addFolder(
      folderWith({ 'units/u.yaml': 'glyph: u\nhp: many\nsigt: 2', 'units/ok.yaml': 'glyph: o\nhp: 1' }),
      false,
    );
    mods.checkRequired();
    expect(mods.complaints()).toEqual([expect.stringMatching(/u\.yaml:2:5: /)]);
    expect(mods.library.rules().catalogue.designs.map(({ id, hp }) => [id, hp])).toEqual([
      ['ok', 1],
      ['u', 50],
    ]);
  });

  test('two files of one id in one folder are an error', () => {
    expect(problemsOf('units/u.yml', 'glyph: u\nhp: 1', base)).toEqual([expect.stringContaining('has the same id')]);
  });
});

describe('maps', () => {
  const unit = { 'units/u.yaml': 'shape: uuuu\nhp: 5\nmodules: [legs]' };
  const terrain = 'terrain: |\n  ....\n  .#..\n';
  test.each([
    [
      'terrain: |\n  ....\n  ..x.',
      '3:5: unknown terrain "x"; use . ground, # rock, ~ water, ^ forest, $ ore, + high ground, % cliff, = ramp, * point, 1-8 start',
    ],
    ['terrain: |\r\n  ....\r\n  ..x.\r\n', '3:5: unknown terrain "x"'],
    ['terrain: |\n  ....\n  ...', '3:6: this row has 3 cells, but the first has 4'],
    [`terrain: |\n  ....\n${'  .*..\n'.repeat(27)}`, '29:4: a map has at most 26 points'],
    ['terrain: |\n\n  ....\n  .**.', '4:5: warning: point B at [2, 1] is within 3 cells of point A'],
    ['terrain: |\n  1.%+\n  ..%*', '3:6: warning: point A at [3, 1] cannot be walked to from start position 1'],
    ['terrain: |\n  1..1', '2:6: there are two start positions for player 1'],
    ['terrain:\n  ....\n  ....', 'the rows have run together; write "terrain: |"'],
    [`terrain: |\n  ${'.'.repeat(1025)}`, 'at most 1024 x 1024'],
    [`${terrain}units:\n  - { unit: v, player: 1, at: [0, 0] }`, '5:13: there is no unit "v"; did you mean "u"?'],
    [`${terrain}units:\n  - { unit: u, player: 9, at: [0, 0] }`, '5:24: "player" must be from 1 to 8, not 9'],
    [
      `${terrain}units:\n  - { unit: u, player: 1, at: [3, 0] }`,
      '"u" at [3, 0] is off the map, whose last cell is [3, 1]',
    ],
    [`${terrain}units:\n  - { unit: u, player: 1, at: [0, 1] }`, 'cannot stand on the rock at [1, 1]'],
    [`${terrain}units:\n  - { unit: u, player: 1, at: [[0, 0], [1, 0]] }`, '5:40: "u" at [1, 0] overlaps another unit'],
    [`${terrain}units:\n  - { unit: u, player: 1, at: [1] }`, '"at" must be a place, [x, y]'],
    [
      `${terrain}units:\n  - { unit: u, player: 1, at: [0, 0], order: { atackMove: [1, 0] } }`,
      'did you mean "attackMove"?',
    ],
  ])('%j', (yaml, expected) => {
    expect(problemsOf('maps/m.yaml', yaml, unit)).toEqual([expect.stringContaining(expected)]);
  });

  test('a map may repeat an anchor many times, and have spaces after its rows', () => {
    const entries = Array.from(
      { length: 300 },
      (_, x) => `  - { <<: ${x === 0 ? '&a { unit: u, player: 1 }' : '*a'}, at: [${2 * x}, 0] }`,
    );
    const map = load({
      ...unit,
      'maps/m.yaml': `terrain: |\n  ${'.'.repeat(600)}  \n\nunits:\n${entries.join('\n')}`,
    }).map('m');
    expect([map.rows.length, map.rows[0].length, map.units.length]).toEqual([1, 600, 300]);
  });
});
