import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MODULE_KINDS } from '../../src/modules/moduleKinds';
import { moduleStarter } from '../../src/storage/starters';
import { cogfront, folderWith } from '../support/files';
import { shipped } from '../support/shipped';

test('new writes starters that pass check, point at a schema, and never replace a file', () => {
  const home = folderWith();
  const run = (...args) => cogfront(args, { env: { COGFRONT_HOME: home } });
  for (const args of [
    ['unit', 'Жук 2'],
    ['module', 'zap'],
    ['module', 'shy', '--kind', 'circuit'],
    ['map', 'pond'],
  ])
    expect(run('new', ...args).status).toBe(0);
  expect(run('check', home).stdout).toBe('4 files checked: no problems\n');
  expect(run('sim', '--map', 'pond', '--players', 'normal,idle').stdout).toContain('player 1 wins');

  const path = join(home, 'units/Жук 2.yaml');
  const text = readFileSync(path, 'utf8');
  expect(existsSync(join(dirname(path), /\$schema=(\S+)/.exec(text)[1]))).toBe(true);
  for (const [name, reason] of [
    ['Жук 2', 'is there already'],
    ['raider', 'The game has a unit'],
    ['../out', 'will not do'],
  ])
    expect(run('new', 'unit', name)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  expect([readFileSync(path, 'utf8'), run('new', 'thing', 'x').status]).toEqual([text, 2]);
});

test('the starter of every kind of module is valid', () => {
  const examples = shipped.library.modules.allWorking();
  const starters = MODULE_KINDS.filter(({ isLogic }) => !isLogic).map((kind) => [
    `modules/my-${kind.name}.yaml`,
    moduleStarter('mine', kind, examples.find((module) => module.kind === kind).definition.figures),
  ]);
  expect(cogfront(['check', folderWith(Object.fromEntries(starters))]).stdout).toContain('no problems');
});

test('duel says who wins, by how much and at what cost, even between two versions of one file', () => {
  const [weak, strong] = [0, 1].map((armor) =>
    join(
      folderWith({
        'u.yaml': `name: V${armor}\nglyph: u\nhp: 60\narmor: ${4 * armor}\nmodules: [treads, machine-gun]`,
      }),
      'u.yaml',
    ),
  );
  expect(cogfront(['duel', weak, strong, '--seeds', '2']).stdout).toMatch(
    /^V1 beats V0 2 to 0.*\n.*V0 for \d+ ore: 0 survive.*\(100%\) is lost\n/,
  );
  const { sides, bouts } = JSON.parse(cogfront(['duel', 'raider', 'light-tank', '--seeds', '3', '--json']).stdout);
  expect([bouts.length, sides[1].wins, Math.abs(sides[0].cost / sides[1].cost - 1) < 0.03]).toEqual([3, 3, true]);
});
