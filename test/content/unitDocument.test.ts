import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { UnitDocument } from '../../src/content/designs/UnitDocument';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Workspace } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { libraryWith } from '../support/scene';

const opened = (text) => new UnitDocument('mine', text, libraryWith());

describe('a unit document', () => {
  const TEXT =
    '# My best unit\nglyph: u\nhp: 60 # not too dear\nmodules:\n  # what moves it\n  - legs\n  - gun # pew\n  - goal = home\n';

  test('keeps comments and order through every kind of edit', () => {
    const unitDocument = opened(TEXT);
    unitDocument.set('hp', 80);
    unitDocument.set('armor', 1);
    unitDocument.choose(1, 'hold', 'calm');
    unitDocument.replace(2, 'calm = health > 50');
    unitDocument.add('drill');
    unitDocument.moveDown(2);
    expect(unitDocument.text).toBe(
      '# My best unit\nglyph: u\nhp: 80 # not too dear\narmor: 1\nmodules:\n  # what moves it\n  - legs\n  - { use: gun, hold: calm } # pew\n  - drill\n  - calm = health > 50\n',
    );
    expect([unitDocument.problems, unitDocument.design.cost]).toEqual([[], 32]);
    while (unitDocument.undo());
    expect(unitDocument.text).toBe(TEXT);
  });

  test('keeps CRLF, and quotes what YAML would misread', () => {
    const unitDocument = opened(TEXT.replaceAll('\n', '\r\n'));
    unitDocument.set('glyph', '#');
    unitDocument.set('name', '1984');
    expect([
      unitDocument.text.includes('glyph: "#"\r\n'),
      /[^\r]\n/.test(unitDocument.text),
      unitDocument.design.name,
    ]).toEqual([true, false, '1984']);
  });

  test('adds to what it extends, and writes the list out only to change what it inherits', () => {
    const unitDocument = opened('extends: soldier\nadd:\n  - drill # mine\n');
    unitDocument.add('crane');
    expect(unitDocument.text).toBe('extends: soldier\nadd:\n  - drill # mine\n  - crane\n');
    unitDocument.remove(1);
    expect(unitDocument.text).toBe('extends: soldier\nmodules:\n  - legs\n  - drill # mine\n  - crane\n');

    const bare = opened('extends: soldier\n');
    bare.add('drill');
    expect(bare.text).toBe('extends: soldier\nadd:\n  - drill\n');
  });

  test('has figures while it has errors, and knows which part each is in', () => {
    const unitDocument = opened('glyph: u\nhp: 100\nmodules: [legs, goal = nowhere, gun]');
    expect([unitDocument.design.speed, [0, 1, 2].map((index) => unitDocument.problemsOf(index).length)]).toEqual([
      2000,
      [0, 1, 0],
    ]);
  });
});

test('a workspace takes in each save, and a broken one leaves the last good version in use', () => {
  const folder = folderWith({
    'units/raider.yaml': 'extends: raider\nhp: 11',
    'modules/wheels.yaml': 'extends: wheels\nspeed: 1',
  });
  const workspace = new Workspace(skirmish, NO_HOME, [folder]);
  const save = (path, text) => {
    writeFileSync(join(folder, path), text);
    const hasChanged = workspace.refresh();
    const { hp, speed } = workspace.mods.library.units.working('raider');
    return [hasChanged, hp, speed, workspace.complaints.length];
  };
  expect(workspace.refresh()).toBe(false);
  expect(save('units/raider.yaml', 'extends: raider\nhp: 120')).toEqual([true, 120, 1000, 0]);
  expect(save('units/raider.yaml', 'extends: raider\nhp: [')).toEqual([true, 120, 1000, 1]);
  expect(save('modules/wheels.yaml', 'extends: wheels\nspeed: fast')).toEqual([true, 120, 1000, 2]);
  expect(save('modules/wheels.yaml', 'extends: wheels\nspeed: 2')).toEqual([true, 120, 2000, 1]);
  rmSync(join(folder, 'units/raider.yaml'));
  expect([workspace.refresh(), workspace.complaints]).toEqual([true, []]);
});
