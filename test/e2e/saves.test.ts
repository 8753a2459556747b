import { afterEach, expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { KEYS, Pty } from '../support/Pty';

let game;
afterEach(() => game.close());

test.each([
  ['Ctrl-C', () => game.send('\x03')],
  ['SIGTERM', () => game.child.kill('SIGTERM')],
  ['SIGHUP', () => game.child.kill('SIGHUP')],
  ['a closed terminal', () => game.child.destroy()],
  ['a crash', () => game.child.kill('SIGUSR2')],
])('a match can be continued after %s', async (_, end) => {
  const home = folderWith({ 'crash.cjs': "process.on('SIGUSR2', () => Promise.reject(new Error('a crash')));" });
  const env = { COGFRONT_HOME: home, NODE_OPTIONS: `--require "${home}/crash.cjs"` };
  game = new Pty(['play', '--map', 'lagoon'], { env });
  await game.shows('Workers 4');
  await game.press([KEYS.tab, 'g', '7'], / 7 {2}HQ/);
  end();
  await game.exited;

  game = new Pty([], { env });
  await game.shows('Continue');
  await game.press([KEYS.up, KEYS.up, KEYS.up, KEYS.enter], /Lagoon.*PAUSED.* 7 {2}HQ/s);
});

test('a save that fails on the way out is told of in the shell', async () => {
  game = new Pty(['play'], { env: { COGFRONT_HOME: folderWith({ autosaves: 'a file in the way' }) } });
  await game.shows('Workers 4');
  await game.press('\x03', 'Could not write');
  expect([game.screen.buffer.active.type, (await game.exited).exitCode]).toEqual(['normal', 1]);
});
