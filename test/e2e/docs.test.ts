import { afterEach, expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { endedAfterEach } from '../support/network';
import { Pty } from '../support/Pty';
import { blocksOf, filesOf } from '../support/pages';

const own = endedAfterEach(afterEach);

const commandsOf = (page) => blocksOf(page, 'sh').join('').trim().split('\n');

/** A server stays on loopback, and takes any free port. */
function typed(command, files = {}) {
  const args = command.replace('0.0.0.0', '127.0.0.1').split(' ').slice(1);
  const port = ['host', 'serve'].includes(args[0]) ? ['--port', '0'] : [];
  return own(new Pty([...args, ...port], { columns: 80, rows: 24, env: { COGFRONT_HOME: folderWith(files) } }));
}

test("the network page's commands start a match and a lobby", async () => {
  const [host, join, serve] = commandsOf('docs/network.md');
  const [, address] = /cogfront join (\S+)/.exec(await typed(host).shows('cogfront join'));
  await typed(join.replace(/[\d.]+:7460/, address)).shows('Workers');
  expect(await typed(serve).shows('cogfront join')).toContain('127.0.0.1');
});

test("Bomber's page starts its own levels, for one player and for two", async () => {
  const files = filesOf(blocksOf('docs/bomber.md', 'yaml'));
  const games = commandsOf('docs/bomber.md').map((command) => typed(command, files));
  for (const game of games) expect(await game.shows(/Enemies 1\b/)).toContain('Score');
});

test("the Dungeon's page starts each of its games, and its own floor", async () => {
  const files = filesOf(blocksOf('docs/dungeon.md', 'yaml'));
  const [alone, crypt, host] = commandsOf('docs/dungeon.md');
  const games = [alone, crypt, 'cogfront dungeon --map den'].map((command) => typed(command, files));
  for (const game of games) await game.shows('You enter the dungeon');
  expect(await typed(host).shows('cogfront join')).toContain('--code');
});
