import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { ContentError } from '../../src/content/checking/Problem';
import { Library } from '../../src/content/Library';
import { checkMap } from '../../src/content/maps/checkMap';
import { checkPack } from '../../src/content/packs/checkPack';
import { codeOf } from '../../src/content/packs/codes';
import { checkSolution } from '../../src/content/puzzles/checkSolution';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Match } from '../../src/modes/Match';
import { hillSetup } from '../../src/modes/skirmish/hillMatch';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { HillFile } from '../../src/net/hill/HillFile';
import { CaseRun } from '../../src/runner/puzzles/CaseRun';
import { Random } from '../../src/sim/Random';
import { planImport } from '../../src/storage/sharing';
import { book, storedFor } from '../puzzles/book';
import { Desk } from '../support/Desk';
import { folderWith, NO_HOME, ROOT } from '../support/files';
import { blocksOf } from '../support/pages';
import { SEEDS } from '../support/seeds';
import { shipped } from '../support/shipped';
import { mangled, pick, spoilt, spoiltYaml, tryMany } from '../support/spoil';

const run = (match, ticks) => Array.from({ length: ticks }, () => match.tick());
const textsIn = (folder, names = /\.yaml$/) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => names.test(name))
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'));

/** A refusal must have its reasons. */
function accepted({ value, problems }) {
  expect(value || problems[0]).toBeDefined();
  if (!value) throw new ContentError(problems);
  return value;
}

const { library } = shipped;
const rules = library.rules();

