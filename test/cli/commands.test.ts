import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cogfront, folderWith, ROOT } from '../support/files';

const MOD = {
  'modules/pea.yaml': 'kind: gun\ndamage: 5\nrange: 2\nreload: 1\ncost: 10',
  'units/pod.yaml':
    'glyph: p\nhp: 12\nsight: 4\nmodules: [pea, close = enemy and distance(enemy) < 3, while close copy enemy -> target]',
  'maps/pods.yaml':
    'terrain: |\n  .....\nunits:\n  - { unit: pod, player: 1, at: [[0, 0], [1, 0]] }\n  - { unit: pod, player: 2, at: [2, 0] }',
};

describe('sim', () => {
  test('prints one JSON value in the agreed form', () => {
    const { status, stdout } = cogfront(['sim', '--map', 'pods', '--mod', folderWith(MOD), '--units', '--json']);
    // Two guns need two volleys, a second apart. The lone one hits its nearest enemy twice.
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      {
        ticks: 21,
        winner: 1,
        hash: expect.stringMatching(/^[0-9a-f]{8}$/),
        msPerTick: { mean: expect.any(Number), p99: expect.any(Number) },
        players: [
          { player: 1, units: 2 },
          { player: 2, units: 0 },
        ],
        units: [
          { id: 1, design: 'pod', player: 1, at: [0, 0], hp: 12, memory: { close: 1 } },
          { id: 2, design: 'pod', player: 1, at: [1, 0], hp: 2, memory: { close: 1 } },
        ],
      },
    ]);
  });

  test('gives the same hash in another process, and stops at --ticks', () => {
    const run = () =>
      JSON.parse(
        cogfront(['sim', '--map', 'scrapyard', '--players', 'normal,hard', '--ticks', '2000', '--json']).stdout,
      );
    const first = run();
    expect([first.ticks, first.winner, first.units, first.hash]).toEqual([2000, null, undefined, run().hash]);
  });

  test('takes a map by its path, with the mod that it lies in', () => {
    expect(cogfront(['sim', '--map', join(folderWith(MOD), 'maps/pods.yaml')]).stdout).toContain('player 1 wins');
  });
});

test("mods load over the player's folder, which loads over the game", () => {
  const env = { COGFRONT_HOME: folderWith({ 'units/raider.yaml': 'extends: raider\nhp: 61\nsight: 3' }) };
  const mod = folderWith({ 'units/raider.yaml': 'extends: raider\nhp: 62' });
  expect(JSON.parse(cogfront(['show', 'raider', '--json', '--mod', mod], { env }).stdout)).toMatchObject({
    name: 'Raider',
    hp: 62,
    sight: 3,
  });
});

test('show prints derived figures and wiring', () => {
  const args = ['show', 'pod', '--mod', folderWith(MOD)];
  // A building's 12 hp cost 1, its sight 2, and the gun 10.
  expect(JSON.parse(cogfront([...args, '--json']).stdout)).toMatchObject({
    cost: 13,
    speed: 0,
    modules: { 0: { id: 'pea', ports: { target: 'target', hold: 0 } } },
  });
  expect(cogfront(args).stdout).toMatch(/13 ore.*target <-> target.*close \(number\)/s);
});

describe('check', () => {
  test('passes the shipped game, and a mod with only a warning', () => {
    expect(cogfront(['check'])).toMatchObject({ status: 0, stdout: expect.stringContaining('no problems') });
    const { status, stdout } = cogfront([
      'check',
      folderWith({ 'units/u.yaml': 'glyph: u\nhp: 1\nmodules: [gaol = home]' }),
    ]);
    expect([status, stdout]).toEqual([0, expect.stringContaining('0 errors, 1 warning')]);
  });

  test('shows the line with a caret, and fails', () => {
    const cwd = folderWith({
      'mod/units/u.yaml': 'glyph: u\nhp: 1\nmodules: [wheals]',
      'mod/maps/m.yaml': 'terrain: |\n  1#\n  #2',
    });
    const { status, stdout } = cogfront(['check', 'mod'], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain(
      'mod/units/u.yaml:3:11: there is no module "wheals"; did you mean "wheels"?\n    modules: [wheals]\n              ^',
    );
    expect(stdout).toContain('mod/maps/m.yaml:1:1: m has no room for HQ near start position 1');
  });
});

describe('mistakes get a message and an exit status, never a stack trace', () => {
  test.each([
    [['sim', '--map', 'crosing'], 1, 'There is no map "crosing"; did you mean "crossing"?'],
    [['sim', '--map', 'no/such.yaml'], 1, 'no/such.yaml:1:1: there is no such file'],
    [['sim', '--map', 'crossing', '--players', 'easy,easy,easy'], 1, 'Crossing is for 2 players, not 3'],
    [['sim', '--map', 'crossing', '--mod', 'nowhere'], 1, 'There is no folder nowhere'],
    [['show', 'tank'], 1, 'did you mean "light-tank"?'],
    [['check', 'nowhere'], 1, 'There is no file or folder nowhere'],
    [['play'], 1, 'needs a terminal'],
    [[], 1, 'needs a terminal'],
    [['sim'], 2, '--map'],
    [['sim', '--map', 'crossing', '--ticks', 'ten'], 2, 'whole number'],
    [['sim', '--map', 'crossing', '--players', 'norml'], 2, 'did you mean "normal"?'],
    [['sim', '--map', 'crossing', '--fast'], 2, 'unknown option'],
    [['chek'], 2, 'did you mean "check"?'],
  ])('%j', (args, status, message) => {
    const result = cogfront(args);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });

  test("a broken mod stops the command, and a broken file in the player's folder does not", () => {
    const folder = folderWith({ 'units/u.yaml': 'glyph: u\nhp: [' });
    const args = ['sim', '--map', 'crossing', '--ticks', '1', '--json'];
    expect(cogfront([...args, '--mod', folder])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('u.yaml:2:'),
    });
    const { status, stdout, stderr } = cogfront(args, { env: { COGFRONT_HOME: folder } });
    expect([status, JSON.parse(stdout).ticks, stderr]).toEqual([0, 1, expect.stringMatching(/u\.yaml:2:.*left out/)]);
  });
});

test('--version and --help', () => {
  expect(cogfront(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
  expect(cogfront(['sim', '--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/--ticks.*--mod/s) });
});

test('missions lists the tutorial, and then the campaign in the order of its chart, whatever a broken one says', () => {
  const idsWith = (files) =>
    JSON.parse(cogfront(['missions', '--json'], { env: { COGFRONT_HOME: folderWith(files) } }).stdout).map(
      ({ id }) => id,
    );
  const ids = idsWith({ 'maps/a.yaml': 'chart: { act: Mine, after: [act3-sign-here] }\nobjectives: []' });
  expect([ids[0], ids[5], ids[28], ids[29]]).toEqual(['tutorial-1', 'act1-cold-start', 'act3-sign-here', 'a']);
  expect(idsWith({ 'maps/a.yaml': 'chart: { after: 5 }\nobjectives: []' })).toHaveLength(ids.length);
});
