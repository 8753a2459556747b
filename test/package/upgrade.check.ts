import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterEach, describe, expect, test } from 'vitest';
import { spareTickets } from '../../src/storage/tickets';
import { RELEASE, releaseRoot } from '../bench/release';
import { BIN, cogfront, folderWith, ROOT } from '../support/files';
import { endedAfterEach, Process } from '../support/network';
import { KEYS, Pty } from '../support/Pty';
import { blocksIn, filesOf } from '../support/pages';

const old = releaseRoot();
const own = endedAfterEach(afterEach);
const blocksOf = (page, language) => blocksIn(readFileSync(join(old, `docs/${page}.md`), 'utf8'), language);

describe.skipIf(!old)(`what ${RELEASE} stored opens whole`, () => {
  const oldBin = join(old ?? '', 'dist/cogfront.js');
  const terminal = (bin, home, ...args) =>
    own(new Pty(args, { env: { COGFRONT_HOME: home }, command: [process.execPath, bin] }));
  const printed = (bin, home, ...args) =>
    execFileSync(process.execPath, [bin, ...args], { env: { ...process.env, COGFRONT_HOME: home }, encoding: 'utf8' });
  const storedIn = (home, folder) => readdirSync(join(home, folder)).map((name) => join(home, folder, name));
  async function quit(game) {
    game.send('\x03');
    expect((await game.exited).exitCode).toBe(0);
  }

  test('a match, with its settings, starters, groups and quick save', async () => {
    const home = folderWith(filesOf(blocksOf('playing', 'yaml')));
    for (const sort of ['unit', 'module', 'map']) printed(oldBin, home, 'new', sort, `my-${sort}`);
    const before = terminal(oldBin, home, 'play', '--players', 'human,hard');
    await before.shows('Workers 4');
    before.send('w', 'g', '3', ...Array(4).fill(KEYS.pageUp));
    await before.shows(/0[1-9]:\d\d/);
    await before.press('\x1bOQ', 'PAUSED');
    const [clock] = /\d\d:\d\d/.exec(await before.press('\x1b[15~', 'Saved as'));
    await quit(before);

    expect(printed(BIN, home, 'check')).toContain('no problems');
    for (const file of [...storedIn(home, 'saves'), ...storedIn(home, 'autosaves')]) {
      const [then, now] = [oldBin, BIN].map((bin) => {
        const { ticks, players, units } = JSON.parse(
          printed(bin, home, 'sim', '--load', file, '--ticks', '0', '--units', '--json'),
        );
        return [ticks, players.map(({ ore }) => ore), units.map(({ id, design, hp, at }) => [id, design, hp, at])];
      });
      expect(now).toEqual(then);
    }
    const after = terminal(BIN, home);
    await after.shows('Continue');
    await after.press([KEYS.up, KEYS.up, KEYS.up, KEYS.enter], new RegExp(`PAUSED.*${clock}|${clock}.*PAUSED`, 's'));
    expect(after.text).toMatch(/ 3 +w1/);
    await after.press('\x1bOQ', (text) => !text.includes(clock));
  });

  test("Bomber's scores and replay, at home and in a lobby", async () => {
    const levels = 'kind: level-table\nlevels: [{ field: "1be", bonus: fire }]';
    const [home, lobby] = [0, 1].map(() => folderWith());
    const mod = folderWith({ 'modules/bomber/levels.yaml': levels });
    const server = terminal(oldBin, lobby, 'serve', '--port', '0', '--mod', mod);
    const [, address] = /cogfront join (\S+)/.exec(await server.shows('cogfront join'));
    writeFileSync(join(home, 'settings.yaml'), `name: Ann\nserver: ${address}`);
    const before = terminal(oldBin, home, 'bomber', '--mod', mod);
    await before.shows('Find the exit');
    await before.press(KEYS.right, /Ann +1,000.*Ann +1,000/s);
    await server.close();

    expect(cogfront(['replay', storedIn(home, 'replays')[0], '--verify']).stdout).toContain('player 1 wins');
    writeFileSync(
      join(home, 'settings.yaml'),
      `server: ${await own(new Process(['serve', '--port', 0], lobby)).address()}`,
    );
    const after = terminal(BIN, home);
    await after.shows('More');
    await after.press([KEYS.down, KEYS.down, KEYS.down, KEYS.down, KEYS.enter], 'Bomber');
    const [column, row] = after.find('Bomber');
    await after.press(`\x1b[<0;${column + 1};${row + 1}M`, /High scores.*Ann +1,000.*On 127.*Ann +1,000/s);
  });

  test('a hero', async () => {
    const home = folderWith();
    const before = terminal(oldBin, home, 'dungeon', '--seed', '3');
    await before.shows('Turn 0');
    await before.press(['.', '.', '.'], 'Turn 3');
    await quit(before);
    const after = terminal(BIN, home, 'dungeon');
    await after.shows('Turn 3');
    await after.press('.', 'Turn 4');
  });

  test("a network match, and a guest's ticket", async () => {
    const [hostHome, home] = [folderWith(), folderWith()];
    const host = terminal(oldBin, hostHome, 'host', '--port', '0', '--code', 'word');
    const [, address] = /cogfront join (\S+)/.exec(await host.shows('cogfront join'));
    const guest = terminal(oldBin, home, 'join', address, '--code', 'word');
    await guest.shows('00:01');
    await quit(guest);
    await quit(host);
    expect(spareTickets(home)).toMatchObject([{ url: `ws://${address}/` }]);
    const again = terminal(
      BIN,
      home,
      'host',
      '--port',
      '0',
      '--code',
      'word',
      '--load',
      storedIn(home, 'autosaves')[0],
    );
    const [, next] = /cogfront join (\S+)/.exec(await again.shows('cogfront join'));
    await terminal(BIN, hostHome, 'join', next, '--code', 'word').shows('Workers 4');
  });
});

