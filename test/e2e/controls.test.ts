import { afterEach, expect, test } from 'vitest';
import { BIN, folderWith } from '../support/files';
import { KEYS, Pty } from '../support/Pty';

let game;
afterEach(() => game.close());

const YARD = `terrain: |\n${`  ${'.'.repeat(120)}\n`.repeat(60)}units:
  - { unit: light-tank, player: 1, at: [[5, 5], [7, 5]] }
  - { unit: raider, player: 1, at: [5, 9] }
  - { unit: worker, player: 2, at: [110, 55] }`;

async function inYard(options = {}) {
  game = new Pty(['play', '--map', 'yard', '--players', 'human,idle'], {
    ...options,
    env: { COGFRONT_HOME: folderWith({ 'maps/yard.yaml': YARD }), ...options.env },
  });
  await game.shows('Army 3');
}

/** A report from the mouse on a map cell, while the view is at the top left. */
const mouse = (button, x, y, end = 'M') => `\x1b[<${button};${2 * x + 1};${y + 3}${end}`;

test('groups and bookmarks, on a US, a French and a Russian keyboard', async () => {
  await inYard();
  await game.press([' ', ' ', 'g', '1', 'k', '1'], / 1 {2}T2/);
  await game.press([KEYS.farDown, KEYS.left, KEYS.left, ' ', 'п', 'é'], / 2 {2}r1/);
  await game.press(['z', KEYS.right, KEYS.right, KEYS.right, 'z', 'л', '"', '&'], /Group 1 · 2 units.*· 29,10/s);
  await game.press(['j', '1'], '· 7,5');
  await game.press(['о', '3'], '· 29,10');
  await game.press(['2', '2'], /─ Raider ─.*· 5,9/s);
});

test('the mouse selects, drags a box, orders, scrolls and works the minimap and the keys on show', async () => {
  await inYard();
  await game.press([mouse(0, 5, 9), mouse(0, 5, 9, 'm')], /─ Raider ─.*attack-move/s);
  await game.press([mouse(0, 3, 3), mouse(32, 6, 4), mouse(32, 9, 6), mouse(0, 9, 6, 'm')], /2 units.*Tank +×2/s);
  await game.press(mouse(2, 30, 5), 'moving');
  const [column, row] = game.find('hold');
  await game.press(`\x1b[<0;${column + 1};${row + 1}M`, 'holding');
  await game.press(mouse(65, 10, 10), '· 30,8');
  await game.press('\x1b[<0;117;9M', /· 1[01]\d,5\d/);
});

test('stray bytes, broken sequences and pasted text give no orders and hang nothing', async () => {
  await inYard();
  await game.press(['e', KEYS.farRight], /3 units.*· 12,5/s);
  game.send(
    Buffer.from([0x80, 0xbf, 0xfe]),
    // The middle button, in the old style, at column 96.
    Buffer.from([0x1b, 0x5b, 0x4d, 0x21, 0x80, 0x2a]),
    '\x1b[99;9A\x1b[?1;2c',
    '\x1b[200~move and attack\r\x1b[201~',
    'attack them all, says the clipboard',
  );
  await game.press(['\x1b[', 'B'], '· 12,6');
  expect(game.text).toContain('idle: no orders');
});

test('every screen follows a resize, down to the notice and back', async () => {
  game = new Pty([], { columns: 80, rows: 24 });
  const resizes = async (mark) => {
    game.resize(40, 10);
    await game.shows('too small');
    game.resize(150, 50);
    await game.shows((text) => text.includes(mark) && text.split('\n').slice(47).join('').trim() !== '');
  };
  await game.shows('Skirmish');
  await resizes('Skirmish');
  for (const [keys, mark] of [
    [KEYS.enter, 'Player 2'],
    [KEYS.enter, 'Workers'],
    [KEYS.escape, 'Resume'],
    [[KEYS.down, KEYS.enter], 'The aim'],
  ]) {
    await game.press(keys, mark);
    await resizes(mark);
  }
});

test.each([
  ['true colour', { COLORTERM: 'truecolor' }, /\[48;2;/, /\[48;5;/],
  ['256 colours', { TERM: 'tmux-256color' }, /\[48;5;/, /\[48;2;/],
  ['16 colours', { TERM: 'xterm' }, /\[44m/, /\[[34]8;[25];[\d;]+m/],
  ['NO_COLOR', { NO_COLOR: '1' }, /\[7m/, /\[[349]\d(;[\d;]+)?m/],
  ['ASCII', { LC_ALL: 'C' }, /\$ 300/, /\P{ASCII}/u],
])('%s', async (_, env, used, unused) => {
  await inYard({ env });
  expect(game.output).toMatch(used);
  expect(game.output).not.toMatch(unused);
});

test('Ctrl-Z gives the shell back, and fg the match', async () => {
  game = new Pty([], { command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ' } });
  await game.shows('ready>');
  await game.press(`"${process.execPath}" "${BIN}" play\r`, 'Workers');
  await game.press('\x1a', /Stopped.*ready>/s);
  expect(game.screen.buffer.active.type).toBe('normal');
  await game.press('fg\r', 'Workers');
  await game.press(KEYS.farRight, '· 16,11');
  await game.press('\x03', 'ready>');
});
