import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { BIN, folderWith } from '../support/files';
import { KEYS, Pty } from '../support/Pty';

let game;
afterEach(() => game.close());

describe('the terminal is given back', () => {
  // The shell shows the game's process id first, and the terminal's settings once the game has gone.
  const script = 'sh -c \'echo "pid $$"; exec "$@"\' sh "$@"; echo "status $?"; stty -a; echo done; read line';

  async function endedBy(end, nodeOptions = []) {
    game = new Pty([...nodeOptions, BIN, 'bomber'], { command: ['sh', '-c', script, 'sh', process.execPath] });
    const keyboardModes = game.haveKittyKeyboard();
    await game.shows('Level 1');
    await game.press('p', () => game.text.includes('PAUSED') && keyboardModes.length > 0);
    await end(Number(/pid (\d+)/.exec(game.output)[1]));
    const text = await game.shows(/^done/m);
    const { buffer, modes } = game.screen;
    expect([buffer.active.type, modes.mouseTrackingMode, modes.bracketedPasteMode]).toEqual(['normal', 'none', false]);
    expect(game.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(game.output.lastIndexOf('\x1b[?25l'));
    expect([keyboardModes, modes.sendFocusMode]).toEqual([[], false]);
    expect(text).toMatch(/\sicanon.*\secho\s/s);
    return text;
  }

  test('after quitting', async () => {
    const quit = async () => {
      await game.press(KEYS.escape, 'Resume');
      game.send(KEYS.up, KEYS.enter);
    };
    expect(await endedBy(quit)).toContain('status 0');
  });

  test('after Ctrl-C', async () => {
    expect(await endedBy(() => game.send('\x1b[99;5u'))).toContain('status 0');
  });

  test('after SIGTERM', async () => {
    expect(await endedBy((pid) => process.kill(pid, 'SIGTERM'))).toContain('status 143');
  });

  test('after a crash, whose message can be read', async () => {
    const trap = join(
      folderWith({ 'trap.cjs': "process.on('SIGUSR2', () => { throw new Error('a loose cog'); });" }),
      'trap.cjs',
    );
    expect(await endedBy((pid) => process.kill(pid, 'SIGUSR2'), ['--require', trap])).toMatch(
      /Error: a loose cog.*status 1/s,
    );
  });
});

test("a warning of Node's does not stay on the screen", async () => {
  const trap = "process.on('SIGUSR2', () => process.emitWarning('a loose cog'));";
  game = new Pty([], {
    command: [process.execPath, '--require', join(folderWith({ 'trap.cjs': trap }), 'trap.cjs'), BIN],
  });
  await game.shows('Skirmish');
  game.child.kill('SIGUSR2');
  await game.shows((text) => /loose cog.*Skirmish/s.test(game.output) && !text.includes('loose cog'));
  expect(await game.shows('Skirmish')).not.toContain('loose cog');
});

test('below 80x24 the game says so, and comes back when there is room', async () => {
  game = new Pty(['play'], { columns: 79, rows: 24 });
  await game.shows(/too small: 79x24.*80x24/s);
  game.resize(100, 30);
  await game.shows('Workers 4');
  game.resize(20, 8);
  await game.shows(/too\s+small/);
  game.resize(200, 60);
  await game.shows(/Workers 4.*Tip:[^\n]*$/s);
  expect(game.text.split('\n')).toHaveLength(60);
});

test("a broken file in the player's folder is named on the menu, and the game still starts", async () => {
  game = new Pty([], { env: { COGFRONT_HOME: folderWith({ 'units/bad.yaml': 'hp: [' }) } });
  await game.shows('bad.yaml:1:');
  await game.press([KEYS.enter, KEYS.enter], 'Workers 4');
  expect(game.text).toContain('HQ');
});
