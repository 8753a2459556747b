import { expect, test } from 'vitest';
import { spell } from '../../src/ui/terminal/escapes';
import { kit } from '../../src/ui/terminal/kit';

const HUES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White'];
const COLOURS = HUES.flatMap((hue) => [hue.toLowerCase(), `bright${hue}`, `bg${hue}`, `bgBright${hue}`]);
const PLAIN = ['styleReset', 'bell', 'bold', 'dim', 'inverse', 'underline', ...COLOURS];
const MODES = ['alternateScreenBuffer', 'hideCursor', 'mouseDrag', 'mouseSGR'];
const ARITIES = { moveTo: 2, right: 1, color256: 1, bgColor256: 1, colorRgb: 3, bgColorRgb: 3 };

// With `str`, each of terminal-kit's functions returns its escape and writes nothing.
const { str } = kit;

test('the table of escapes is what terminal-kit spells (vitest --update writes it again)', async () => {
  const template = ([name, arity]) => [name, str[name](...[200, 201, 202].slice(0, arity)).replace(/20(\d)/g, '{$1}')];
  const table = Object.fromEntries([
    ...PLAIN.map((name) => [name, str[name]()]),
    ...MODES.flatMap((name) => [true, false].map((isOn) => [`${name} ${isOn ? 'on' : 'off'}`, str[name](isOn)])),
    ...Object.entries(ARITIES).map(template),
  ]);
  await expect(`${JSON.stringify(table, null, 2)}\n`).toMatchFileSnapshot('../../src/ui/terminal/escapes.json');
});

test.each(Object.entries(ARITIES))('%s is filled in as terminal-kit would', (name, arity) => {
  for (let first = name.endsWith('256') || arity === 3 ? 0 : 1; first < 256; first++) {
    const values = [first, 1 + ((first * 7) % 255), 255 - first].slice(0, arity);
    expect(spell(name, ...values)).toBe(str[name](...values));
  }
});
