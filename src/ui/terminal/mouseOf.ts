import type { Mouse } from './events';

/** Shift, Alt and Ctrl. */
const MODIFIERS = 4 | 8 | 16;
/** Two of the three forms add this to each number, to keep it printable. */
const OFFSET = 32;

/** By xterm's number for the button. In the older forms, 3 is the release of any. */
const TYPES: Readonly<Record<number, Mouse['type']>> = {
  0: 'press',
  2: 'rightPress',
  3: 'release',
  32: 'drag',
  64: 'wheelUp',
  65: 'wheelDown',
  66: 'wheelLeft',
  67: 'wheelRight',
};

/** The button, column and row of a report in the old style's bytes, or in SGR's or rxvt's digits. */
function numbersIn(sequence: string): number[] | undefined {
  if (sequence.startsWith('[M')) {
    // Past column 223 the byte wraps round.
    return [2, 3, 4].map((at) => (sequence.charCodeAt(at) - OFFSET) & 0xff);
  }
  const [, sgr, ...numbers] = /^\[(<?)(\d{1,3});(\d{1,5});(\d{1,5})[Mm]$/.exec(sequence) ?? [];
  if (sgr === undefined) return undefined;
  const [button, x, y] = numbers.map(Number);
  return [sgr ? button : button - OFFSET, x, y];
}

/** `sequence` is what came after Esc. terminal-kit knows neither rxvt's form nor the sideways wheel. */
export function mouseOf(sequence: string): Mouse | undefined {
  const [code, x, y] = numbersIn(sequence) ?? [];
  if (!x || !y) return undefined;
  const button = code & ~MODIFIERS;
  const isRelease = /^\[<.*m$/.test(sequence);
  const type = isRelease ? (button === 0 ? 'release' : undefined) : TYPES[button];
  return type && { type, x: x - 1, y: y - 1, isModified: (code & MODIFIERS) !== 0 };
}
