import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf, problemsAmong } from '../../src/cli/problemsAmong';
import { LazyCatalogue } from '../../src/content/LazyCatalogue';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { dungeon } from '../../src/modes/dungeon/dungeon';
import { MODES } from '../../src/modes/modes';
import { duel } from '../../src/modes/skirmish/duel';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { digestsOf, filesToCheck } from '../../src/storage/checkedAtBuild';
import { isShipped } from '../../src/storage/folders';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME, ROOT } from '../support/files';

const digests = MODES.flatMap((mode) => digestsOf(loadMods(mode, NO_HOME, [])));
const withMod = (files, mode = skirmish) => loadMods(mode, NO_HOME, [folderWith(files)]);
const sortsChecked = (mods) => [
  ...new Set(filesToCheck(mods, mods.files, digests).flatMap(({ sort, path }) => (isShipped(path) ? sort : []))),
];
const ALL_BUT_PUZZLES = ['modules', 'units', 'maps', 'packs'];

test('the build finds every shipped file sound', () => {
  expect(readFileSync(join(ROOT, 'dist/checkedFiles.txt'), 'utf8').split('\n')).toEqual(digests);
});

test('new files leave the shipped ones unchecked, and the report is that of a full check', () => {
  const mod = folderWith({
    'units/quick.yaml': 'extends: raider\nadd: ["x = team.nobody"]',
    'units/broken.yaml': 'glyph: b\nhp: many',
    'modules/dud.yaml': 'kind: gnu',
    'maps/crossing.yaml': 'terrain: |\n  1#2',
  });
  const everyMods = () => MODES.map((mode) => loadMods(mode, NO_HOME, [mod]));
  expect(everyMods().flatMap(sortsChecked)).toEqual([]);
  const problems = problemsAmong(filesOf(everyMods()), digests);
  expect(new Set(problems.map(({ file }) => file)).size).toBe(4);
  expect(problems).toEqual(problemsAmong(filesOf(everyMods()), []));
});

test.each([
  ['modules/cannon.yaml', 'extends: cannon\npower: -500'],
  ['units/hq.yaml', 'extends: hq\nhp: 5'],
  ['units/guard.yaml', 'extends: turret\nopening: 100'],
  ['modules/goal = home.yaml', 'kind: generator'],
])('%s bears on the shipped files, so they are checked', (path, text) => {
  expect(sortsChecked(withMod({ [path]: text }))).toEqual(ALL_BUT_PUZZLES);
});

test('any new design bears on a mode that draws on them all', () => {
  expect(sortsChecked(withMod({ 'units/dungeon/mouse.yaml': 'extends: rat' }, dungeon))).toContain('units');
});

test.each([
  ['modules/cannon.yaml', [...ALL_BUT_PUZZLES, 'puzzles']],
  ['maps/crossing.yaml', ['maps']],
])('an edit to the shipped %s is noticed', (name, sorts) => {
  const path = join(ROOT, name);
  const edited = new YamlDraft(name.split(/[/.]/)[1], path, `${readFileSync(path, 'utf8')}\n#`);
  expect(sortsChecked(loadMods(skirmish, NO_HOME, [], new Map([[path, edited]])))).toEqual(sorts);
});

test('a duel that loads designs as it needs them ends as one that has them all', () => {
  const founder = 'extends: worker\nadd: [order expand()]';
  const mods = withMod({ 'units/founder.yaml': founder });
  const { library } = mods;
  const lazy = new LazyCatalogue(library);
  for (const ids of [
    ['mothership', 'sapper'],
    ['pirate', 'trapper'],
    ['founder', 'raider'],
  ]) {
    const designs = ids.map((id) => mods.unit(id));
    expect(duel({ mode: skirmish, catalogue: lazy }, designs, 1, 600)).toEqual(duel(library.rules(), designs, 1, 600));
  }
  expect(lazy.designsOf(1, false)).toEqual(library.rules().catalogue.designsOf(1, false));
});
