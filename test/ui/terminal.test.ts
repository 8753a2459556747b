import xterm from '@xterm/headless';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { HeldKey } from '../../src/ui/match/HeldKey';
import { PALETTE } from '../../src/ui/terminal/Colour';
import { Draw } from '../../src/ui/terminal/Draw';
import { Input } from '../../src/ui/terminal/Input';
import { BAD, GOLD, NIGHT, PANEL, TEXT } from '../../src/ui/theme';

describe('Input', () => {
  // Each terminal-kit parser adds listeners to the process, and the game makes only one.
  process.setMaxListeners(0);
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  /** Each read is text, bytes, or a pause in milliseconds. */
  function heard(...reads) {
    const events = [];
    const input = new Input({
      takesText: false,
      onKey: (key) => events.push(key),
      onMouse: ({ type, x, y }) => events.push(`${type} ${x},${y}`),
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
    ['a lone Esc, and one with a key behind it', ['\x1b', 40, '\x1bb'], ['ESCAPE', 'ESCAPE', 'b']],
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
      fc.constantFrom('ab', ' ', '◆ ▄', 'x  y'),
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
          expect([cell.getCode(), cell.getBgColor()]).toEqual([code, PALETTE[style >> 8].rgb]);
          if (code !== 0x20) expect(cell.getFgColor()).toBe(PALETTE[style & 0xff].rgb);
        });
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('text stays text', () => {
    let sent = '';
    const draw = new Draw((text) => (sent += text), { colours: 'none', ascii: false, mouse: false });
    draw.begin(9, 1).text(0, 0, '%s^r\x1b\x9b漢\u0301!', TEXT, NIGHT);
    draw.flush();
    expect(sent).toContain('%s^r????!');
  });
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