describe.skipIf(!old)(`the examples in the docs of ${RELEASE}`, () => {
  test.each(['authoring', 'examples', 'guide', 'bomber', 'dungeon'])(
    "the files in %s load from the player's folder, and break nothing that is shipped",
    (page) => {
      const env = { COGFRONT_HOME: folderWith(filesOf(blocksOf(page, 'yaml'))) };
      expect(cogfront(['check'], { env }).stdout).toMatch(/^\d+ files checked: no problems/);
    },
  );

  test('the commands run, and the bots and programs', () => {
    const cwd = folderWith({ 'package.json': '{ "type": "module" }' });
    cpSync(join(old, 'examples'), join(cwd, 'examples'), { recursive: true });
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(ROOT, join(cwd, 'node_modules/cogfront'));
    const options = { cwd, encoding: 'utf8', env: { ...process.env, COGFRONT_HOME: folderWith() } };
    const shell = (script) =>
      execFileSync('sh', ['-ec', `cogfront() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], options);
    const asJavaScript = (text) => transformSync(text, { loader: 'ts' }).code;
    const node = (text) => execFileSync(process.execPath, ['--input-type=module', '-e', asJavaScript(text)], options);

    for (const page of ['guide', 'playing']) shell(blocksOf(page, 'sh').join(''));
    expect(shell(blocksOf('bots', 'sh').join(''))).toMatch(/\(bot\).* [1-9]\d+ built.*bot\.py .* 100\n/s);
    writeFileSync(join(cwd, 'bot.js'), asJavaScript(readFileSync(join(cwd, 'examples/bot.ts'), 'utf8')));
    expect(shell('cogfront sim --map scrapyard --players "cmd:node bot.js,idle"')).toContain('player 1 wins');
    expect(node(blocksOf('authoring', 'js')[0])).toMatch(/^hornet costs \d+; player 1 won/);
    expect(node(blocksOf('bots', 'ts')[0])).toMatch(/^1\d units after a minute/);
  });
});
