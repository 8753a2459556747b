import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { endedAfterEach, Process } from '../support/network';
import { KEYS, Pty } from '../support/Pty';

const own = endedAfterEach(afterEach);
const terminal = (args, home = folderWith()) =>
  own(new Pty(args, { columns: 80, rows: 24, env: { COGFRONT_HOME: home } }));

const MOD = {
  'units/dungeon/gift.yaml': 'glyph: "[]"\nhp: 1\nmodules: [{ use: loot, chance: 100, items: 1 }]',
  'units/dungeon/ogre.yaml': 'glyph: O\nhp: 1\nmodules: [{ use: creature, attributes: 200 }, passive]',
  'maps/dungeon/cell.yaml': `terrain: |
  ########
  #1.....#
  ########
units:
  - { unit: gift, player: 2, at: [2, 1] }
  - { unit: ogre, player: 2, at: [5, 1] }`,
};

test('alone: every turn is saved, a killed game goes on where it was, and death deletes the save', async () => {
  const home = folderWith(MOD);
  const save = join(home, 'dungeon.cogfront');
  const first = terminal(['dungeon', '--map', 'cell'], home);
  await first.shows('Turn 0');
  await first.press(KEYS.right, 'The gift breaks.');
  await first.press('o', 'nothing more to find');
  await first.press('i', /0 worn, 1 of 20[\s\S]*With it on[\s\S]*10 → 1\d/);
  const [turn] = /Turn \d+/.exec(await first.press(KEYS.enter, '1 worn, 0 of 20'));
  await first.close();

  const second = terminal(['dungeon'], home);
  await second.shows(new RegExp(`${turn} [\\s\\S]*where you left them`));
  await second.press('x', /ogre L1 +standing/);
  await second.press('x', 'In sight');
  await second.press(Array(12).fill(KEYS.right), 'Slain by a level 1 ogre on floor 1');
  expect(existsSync(save)).toBe(false);
});

test('a save that cannot be read is named, and not written over', async () => {
  const home = folderWith();
  writeFileSync(join(home, 'dungeon.cogfront'), 'cogfront 2 99 1\nhalf');
  const game = terminal(['dungeon'], home);
  expect((await game.exited).exitCode).toBe(1);
  expect(game.text.replace(/\n/g, '')).toMatch(/it is cut short\. To begin a new game, move or delete/);
  expect(readFileSync(join(home, 'dungeon.cogfront'), 'utf8')).toContain('half');
});

test('together: two terminals meet in a lobby, and take their turns', async () => {
  const address = await own(new Process(['serve', '--port', 0])).address();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => terminal(['join', address, '--name', name]));
  await ann.shows(/no games here\s+yet/);
  await ann.press(KEYS.enter, 'Dungeon, for two');
  await ann.press([KEYS.down, KEYS.down, KEYS.enter], 'Who may join?');
  await ann.press([KEYS.down, KEYS.enter], 'Ann (you)');
  await bob.shows('Dungeon (dungeon)');
  await bob.press([KEYS.down, KEYS.enter], 'Bob (you)');
  bob.send(KEYS.enter);
  await ann.press(KEYS.enter, 'Your turn');
  await ann.press('.', /Waiting for Bob: \d+ s[\s\S]*2 Bob +20\/20/);
  await bob.shows('Your turn');
  await bob.press('.', /Turn 1 +Your turn/);
  await ann.shows(/Turn 1 +Your turn/);
  await bob.close();
  await ann.shows('Bob has left');
  for (const turn of [2, 3, 4]) await ann.press('.', new RegExp(`Turn ${turn} +Your turn`));
});

test('a turn that is not taken in time is passed', async () => {
  const server = own(
    new Process(['host', '--mode', 'dungeon', '--players', 'remote', '--turn', 1, '--port', 0, '--code', 'word']),
  );
  await terminal(['join', await server.address(), '--code', 'word']).shows(
    /Turn [2-9] +Your turn: [01] s[\s\S]*Time ran out/,
  );
});
