import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { faultOf } from '../../src/sim/support/InputError';

const SCRAPS = [
  ...'[]{}:,-#|>&*!"\'()=<\n\t 0189$~^.xé漢\0\x1b',
  ' -> ',
  'while ',
  ' copy ',
  '1e999',
  '-1',
  '99999999999',
  'null',
  '__proto__',
  '- ',
  '  ',
];
const ODD_VALUES = [null, -1, 0, 1, 7, 2 ** 31, 1e300, 0.5, '', 'x', '__proto__', true, [], {}, [[]], [1, 1]];

export const pick = (random, items) => items[random.below(items.length)];

/** The text with a few pieces cut out, put in or doubled. */
export function mangled(text, random) {
  const at = random.below(text.length);
  const piece = pick(random, ['', pick(random, SCRAPS), pick(random, SCRAPS), text.slice(at, at + random.below(30))]);
  const changed = text.slice(0, at) + piece + text.slice(at + random.below(2) * random.below(6));
  return random.below(2) === 0 ? mangled(changed, random) : changed;
}

/** A copy with one value changed, somewhere deep in it. */
export function spoilt(value, random) {
  const keys = value instanceof Object ? Object.keys(value) : [];
  if (keys.length === 0 || random.below(8) === 0) return pick(random, ODD_VALUES);
  const copy = Array.isArray(value) || ArrayBuffer.isView(value) ? value.slice() : { ...value };
  const key = pick(random, keys);
  copy[key] = spoilt(value[key], random);
  return copy;
}

/** Each try must work or give an InputError, and some must do each. */
export function tryMany(count, work) {
  const refused = Array.from({ length: count }, () => faultOf(work)).filter(Boolean).length;
  expect([refused > 0, refused < count]).toEqual([true, true]);
}

/** The same for text, which is as often spoilt as YAML as it is letter by letter. */
export const spoiltYaml = (text, random) =>
  random.below(2) === 0 ? mangled(text, random) : stringify(spoilt(parse(text), random));
