import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphemesOf } from '../../src/content/text';
import { whyNotAnId } from '../../src/storage/playerFiles';
import { Settings } from '../../src/storage/Settings';
import { cut, padded, widthOf, wrap } from '../../src/ui/drawing/text';
import { TextField } from '../../src/ui/menus/TextField';
import { textOf } from '../../src/ui/terminal/cellCodes';
import { Frame } from '../../src/ui/terminal/Frame';
import { Desk } from '../support/Desk';

const WIDTHS = {
  a: 1,
  ж: 1,
  漢: 2,
  ｱ: 1,
  한: 2,
  '🙂': 2,
  '👍🏽': 2,
  '👨‍👩‍👧': 2,
  '🇯🇵': 2,
  '❤️': 2,
  '1️⃣': 2,
  'q\u0301': 1,
  น้: 1,
};

test.each(Object.entries(WIDTHS))('%s is one character of %i columns', (text, width) => {
  expect([graphemesOf(text + text), widthOf(text), padded(text, 3)]).toEqual([
    [text, text],
    width,
    text + ' '.repeat(3 - width),
  ]);
});

test('cutting and wrapping go by columns, and keep each character whole', () => {
  expect([cut('漢字漢字', 8), cut('漢字漢字', 6), cut('漢字漢字', 5)]).toEqual(['漢字漢字', '漢字…', '漢字…']);
  expect(wrap('ab 漢字漢字漢 c\nd', 5)).toEqual(['ab', '漢字', '漢字', '漢 c', 'd']);
  const characters = fc.array(fc.constantFrom(' ', ...Object.keys(WIDTHS)), { maxLength: 30 });
  fc.assert(
    fc.property(characters, fc.integer({ min: 2, max: 12 }), (parts, width) => {
      const lines = wrap(parts.join(''), width);
      const inked = (all) => all.filter((part) => part !== ' ');
      expect(inked(lines.flatMap(graphemesOf))).toEqual(inked(parts));
      expect(Math.max(...[...lines, cut(parts.join(''), width)].map(widthOf))).toBeLessThanOrEqual(width);
    }),
    { seed: 1 },
  );
});

test('a field joins what is typed in parts, deletes it whole, and scrolls by columns', () => {
  const field = new TextField();
  for (const key of [...'e\u0301漢字👨‍👩‍👧👍🏽', 'BACKSPACE', 'LEFT', 'x', 'END']) field.onKey(key);
  expect(field.text).toBe('é漢字x👨‍👩‍👧');
  const frame = new Frame(7, 1);
  field.draw(frame, frame);
  expect(Array.from(frame.codes, textOf)).toEqual(['字', '', 'x', '👨‍👩‍👧', '', ' ', ' ']);
});

test('a name of sixteen wide characters is kept and shown', async () => {
  const name = `${'漢字'.repeat(7)}🙂한`;
  const desk = new Desk();
  await desk.open('Settings');
  await desk.open('Name');
  await desk.press(`${[...name].join(' ')} ENTER`);
  expect(new Settings(desk.home).name).toBe(name);
  expect(desk.text).toContain(name);
});

test('a save can be named in any script, but not with a path', () => {
  expect(['漢字 🙂', '👨‍👩‍👧', 'हिन्दी', '❤️-1'].map(whyNotAnId).filter(Boolean)).toEqual([]);
  expect(['', '../漢', '漢/字', '-🙂', '漢 ', 'a\u202eb'].filter((name) => !whyNotAnId(name))).toEqual([]);
});
