import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../src/content/packs/codes';
import { playHillMatch } from '../../src/modes/skirmish/hillMatch';
import { RemoteHill } from '../../src/net/client/RemoteHill';
import { Hill } from '../../src/net/hill/Hill';
import { HillFile } from '../../src/net/hill/HillFile';
import { LocalHill, shippedResultsPath } from '../../src/net/hill/LocalHill';
import { LobbyHill } from '../../src/net/server/LobbyHill';
import { rulesOf } from '../../src/storage/matches/MatchContent';
import { cogfront, folderWith } from '../support/files';
import { Process } from '../support/network';
import { shipped } from '../support/shipped';

/** Stands in for the threads: a code is "ID STRENGTH", and the stronger wins, or by the rules "reversed" the weaker. */
function lobbyHill(
  path = join(folderWith(), 'hill.json'),
  { version = 'usual', size = 4, wait = async () => {} } = {},
) {
  const matches = {
    version,
    threads: 1,
    close() {},
    setupOf: () => ({ map: { name: 'Map' } }),
    async compile(code) {
      const [id, description] = code.split(' ');
      return version === 'reversed' && id === 'odd' ? 'there is no such module' : { id, name: id, description };
    },
    async play(first, second) {
      await wait();
      return { winner: first.description - second.description > 0 === (version === 'usual') ? 1 : 2, ticks: 1 };
    },
  };
  const hill = new LobbyHill(new Hill(new HillFile(path), matches), size);
  const enter = (code, token = code, address = '127.0.0.1') =>
    hill.challenge({ name: 'Ann', token, code }, address, () => {});
  const ranks = () => hill.standings.rows.map(({ id, age, fault }) => `${id}${fault ? '!' : age}`).join(' ');
  return { hill, path, enter, ranks };
}

describe("a lobby's hill", () => {
  test('drops its lowest, and counts the challenges that each has survived', async () => {
    const { enter, ranks } = lobbyHill();
    for (const code of ['a 3', 'b 2', 'c 5', 'd 4']) await enter(code);
    expect(await enter('e 6')).toMatchObject({ rank: 1, of: 5, stays: true });
    expect(await enter('f 1')).toMatchObject({ rank: 5, of: 5, stays: false });
    expect(ranks()).toBe('e1 c3 d2 a5');
  });

  test('lets only the holder of a token replace its entry, and keeps no token', async () => {
    const { enter, ranks, path } = lobbyHill();
    await enter('a 1', 'a secret of ann');
    await enter('b 2');
    await expect(enter('a 9', 'a secret of bob')).rejects.toThrow("another author's");
    await enter('a 9', 'a secret of ann');
    expect([ranks(), readFileSync(path, 'utf8').includes('secret')]).toEqual(['a0 b1', false]);
  });

  test('keeps the best three of one author, and six of one address or IPv6 network', async () => {
    const { enter, ranks } = lobbyHill(undefined, { size: 20 });
    for (const code of ['a 2', 'b 1', 'c 3', 'd 4']) await enter(code, 'ann', '2001:db8::1');
    expect(ranks()).toBe('d0 c1 a3');
    for (const code of ['e 5', 'f 6', 'g 7']) await enter(code, code, `2001:db8:0:0:${code[2]}::9`);
    await expect(enter('h 8', 'h', '2001:db8::77')).rejects.toThrow('6 packs from one address');
    expect(await enter('h 8', 'h', '2001:db8:1::77')).toMatchObject({ rank: 1 });
  });

  test('has a bounded queue, which it takes up again after a kill', async () => {
    const first = lobbyHill(undefined, { size: 20, wait: () => new Promise(() => {}) });
    await first.enter('a 0');
    for (let index = 1; index <= 7; index++) void first.enter(`w${index} ${index}`);
    await expect(first.enter('again 1', 'w1 1')).rejects.toThrow('waiting already');
    void first.enter('w8 8');
    await expect(first.enter('late 9')).rejects.toThrow('8 challenges waiting');
    while (new HillFile(first.path).state.waiting.length < 8) await sleep(5);
    const second = lobbyHill(first.path, { size: 20 });
    while (new HillFile(first.path).state.waiting.length > 0) await sleep(5);
    expect(second.hill.standings.rows.map(({ id }) => id).join(' ')).toBe('w8 w7 w6 w5 w4 w3 w2 w1 a');
  });

  test('is played again by new rules, and keeps an entry that they break', async () => {
    const { enter, path } = lobbyHill();
    for (const code of ['a 1', 'odd 2', 'c 3']) await enter(code);
    const { hill, ranks } = lobbyHill(path, { version: 'reversed' });
    await hill.last;
    expect([ranks(), hill.standings.unplayed]).toEqual(['a2 c0 odd!', 0]);
  });

  test('is not written over when its file cannot be read', () => {
    const path = join(folderWith(), 'hill.json');
    writeFileSync(path, '{ "format": 2');
    expect(() => lobbyHill(path)).toThrow('left as it is');
  });

  test('is entered, listed and fetched over the network, and gives a match that ends as it says', async () => {
    const server = new Process(['serve', '--port', 0]);
    try {
      const address = await server.address();
      const sitter = codeOf([{ sort: 'packs', id: 'sitter', text: 'opening: [depot]\n' }]);
      const remote = new RemoteHill(folderWith(), address, 'Ann');
      await remote.challenge(sitter, () => {});
      const cheat = codeOf([
        { sort: 'packs', id: 'cheat', text: 'modules: { cannon: { extends: cannon, damage: 99 } }' },
      ]);
      await expect(remote.challenge(cheat, () => {})).rejects.toThrow('can only be circuits');
      const result = await new Process(['hill', 'rush', '--server', address, '--json']).result();
      expect(result).toMatchObject({ rank: 1, of: 2, results: [{ against: 'sitter', wins: 2 }] });
      const { rows, games } = await remote.standings();
      expect([rows.map(({ author }) => author), await remote.codeOf('sitter')]).toEqual([['anonymous', 'Ann'], sitter]);
      const content = await remote.matchOf(games[0].first, games[0].second);
      expect(playHillMatch(rulesOf(content), content.setup).ticks).toBe(games[0].ticks);
    } finally {
      await server.kill();
    }
  });
});

