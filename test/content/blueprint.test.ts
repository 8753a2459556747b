import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Blueprint } from '../../src/content/Blueprint';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Workspace } from '../../src/storage/Workspace';
import { folderWith } from '../support/files';
import { libraryWith } from '../support/scene';

const opened = (text) => new Blueprint('mine', text, libraryWith());

describe('a blueprint', () => {
  const TEXT =
    '# My best unit\nglyph: u\nhp: 60 # not too dear\nmodules:\n  # what moves it\n  - legs\n  - gun # pew\n  - goal = home\n';

  test('keeps comments and order through every kind of edit', () => {
    const blueprint = opened(TEXT);
    blueprint.set('hp', 80);
    blueprint.set('armor', 1);
    blueprint.choose(1, 'hold', 'calm');
    blueprint.replace(2, 'calm = health > 50');
    blueprint.add('drill');
    blueprint.moveDown(2);
    expect(blueprint.text).toBe(
      '# My best unit\nglyph: u\nhp: 80 # not too dear\narmor: 1\nmodules:\n  # what moves it\n  - legs\n  - { use: gun, hold: calm } # pew\n  - drill\n  - calm = health > 50\n',
    );
    expect([blueprint.problems, blueprint.design.cost]).toEqual([[], 32]);
    while (blueprint.undo());
    expect(blueprint.text).toBe(TEXT);
  });

  test('keeps CRLF, and quotes what YAML would misread', () => {
    const blueprint = opened(TEXT.replaceAll('\n', '\r\n'));
    blueprint.set('glyph', '#');
    blueprint.set('name', '1984');
    expect([blueprint.text.includes('glyph: "#"\r\n'), /[^\r]\n/.test(blueprint.text), blueprint.design.name]).toEqual([
      true,
      false,
      '1984',
    ]);
  });

  test('adds to what it extends, and writes the list out only to change what it inherits', () => {
    const blueprint = opened('extends: soldier\nadd:\n  - drill # mine\n');
    blueprint.add('crane');
    expect(blueprint.text).toBe('extends: soldier\nadd:\n  - drill # mine\n  - crane\n');
    blueprint.remove(1);
    expect(blueprint.text).toBe('extends: soldier\nmodules:\n  - legs\n  - drill # mine\n  - crane\n');

    const bare = opened('extends: soldier\n');
    bare.add('drill');
    expect(bare.text).toBe('extends: soldier\nadd:\n  - drill\n');
  });

  test('has figures while it has errors, and knows which part each is in', () => {
    const blueprint = opened('glyph: u\nhp: 100\nmodules: [legs, goal = nowhere, gun]');
    expect([blueprint.design.speed, [0, 1, 2].map((index) => blueprint.problemsOf(index).length)]).toEqual([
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
  const workspace = new Workspace(skirmish, [folder]);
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
