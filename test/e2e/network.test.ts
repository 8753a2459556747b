import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { readMatch } from '../../src/storage/matches/matchFile';
import { cogfront, folderWith } from '../support/files';
import { endedAfterEach, Process, SlowLine } from '../support/network';
import { KEYS, Pty } from '../support/Pty';

const own = endedAfterEach(afterEach);

const run = (args, home) => own(new Process(args, home));
const terminal = (args, home = folderWith()) =>
  own(new Pty(args, { columns: 100, rows: 30, env: { COGFRONT_HOME: home } }));
const host = (...args) => run(['host', '--port', 0, '--code', 'word', '--json', ...args]);
const bot = (address, level, home, ...args) =>
  run(['join', address, '--code', 'word', '--as', level, '--json', ...args], home);

const ARENA = `terrain: |\n${`  ${'.'.repeat(24)}\n`.repeat(8)}units:
  - { unit: fist, player: 1, at: [2, 3] }
  - { unit: worker, player: 2, at: [9, 3] }`;

test("two terminals play a match to its end, with the host's mod and the guest's own design", async () => {
  const mod = folderWith({ 'maps/ring.yaml': ARENA, 'units/fist.yaml': 'extends: light-tank\nname: Fist' });
  const ann = terminal(['host', '--port', '0', '--mod', mod, '--map', 'ring', '--name', 'Ann']);
  const [, address, code] = /cogfront join (\S+) --code (\w+)/.exec(await ann.shows('cogfront join'));
  const guestHome = folderWith({ 'units/gnat.yaml': 'extends: raider\nname: Gnat' });
  const bob = terminal(['join', address, '--name', 'Bob'], guestHome);
  await bob.shows('needs its join code');
  await bob.press([...code, KEYS.enter], 'Workers 1');
  await bob.press(['/', ...'good luck', KEYS.enter], 'Bob: good luck');
  await ann.shows('Bob: good luck');
  await ann.press(['e', 'n'], 'Enemy Worker');
  await ann.press('a', /Victory on ring/);
  await bob.shows(/Defeat on ring[\s\S]*Player 1 \(Ann\)/);

  const [replay] = readdirSync(join(guestHome, 'replays'));
  expect(JSON.parse(cogfront(['replay', join(guestHome, 'replays', replay), '--json']).stdout).winner).toBe(1);
  const { units, commands } = readMatch(join(guestHome, 'replays', replay));
  expect(units.map(({ id }) => id)).toContain('fist');
  expect(commands.at(0)[1]).toMatchObject({ type: 'define', player: 2, definition: { name: 'Gnat' } });
});

test('a bot on a slow, uneven line that is cut comes back, and ends with the hash of the host', async () => {
  const server = host('--map', 'scrapyard', '--players', 'hard,remote', '--ticks', 2000, '--speed', 20);
  const line = own(new SlowLine(await server.address(), { delayMs: 150, jitterMs: 40 }));
  const guest = bot(await line.listen(), 'hard');
  await guest.says(/from tick 0/);
  await expect.poll(() => line.bytes.up, { timeout: 60_000 }).toBeGreaterThan(1200);
  line.cut();
  await guest.says(/line is cut[\s\S]*as player 2, from tick [1-9]/);
  const [there, here] = [await server.result(), await guest.result()];
  expect([here.ticks, here.hash]).toEqual([2000, there.hash]);
  expect(there.players[1].built).toBeGreaterThan(0);
  expect(guest.stderr).not.toContain('Out of step');
});

test('a stalled client holds nobody up, and one that is killed rejoins after a restart, with no code', async () => {
  const server = host('--map', 'scrapyard', '--players', 'remote,remote', '--speed', 4, '--live-watching');
  const address = await server.address();
  const home = folderWith();
  const victim = bot(address, 'easy', home, '--seat', 2);
  const other = bot(address, 'easy', home, '--seat', 1, '--name', 'Ann');
  await victim.says(/as player 2/);
  victim.child.kill('SIGSTOP');
  const watcher = terminal(['join', address, '--code', 'word', '--watch']);
  await watcher.shows(/00:(0[6-9]|[1-5]\d)/);
  await victim.kill();
  await other.says(/their seat is held/);
  await run(['join', address, '--as', 'easy'], home).says(/as player 2, from tick [1-9]/);
  expect(other.stderr).not.toContain('somewhere else');
});

