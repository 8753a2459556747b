import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { folderWith, ROOT } from '../support/files';
import { KEYS, Pty } from '../support/Pty';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The project as a stranger gets it: nothing built and nothing installed. */
function checkout() {
  const folder = folderWith();
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.git'].includes(basename(path)),
  });
  return folder;
}

let packed;

const SOURCES = {
  'npm pack'() {
    if (packed) return packed;
    const folder = checkout();
    packed = join(folder, run(folder, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
    return packed;
  },
  'a git URL'() {
    const folder = checkout();
    for (const args of ['init -q', 'add -A', '-c user.name=test -c user.email=test@localhost commit -qm test'])
      run(folder, 'git', ...args.split(' '));
    return `git+${decodeURI(pathToFileURL(folder).href)}`;
  },
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => `${path} ${statSync(join(folder, path)).mtimeMs}`);

const PROGRAM = `import { type Bot, loadContent, Match, seatBot, UnitBuilder } from 'cogfront';
const { library, map } = loadContent();
const seed: number = new UnitBuilder(library, 'u').glyph('u').hp(1).build().cost;
const match = new Match(library.rules(), { map: map('crossing'), seats: ['bot', 'easy'], seed });
const bot: Bot = { think: ({ units }) => [{ type: 'stop', units: units.map(({ id }) => id) }] };
seatBot(match, 1, bot);
await match.run(100);
// @ts-expect-error a tick count is a number
const ticks: string = match.game.ticks;
console.log(ticks);`;

test.each(Object.entries(SOURCES))(
  'installed from %s, it plays every mode from anywhere, and is a typed library',
  async (_, source) => {
    const project = folderWith({
      'package.json': '{ "type": "module" }',
      'tsconfig.json': JSON.stringify({
        compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', lib: ['es2023', 'dom'], types: [] },
      }),
      'main.ts': PROGRAM,
    });
    run(project, 'npm', 'install', '--no-audit', '--no-fund', source());
    expect(spawnSync(join(ROOT, 'node_modules/.bin/tsc'), { cwd: project, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(run(project, process.execPath, 'main.js')).toBe('100\n');

    const [home, elsewhere] = [folderWith(), folderWith()];
    const before = filesIn(project);
    const env = { HOME: home, TMPDIR: elsewhere, COGFRONT_HOME: '', XDG_DATA_HOME: '' };
    for (const [args, first, key, then] of [
      [['play'], 'Workers 4', 'p', 'PAUSED'],
      [['bomber'], 'Enemies 3', 'p', 'PAUSED'],
      [['dungeon'], 'Turn 0', '.', 'Turn 1'],
      [['host', '--port', '0', '--players', 'human,easy'], 'Workers 4', KEYS.escape, 'The match goes on'],
    ]) {
      const game = new Pty(args, { env, cwd: elsewhere, command: [join(project, 'node_modules/.bin/cogfront')] });
      await game.shows(first);
      await game.press(key, then);
      game.send('\x03');
      expect((await game.exited).exitCode).toBe(0);
    }
    expect([filesIn(project), filesIn(elsewhere)]).toEqual([before, []]);
    expect(
      filesIn(home).filter((path) => !/^(\.local\/share|Library\/Application Support)\/cogfront\//.test(path)),
    ).toEqual([]);
    expect(filesIn(home).filter((path) => path.includes('.cogfront'))).toHaveLength(4);
  },
);

const OWN_FILES = {
  'packs/meek.yaml': 'name: Meek\nopening: [hq]',
  'runner.yaml': 'extends: runner\nadd:\n  - while distance(enemy) < 5 copy away(enemy) -> goal',
};
const NODES = [
  ['this Node', dirname(process.execPath)],
  ['the newest Node, whose bin folder is COGFRONT_NEWEST_NODE', process.env.COGFRONT_NEWEST_NODE],
];

test.for(NODES.flatMap(([node, bin]) => Object.keys(SOURCES).map((source) => [source, node, bin])))(
  'installed globally from %s on %s, it has no native addon, and plays the campaign and the hill',
  async ([source, , bin], { skip }) => {
    skip(!bin);
    const [prefix, home] = [folderWith(), folderWith(OWN_FILES)];
    const env = { PATH: [join(prefix, 'bin'), bin, process.env.PATH].join(delimiter), COGFRONT_HOME: home };
    const there = (command, ...args) =>
      execFileSync(command, args, { cwd: home, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });
    there('npm', 'install', '--global', '--prefix', prefix, '--allow-git=all', SOURCES[source]());
    expect(readdirSync(join(prefix, 'lib/node_modules/cogfront/node_modules'))).not.toContain('cbor-extract');
    expect(there('cogfront', '--version').trim()).toBe(version);

    const game = new Pty([], { env, cwd: home, command: [join(prefix, 'bin/cogfront')] });
    await game.shows('Campaign');
    await game.press([KEYS.up, KEYS.enter], 'briefing');
    await game.press(KEYS.enter, /difficulty/i);
    await game.press(KEYS.enter, '00:02');
    await game.press(KEYS.escape, 'Resume');
    const [column, row] = game.find('Surrender');
    await game.press(`\x1b[<0;${column + 1};${row + 1}M`, 'There is no way back');
    await game.press([KEYS.down, KEYS.enter], /Defeat/i);
    game.send('\x03');
    expect((await game.exited).exitCode).toBe(0);

    const json = (...args) => JSON.parse(there('cogfront', ...args, '--json'));
    expect(json('hill', 'meek')).toMatchObject({ rank: 13, of: 13, results: { length: 12 } });
    expect(json('missions').filter(({ kind }) => kind === 'mission')).toHaveLength(24);
    expect(json('solve', 'keep-away', 'runner.yaml').passed).toBe(true);
    expect(json('evolve', '--against', 'raider', '--bouts', '60').yaml).toContain('modules');
  },
);
