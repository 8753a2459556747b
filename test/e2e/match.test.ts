import { afterEach, expect, test } from 'vitest';
import { KEYS, Pty } from '../support/Pty';

let game;
afterEach(() => game.close());

test('a match is won from the main menu by keys alone', async () => {
  game = new Pty([]);
  await game.shows('Skirmish');
  await game.press(KEYS.enter, /Map.*Crossing/);
  await game.press([KEYS.down, KEYS.down, ...Array(5).fill(KEYS.right)], /Player 2.*Idle/);
  await game.press([KEYS.enter, 'p'], 'PAUSED');

  await game.press([KEYS.farRight, KEYS.right, KEYS.down], '· 17,12');
  await game.press(['w', 'b'], /f +Factory/);
  await game.press(['f', KEYS.enter], 'going to build: Factory');
  await game.press([KEYS.pageUp, KEYS.pageUp, KEYS.pageUp, KEYS.pageUp, 'p'], /Factory +idle/);

  await game.press([' ', 'g', '1'], / 1 {2}Factory/);
  await game.press([KEYS.farRight, KEYS.enter, KEYS.home, ' '], '─ HQ ─');
  await game.press('1', '─ Factory ─');
  await game.press('b', /t +Tank/);
  for (let tanks = 1; tanks <= 3; tanks++) {
    await game.shows((text) => Number(/◆ ([\d,]+)/.exec(text)?.[1].replace(',', '')) >= 150);
    await game.press('t', `Army ${tanks}`);
  }

  await game.press('1', 'Group 1 · 4 units');
  await game.press(['n', 'a'], /Victory on Crossing/);
  await game.press(KEYS.enter, 'Play with people');
  game.send('q');
  expect((await game.exited).exitCode).toBe(0);
});

test('a surrender from the pause menu is a defeat, at the smallest size', async () => {
  game = new Pty(['play', '--map', 'scrapyard'], { columns: 80, rows: 24 });
  await game.shows('Workers 4');
  await game.press(KEYS.escape, 'Resume');
  const [column, row] = game.find('Surrender');
  await game.press(`\x1b[<0;${column + 1};${row + 1}M`, 'There is no way back');
  await game.press([KEYS.down, KEYS.enter], 'Defeat on Scrapyard');
  expect(game.text).toContain('player 2 wins');
});
