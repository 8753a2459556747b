import xterm from '@xterm/headless';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BAD, GOLD, NIGHT, PANEL, TEXT } from '../../src/ui/drawing/theme';

import { HeldKey } from '../../src/ui/skirmish/HeldKey';
import { PALETTE } from '../../src/ui/terminal/Colour';
import { textOf } from '../../src/ui/terminal/cellCodes';
import { Draw } from '../../src/ui/terminal/Draw';
import { inkOf, paperOf } from '../../src/ui/terminal/Frame';
import { Input } from '../../src/ui/terminal/Input';
import { detectLook } from '../../src/ui/terminal/ProcessTerminal';

describe('Input', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  /** Each read is text, bytes, or a pause in milliseconds. */
  function heard(...reads) {
    const events = [];
    const input = new Input({
      takesText: false,
      onKey: (key) => events.push(key),
      onMouse: ({ type, x, y, isModified }) => events.push(`${type} ${x},${y}${isModified ? '+' : ''}`),
      onPaste: (text) => events.push(`paste ${text}`),
    });
    for (const read of [...reads, 5000]) {
      if (typeof read === 'number') vi.advanceTimersByTime(read);
      else input.feed(Buffer.from(read));
    }
    return events;
  }

  test.each([
    ['keys in one read', ['a\r\x1b[A\x1b[1;2C\t'], ['a', 'ENTER', 'UP', 'SHIFT_RIGHT', 'TAB']],
    ['a lone Esc, and one with a key behind it', ['\x1b', 40, '\x1b', 5, 'b'], ['ESCAPE', 'ESCAPE', 'b']],
    ['Esc twice in one read', ['\x1b\x1b'], ['ESCAPE', 'ESCAPE']],
    ['Alt with a character', ['\x1bb\x1b1\x1bф\x1b\r\x1b\x7f\x1b]', 'a'], ['a']],
    ['Alt with what begins a sequence', ['\x1b[', 150, 'a', '\x1bO', 150, 'b'], ['a', 'b']],
    ["Alt with an arrow, in xterm's way and rxvt's", ['\x1b[1;3A\x1b\x1b[A'], ['ALT_UP', 'ALT_UP']],
    ['[ after Esc', ['\x1b', 100, '[', 100, 'p'], ['ESCAPE', '[', 'p']],
    ['[ right after Esc', ['\x1b', 10, '[', 150, 'p'], ['ESCAPE', '[', 'p']],
    ['[ and a key in one read after Esc', ['\x1b', 100, '[p'], ['ESCAPE', '[', 'p']],
    ["rxvt's Shift+Home, and a key behind it", ['\x1b[7$a'], ['SHIFT_HOME', 'a']],
    ['a reply that terminal-kit would wait for the end of', ['\x1b]52;c;a\x01b', 'c'], ['b', 'c']],
    [
      'the mouse with Shift, Alt and Ctrl, and the sideways wheel',
      ['\x1b[<4;1;1M\x1b[<10;1;1M\x1b[<16;1;1m\x1b[<66;1;1M\x1b[<67;1;1M\x1b[<2;1;1m\x1b[<34;1;1M'],
      ['press 0,0+', 'rightPress 0,0+', 'release 0,0+', 'wheelLeft 0,0', 'wheelRight 0,0'],
    ],
    ["rxvt's mouse", ['\x1b[32;300;3M\x1b[64;301;3M\x1b[35;301;3M'], ['press 299,2', 'drag 300,2', 'release 300,2']],
    ['a paste of wide characters', ['\x1b[200~漢', [0xf0, 0x9f], [0x99, 0x82], '\x1b[201~'], ['paste 漢🙂']],
    ['a flood of one key', ['a'.repeat(60_000)], []],
    ['a sequence in pieces', ['\x1b', 5, '[1;', 200, '2A'], ['SHIFT_UP']],
    ['a sequence that comes late after its Esc', ['\x1b', 100, '[A'], ['ESCAPE', 'UP']],
    ['a letter in pieces', [[0xd1], [0x84]], ['ф']],
    ['stray bytes', [[0x80], [0xbf, 0x61], 'b'], ['b']],
    ['unknown and broken sequences', ['\x1b[99;99za\x1b[1;\x1b[B\x1b]11;rgb:a/b/c\x07s'], ['a', 'DOWN', 's']],
    ['a control key that terminal-kit does not know', ['\x1cab'], ['a', 'b']],
    [
      'the mouse',
      ['\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m\x1b[<2;1;1M\x1b[<65;1;1M'],
      ['press 4,2', 'drag 5,2', 'release 5,2', 'rightPress 0,0', 'wheelDown 0,0'],
    ],
    ['a marked paste in pieces', ['\x1b[200~ea', '\rs\x1b[2', '01~m'], ['paste ea\rs', 'm']],
    ['a paste that never ends', ['\x1b[200~ea', 1000, 'm'], ['paste ea', 'm']],
    ['an unmarked paste', ['select the army and attack'], []],
  ])('%s', (_, reads, expected) => {
    expect(heard(...reads)).toEqual(expected);
  });

  test('an old-style mouse report works at each column that a byte can name, whole or byte by byte', () => {
    for (let x = 0; x < 255; x++) {
      const bytes = [0x1b, 0x5b, 0x4d, 0x20, (33 + x) & 0xff, 0xc3, 0x61];
      for (const reads of [[bytes], bytes.map((byte) => [byte])])
        expect(heard(...reads)).toEqual([`press ${x},162`, 'a']);
    }
  });

  test('after any bytes at all, keys work again', () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\x1b\x1b[[<;20~MO')));
    fc.assert(
      fc.property(fc.array(fc.array(byte, { maxLength: 12 }), { maxLength: 5 }), (reads) => {
        expect(heard(...reads, 2000, 'x', 2000, 'y').at(-1)).toBe('y');
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('Draw', () => {
  test('whatever is drawn, the terminal ends up showing it, and a repeated frame sends nothing', async () => {
    const [width, height] = [12, 5];
    const stroke = fc.tuple(
      fc.nat(width),
      fc.nat(height),
      fc.constantFrom('ab', ' ', '◆ ▄', 'x  y', '漢', 'a漢字b', 'q\u0301x', 'か\u3099'),
      fc.constantFrom(TEXT, GOLD),
      fc.constantFrom(PANEL, BAD),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1, maxLength: 4 }), async (frames) => {
        let sent = '';
        const draw = new Draw((text) => (sent += text), { colours: 'truecolor', ascii: false, mouse: false });
        const paint = (strokes) => {
          const frame = draw.begin(width, height);
          frame.fill(frame, NIGHT);
          for (const args of strokes) frame.text(...args);
          draw.flush();
        };
        frames.forEach(paint);
        const all = sent;
        paint(frames.at(-1));
        expect(sent).toBe(all);

        const screen = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
        await new Promise((resolve) => screen.write(sent, resolve));
        draw.frame.codes.forEach((code, index) => {
          const cell = screen.buffer.active.getLine(Math.floor(index / width)).getCell(index % width);
          const style = draw.frame.styles[index];
          expect([cell.getChars(), cell.getBgColor()]).toEqual([textOf(code), PALETTE[paperOf(style)].rgb]);
          if (code !== 0x20) expect(cell.getFgColor()).toBe(PALETTE[inkOf(style)].rgb);
        });
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('an emoji that the terminal measures otherwise moves and spoils nothing else, and a frame comes as one', async () => {
    let sent = '';
    const draw = new Draw((text) => (sent += text), { colours: '256', ascii: false, mouse: false });
    draw.enterScreen();
    const start = sent.length;
    for (const text of ['abcdefgh', '👨‍👩‍👧‍👦cde🙂h']) {
      draw.begin(8, 1).text(0, 0, text, TEXT, NIGHT);
      draw.flush();
    }
    const screen = new xterm.Terminal({ cols: 8, rows: 1, allowProposedApi: true });
    await new Promise((resolve) => screen.write(sent, resolve));
    expect(screen.buffer.active.getLine(0).translateToString(false, 2)).toBe('cde🙂 h');
    expect(sent.slice(start).replaceAll('\x1b', 'E')).toMatch(/^(E\[\?2026h[^?]+E\[\?2026l){2}$/);
  });

  test('text stays text', () => {
    let sent = '';
    const draw = new Draw((text) => (sent += text), { colours: 'none', ascii: false, mouse: false });
    draw.begin(9, 1).text(0, 0, '%s^r\x1b\x9b\u202e\ud800!', TEXT, NIGHT);
    draw.flush();
    expect(sent).toContain('%s^r????!');
  });
});

test.each([
  ...['alacritty', 'foot', 'wezterm', 'tmux-direct', 'xterm-kitty', 'xterm-ghostty'].map((TERM) => [
    { TERM },
    'truecolor',
  ]),
  ...['xterm-256color', 'putty-256color', 'rxvt-unicode-256color', 'nsterm'].map((TERM) => [{ TERM }, '256']),
  ...['linux', 'xterm', 'putty', 'rxvt', 'tmux', 'st'].map((TERM) => [{ TERM }, '16']),
  [{ TERM: 'tmux-256color', TMUX: 'yes', COLORTERM: 'truecolor', CI: '1' }, 'truecolor'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor', FORCE_COLOR: '1' }, 'truecolor'],
  [{ TERM: 'xterm', FORCE_COLOR: '2' }, '256'],
  [{ TERM: 'foot', FORCE_COLOR: '0' }, 'none'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'vt220' }, 'none'],
])('%o has colours: %s', (env, colours) => {
  expect(detectLook(env).colours).toBe(colours);
});

test('an arrow goes faster when it is held, but not when it is tapped quickly', () => {
  const strides = (gaps) => {
    const held = new HeldKey();
    const times = gaps.reduce((all, gap) => all.concat(all.at(-1) + gap), [0]);
    return times.map((now) => held.strideOf('UP', now)).join('');
  };
  expect(strides([400, ...Array(14).fill(33)])).toBe('1111111222222333');
  expect(strides(Array(15).fill(33))).toBe('1'.repeat(16));
  expect(strides(Array(15).fill(110))).toBe('1'.repeat(16));
});