test('when the host goes, its guest is left with a save that can be hosted again', async () => {
  const first = host('--map', 'scrapyard', '--players', 'normal,remote', '--speed', 10);
  const address = await first.address();
  const guest = bot(address, 'easy');
  await guest.says(/as player 2/);
  await terminal(['join', address, '--code', 'word', '--watch']).shows(/Watching starts in 0(1:[0-4]|0:)|2 min late/);
  await first.kill('SIGTERM');
  expect(await guest.exited).toBe(1);
  const [kept] = readdirSync(join(first.home, 'autosaves'));
  const [, save] = /The host has left\. To go on: cogfront host --load "(.*)"/.exec(guest.stderr);
  const { ticks } = JSON.parse(cogfront(['replay', save, '--json']).stdout);
  expect(readMatch(join(first.home, 'autosaves', kept)).digests).toHaveLength(ticks);

  const second = host('--load', save, '--players', 'normal,remote', '--ticks', 100, '--speed', 50);
  const back = await bot(
    await second.address(),
    `cmd:"${process.execPath}" -e "require('readline').createInterface(process.stdin).on('line', (line) => line.includes('oreCells') && console.log('[]'))"`,
  ).result();
  expect([back.ticks, back.hash]).toEqual([ticks + 100, (await second.result()).hash]);
});

test('with no screen, a host and a guest each keep a replay, and one that cannot ends with status 1', async () => {
  const mod = folderWith({ 'maps/ring.yaml': ARENA.replace('fist', 'light-tank').replace('[9, 3]', '[4, 3]') });
  const server = host('--mod', mod, '--map', 'ring', '--players', 'remote,remote', '--speed', 50);
  const address = await server.address();
  const [guest, unlucky] = [bot(address, 'idle'), bot(address, 'idle', folderWith({ replays: 'not a folder' }))];
  const { hash, winner } = await server.result();
  await guest.result();
  for (const { home } of [server, guest]) {
    const [name] = readdirSync(join(home, 'replays'));
    expect(JSON.parse(cogfront(['replay', join(home, 'replays', name), '--json']).stdout)).toMatchObject({
      hash,
      winner: 1,
    });
  }
  expect([winner, await unlucky.exited, unlucky.stderr]).toEqual([1, 1, expect.stringContaining('replays')]);
});

test('a game is made, joined and started in a lobby by keys', async () => {
  const address = await run(['serve', '--port', 0]).address();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => terminal(['join', address, '--name', name]));
  await ann.shows('no games here yet');
  await ann.press(KEYS.enter, 'Which game?');
  await ann.press(KEYS.enter, 'A friend');
  await ann.press(KEYS.enter, 'Who may join?');
  await ann.press([KEYS.down, KEYS.enter], /Ann \(you\).*not ready/);
  await bob.shows(/1\. Crossing \(skirmish\) +1 free/);
  await bob.press([KEYS.down, KEYS.enter], 'Bob (you)');
  await bob.press(KEYS.enter, /Bob \(you\).* {3}ready/);
  await ann.press(KEYS.enter, 'Workers 4');
  await bob.shows('Workers 4');
  await bob.press('p', 'PAUSED');
  await ann.shows('Bob has paused the match');
});

test.each([
  [['join', 'no such:place', '--as', 'easy'], 1, 'is not an address'],
  [['host', '--players', 'human,human'], 1, 'make the others remote'],
  [['host', '--code', ''], 2, 'plain text of 1 to 64'],
  [['sim', '--map', 'crossing', '--players', 'remote'], 2, '"remote" cannot play here'],
])('%j says what is wrong', (args, status, message) => {
  expect(cogfront(args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