test("a player's hill comes with every match of the shipped packs", async () => {
  expect(Object.keys(JSON.parse(readFileSync(shippedResultsPath(), 'utf8')))).toHaveLength(12 * 11);
  const hill = new LocalHill(folderWith(), []);
  const { rows, unplayed } = await hill.standings();
  await expect(hill.remove('rush')).rejects.toThrow('stays');
  hill.close();
  expect([rows.map(({ id }) => id).sort(), unplayed]).toEqual([shipped.idsOf('packs').sort(), 0]);
});

test("a player's pack with a shipped one's id enters their hill beside it", () => {
  const home = folderWith({ 'packs/rush.yaml': 'name: Meek\nopening: [depot]' });
  const { stdout } = cogfront(['hill', 'rush', '--json'], { env: { COGFRONT_HOME: home } });
  const { rank, of, hill, results } = JSON.parse(stdout);
  expect([rank, of, hill[12].id]).toEqual([13, 13, 'my-rush']);
  expect(results.find(({ against }) => against === 'rush')).toMatchObject({ losses: 2 });
});

test('a pack takes a seat in a hosted game, and another joins it', async () => {
  const host = new Process([
    'host',
    '--port',
    0,
    '--code',
    'a',
    '--players',
    'pack:rush,remote',
    '--ticks',
    200,
    '--speed',
    50,
    '--units',
    '--json',
  ]);
  const guest = new Process(['join', await host.address(), '--code', 'a', '--as', 'pack:ambush', '--json']);
  const [hosted, joined] = await Promise.all([host.result(), guest.result()]);
  expect(joined.hash).toBe(hosted.hash);
  expect(hosted.units).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ design: 'nest', player: 1 }),
      expect.objectContaining({ design: 'bandit', player: 2 }),
    ]),
  );
});
