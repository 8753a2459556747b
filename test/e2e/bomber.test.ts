import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { lobbyScores } from '../../src/net/client/lobbyScores';
import { readMatch } from '../../src/storage/matches/matchFile';
import { matchesIn } from '../../src/storage/matches/matchFolders';
import { levelsFile } from '../support/bomberField';
import { folderWith } from '../support/files';
import { endedAfterEach, Process } from '../support/network';
import { KEYS, Pty } from '../support/Pty';

const own = endedAfterEach(afterEach);

test('a level is cleared by keys, and the score is kept, and verified by the server that the player named', async () => {
  const levels = [
    // The bonus makes the hero safe and the balloon hardly moves, so no key has to come on time.
    { field: '#####\n#b1o#\n#e###', bonus: 'immortal' },
    { field: '#####\n#1.c#\n#E###', bonus: 'fire' },
  ];
  const folder = folderWith({
    'modules/bomber/levels.yaml': levelsFile(levels, { lives: 1 }),
    'units/bomber/balloon.yaml': 'extends: balloon\nmodules: [{ use: prowler, speed: 0.1, points: 100 }]',
  });
  const address = await own(new Process(['serve', '--port', 0, '--mod', folder])).address();
  const home = folderWith({ 'settings.yaml': `name: Ann\nserver: ${address}\nbell: on` });
  const game = own(new Pty(['bomber', '--mod', folder], { columns: 80, rows: 24, env: { COGFRONT_HOME: home } }));
  await game.shows('Level 1 of 2');
  await game.shows('Enemies 1');
  await game.press([' ', KEYS.left], 'Immortal');
  await game.press(KEYS.pageUp, 'Find the exit');
  await game.press(KEYS.down, 'Level cleared');
  await game.shows('Level 2 of 2, with 2 lives');
  game.send(KEYS.pageUp, KEYS.pageUp);
  await game.shows(/Game over on level 2, with 1,100 points[\s\S]*1 +Ann +1,100[\s\S]*On 127[\s\S]*1 +Ann +1,100/);
  expect(game.output).toContain('\x07');
  expect(JSON.parse(readFileSync(join(home, 'bomber-practice.json'))).scores).toMatchObject([
    { name: 'Ann', score: 1100, level: 2 },
  ]);

  const recording = readMatch(matchesIn(home, 'replays')[0].path);
  const moves = { commands: [...recording.commands], start: 0, ticks: recording.digests.length };
  const played = { name: 'Eve', setup: recording.setup, moves };
  await expect(lobbyScores(address, { ...played, score: 99_000 })).rejects.toThrow('which give 1100');
  expect(await lobbyScores(address, { ...played, score: 1100 })).toMatchObject([{ name: 'Ann' }]);
});

test('two play over the network, and there is no bell unless it is asked for', async () => {
  const folder = folderWith({
    'modules/bomber/levels.yaml': levelsFile([{ field: '#######\n#1#2be#\n#######', bonus: 'fire' }]),
  });
  const terminal = (args) => own(new Pty(args, { env: { COGFRONT_HOME: folderWith() } }));
  const ann = terminal(['host', '--mode', 'bomber', '--mod', folder, '--port', '0', '--code', 'word']);
  const [, address] = /cogfront join (\S+)/.exec(await ann.shows('cogfront join'));
  const bob = terminal(['join', address, '--code', 'word']);
  await bob.shows('Find the exit');
  await bob.press(KEYS.right, 'Every level cleared, with 1,000 points');
  await ann.shows('Every level cleared, with 1,000 points');
  expect(ann.output).not.toContain('\x07');
});
