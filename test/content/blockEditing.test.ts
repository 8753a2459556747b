import { expect, test } from 'vitest';
import { endOf, parentOf, siblingOf } from '../../src/content/designs/rows';
import { UnitDocument } from '../../src/content/designs/UnitDocument';
import { indented } from '../../src/modules/logic/lines';
import { Random } from '../../src/sim/Random';
import { libraryWith } from '../support/scene';
import { SEEDS } from '../support/seeds';

const library = libraryWith();
const opened = (text) => new UnitDocument('mine', text, library);
const HEAD = 'glyph: u\nhp: 60\nmodules:\n';
const TEXT = `${HEAD}  - legs
  - state rest: # at first
      # why it leaves
      - while enemy go flee # soon
      - "goal = home"
  # the other
  - state flee:
      - while health < 50:
          - goal = away(enemy) # far
      - else:
          - go rest
`;

test('a line moves out of a block and into another with its comments, and is undone', () => {
  const unitDocument = opened(TEXT);
  unitDocument.moveOut(2);
  expect(unitDocument.text).toContain(
    '  - state rest: # at first\n      - "goal = home"\n  # why it leaves\n  - while enemy go flee # soon\n  # the other\n',
  );
  unitDocument.moveIn(3);
  unitDocument.moveDown(2);
  expect(unitDocument.text).toBe(TEXT);
  unitDocument.setHeader(1, 'state wait');
  unitDocument.insert(6, 1, { 'else while enemy': ['go rest'] });
  expect(unitDocument.text).toBe(
    TEXT.replace('state rest', 'state wait').replace(
      '# far\n',
      '# far\n      - else while enemy:\n          - go rest\n',
    ),
  );
  while (unitDocument.undo());
  expect(unitDocument.text).toBe(TEXT);
});

test('each problem is on its own row, also in a list in brackets and in a module of several lines', () => {
  const marked = (text) => {
    const unitDocument = opened(text);
    return unitDocument.rows.flatMap((_, index) => (unitDocument.problemsOf(index).length > 0 ? index : []));
  };
  expect(marked(TEXT)).toEqual([]);
  expect(marked(TEXT.replace('health', 'helth').replace('= home', '= hom'))).toEqual([3, 5]);
  expect(marked(TEXT.replace('away(', 'awy('))).toEqual([6]);
  expect(marked(`${HEAD}  - legs\n  - while enemy: [goal = home, goal = hom, goal = here]\narmor: -1\n`)).toEqual([3]);
  expect(marked(`${HEAD}  - legs\n  - use: gun\n    hod: 1\n`)).toEqual([1]);
});

test('a move that would drop a comment is refused', () => {
  const text = `${HEAD}  - while enemy: [goal = home]\n  - goal = here # mine\n`;
  const unitDocument = opened(text);
  unitDocument.moveIn(2);
  expect([unitDocument.text, unitDocument.problems[0].message]).toEqual([text, expect.stringContaining('comments')]);
});

test('an alias moves into the block that it stands for', () => {
  const unitDocument = opened(`${HEAD}  - while a: &body\n      - b = 1\n  - if c: *body\n`);
  unitDocument.moveIn(2);
  expect(unitDocument.rows.map(indented)).toEqual(['while a:', '  b = 1', '  if c:', '    b = 1']);
});

const FORMS = {
  dashed: TEXT,
  'with CRLF and no last newline': TEXT.trimEnd().replaceAll('\n', '\r\n'),
  'not indented': 'glyph: u\nhp: 1\nmodules:\n- legs\n- while a:\n  - b = 1 # b\n  - if c:\n    - d = 1\n- e = 1 # e\n',
  'in brackets': 'glyph: u\nhp: 1\nmodules: [legs, { while a: [b = 1, { if c: [d = 1] }] }, e = 1]\n',
  'with bare and empty bodies': `${HEAD}  - while a: b = 1\n  - if c:\n  - while d:\n      while e: f = 1\n  - g = 1\n`,
  'with anchors': `${HEAD}  - while a: &body\n      - b = 1\n      - &line c = 1\n  - if d: *body\n  - *line\n`,
  inherited: 'extends: soldier\nadd:\n  - while a:\n      - b = 1\n  - c = 1\n',
};

test.each(SEEDS.flatMap((seed) => Object.keys(FORMS).map((form) => [form, seed])))(
  'random edits of blocks %s do to the rows what they say, and drop no comment (seed %i)',
  (form, seed) => {
    const random = Random.seeded(seed);
    for (let round = 0; round < 8; round++) {
      const unitDocument = opened(FORMS[form]);
      for (let step = 0; step < 12 && unitDocument.rows.length > 0; step++) {
        const { rows, text } = unitDocument;
        const expected = rows.map(indented);
        const at = random.below(rows.length);
        const { depth, opensBlock, isLogic } = rows[at];
        const [end, above, below] = [endOf(rows, at), siblingOf(rows, at, -1), siblingOf(rows, at, 1)];
        const cutOut = () => expected.splice(at, end - at);
        const [kind, line, margin] = [random.below(7), `m${step} = max(1, 2)`, '  '.repeat(depth)];
        if (kind === 0) {
          cutOut();
          unitDocument.remove(at);
        } else if (kind === 1 && below >= 0) {
          expected.splice(at + endOf(rows, below) - below, 0, ...cutOut());
          unitDocument.moveDown(at);
        } else if (kind === 2 && isLogic && rows[above]?.opensBlock && rows.every((row) => row.depth < 4)) {
          expected.splice(at, 0, ...cutOut().map((row) => `  ${row}`));
          unitDocument.moveIn(at);
        } else if (kind === 3 && depth > 0) {
          expected.splice(endOf(rows, parentOf(rows, at)) - (end - at), 0, ...cutOut().map((row) => row.slice(2)));
          unitDocument.moveOut(at);
        } else if (kind === 4 && opensBlock) {
          expected[at] = `${margin}if max(${step}, 1):`;
          unitDocument.setHeader(at, `if max(${step}, 1)`);
        } else if (kind === 5) {
          expected.splice(end, 0, `${margin}while ${step}:`);
          unitDocument.insert(end - 1, depth, { [`while ${step}`]: [] });
        } else {
          expected.splice(at + 1, 0, margin + (opensBlock ? '  ' : '') + line);
          unitDocument.insert(at, depth + Number(opensBlock), line);
        }
        expect(unitDocument.rows.map(indented), `${kind} at ${at} of\n${text}`).toEqual(expected);
        const comments = (yaml) => (yaml.match(/#.*/g) ?? []).sort();
        if (kind > 0) expect(comments(unitDocument.text)).toEqual(comments(text));
        if (text.includes('\r')) expect(unitDocument.text).not.toMatch(/[^\r]\n/);
      }
    }
  },
);