describe.each(SEEDS)('a spoilt file, of seed %i, is played or refused with a message', (seed) => {
  const random = Random.seeded(seed);
  const oddOf = (texts) => new YamlDraft('odd', 'odd.yaml', spoiltYaml(pick(random, texts), random));
  const fight = (drafts) => {
    const own = new Library(skirmish, library);
    for (const [sort, draft] of drafts) own.add(sort, draft);
    for (const [sort, draft] of drafts) accepted(own[sort].check(draft));
    const units = ['odd', 'light-tank'].map((unit, side) => ({ unit, player: side + 1, at: [[2 + 7 * side, 2]] }));
    const map = { id: 'x', name: 'x', description: '', rows: Array(12).fill('.'.repeat(16)), starts: [], units };
    run(new Match(own.rules(), { map, seats: ['idle', 'idle'], seed }), 40);
  };

  test('a module of any kind', () => {
    const texts = textsIn('modules');
    const unit = new YamlDraft('odd', 'odd.yaml', 'shape: "oooo\\noooo"\nhp: 90\nmodules: [odd]');
    tryMany(250, () =>
      fight([
        ['modules', oddOf(texts)],
        ['units', unit],
      ]),
    );
  });

  test('a unit with blocks, states, queries and orders', () => {
    const pages = ['docs/authoring.md', 'docs/examples.md', 'docs/guide.md'].flatMap((page) => blocksOf(page, 'yaml'));
    const texts = [...pages, ...textsIn('units')].filter((text) => /state \w+:|order \w+\(|\bit\b\)/.test(text));
    tryMany(250, () => fight([['units', oddOf(texts)]]));
  });

  test('a mission', () => {
    const texts = [...blocksOf('docs/missions.md', 'yaml'), ...textsIn('maps', /^(act|tutorial)/)];
    tryMany(80, () => {
      const map = accepted(checkMap(oddOf(texts), library, shipped.mapIds));
      run(new Match(rules, { map, seats: ['human', ...Array(7).fill('idle')], seed }), 30);
    });
  });

  test('a pack', () => {
    const [texts, map] = [textsIn('packs'), shipped.map('scrapyard')];
    tryMany(80, () => {
      const pack = accepted(checkPack(oddOf(texts), library));
      run(new Match(rules, hillSetup(map, [pack, pack])), 30);
    });
  });

  test('a puzzle', () => {
    const texts = textsIn('puzzles');
    tryMany(60, () => {
      const puzzle = book.open({ draft: oddOf(texts), key: 'odd' });
      run(new CaseRun(puzzle, accepted(checkSolution(puzzle, [])).rules, 0), 20);
    });
  });

  test('a solution', () => {
    const puzzle = book.open(book.find('pit-stop'));
    const texts = storedFor(puzzle)
      .right.flatMap(Object.entries)
      .map(([id, fields]) => stringify({ extends: id, ...fields }));
    tryMany(100, () => run(new CaseRun(puzzle, accepted(checkSolution(puzzle, [oddOf(texts)])).rules, 0), 20));
  });

  test('a code, damaged or forged', () => {
    const files = [
      { sort: 'packs', id: 'odd', text: 'opening: [hq, wasp]' },
      { sort: 'units', id: 'wasp', text: 'extends: raider\nadd: [sting]' },
      { sort: 'modules', id: 'sting', text: 'kind: circuit\nlogic: [while enemy order attack(enemy)]' },
    ];
    const forgeries = [
      () => mangled(codeOf(files), random),
      () => codeOf(files.map((file) => (random.below(3) === 0 ? spoilt(file, random) : file) ?? file)),
      () =>
        codeOf(files.map((file) => (random.below(3) === 0 ? { ...file, text: spoiltYaml(file.text, random) } : file))),
    ];
    tryMany(200, () => planImport(shipped, NO_HOME, pick(random, forgeries)()));
  });

  test('a hill', () => {
    const path = join(folderWith(), 'hill.json');
    const entry = { id: 'a', code: 'cog1', author: 'Ann', owner: '', address: '', age: 1 };
    const hill = { format: 1, entries: [entry], waiting: [entry], played: { 'a b': { winner: 1, ticks: 5 } } };
    tryMany(100, () => {
      writeFileSync(path, JSON.stringify(spoilt(hill, random)));
      return new HillFile(path).state;
    });
  });

  const SCORES = { format: 1, scores: [{ name: 'Ann', score: 100, level: 1, date: '2030-01-01', game: 1 }] };
  const PROGRESS = {
    format: 1,
    missions: [
      {
        id: 'act1-cold-start',
        medals: { victory: 2, speed: 1, bonuses: 0 },
        ticks: 9,
        favourite: { id: 'raider', ore: 9 },
      },
    ],
    campaign: { difficulty: 'hard', parts: ['laser'] },
    puzzles: [{ id: 'keep-away', hints: 1, best: { ore: 1, lines: 1, ticks: 1 } }],
  };
  const SETUP = { map: 'crossing', seats: ['human', 'pack'], teams: '', players: 2, seed: 1, packs: ['', 'rush'] };
  const WORK = { name: 'Bee', path: 'units/bee.yaml', digest: '' };
  const json = (value) => () => JSON.stringify(spoilt(value, random));

  test.each([
    ['progress.json', 'Campaign', json(PROGRESS)],
    ['progress.json', 'Puzzles', json(PROGRESS)],
    ['bomber-practice.json', 'Bomber', json(SCORES)],
    ['last-setups.json', 'Skirmish', () => JSON.stringify({ skirmish: spoilt(SETUP, random) })],
    ['settings.yaml', 'Settings', () => spoiltYaml(blocksOf('docs/playing.md', 'yaml')[0], random)],
    [
      'unsaved/units/1.yaml',
      'Workshop',
      () => `# unsaved ${json(WORK)()}\n${spoiltYaml('glyph: b\nhp: 9\nmodules: [wheels]', random)}`,
    ],
  ])('%s, under %s', async (path, label, forge) => {
    const desk = new Desk({ files: { [path]: '' } });
    for (let tries = 0; tries < 12; tries++) {
      writeFileSync(join(desk.home, path), forge());
      await desk.open(label);
      await desk.press('ENTER');
      expect(desk.frame.codes.indexOf(0)).toBe(-1);
      desk.app.closeAbove(desk.app.screens[0]);
    }
  });
});
