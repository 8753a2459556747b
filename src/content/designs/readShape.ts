import { MAX_FOOTPRINT } from '../../sim/design/Design';
import { isNarrow } from '../text';
import type { Inheritance } from './Inheritance';

/** A unit's look as rows of two characters a cell, from whichever of `glyph` and `shape` was given last. */
export function readShape(inheritance: Inheritance): string[] | undefined {
  const { report } = inheritance;
  const source = inheritance.drafts.find(({ fields }) => 'glyph' in fields || 'shape' in fields);
  if (!source) return void report([], 'the unit needs a "glyph", such as "glyph: r", or a "shape"');
  if ('glyph' in source.fields && 'shape' in source.fields)
    return void report(['shape'], 'give a "glyph" or a "shape", not both', 'key');
  const field = 'glyph' in source.fields ? 'glyph' : 'shape';
  const text = source.fields[field];
  if (typeof text !== 'string') return undefined;
  if (text.trim() === '') return void report([field], `"${field}" is empty; if it is >, | or !, put it in quotes`);

  // Spaces at the end of a row cannot be seen, so they do not widen the footprint.
  const rows = text
    .trimEnd()
    .split('\n')
    .map((row) => [...row.trimEnd()]);
  const odd = rows.flat().find((character) => !isNarrow(character));
  if (odd !== undefined) {
    const code = `U+${odd.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    const message = `${code} is a wide, combining or control character; a ${field} takes only those that fill one column`;
    return void report([field], message, { offset: text.indexOf(odd) });
  }
  const width = Math.ceil(rows.reduce((widest, row) => Math.max(widest, row.length), 0) / 2);
  if (field === 'glyph' && (width > 1 || rows.length > 1))
    return void report([field], 'a glyph is one or two characters; use "shape" for a larger unit');
  if (width > MAX_FOOTPRINT || rows.length > MAX_FOOTPRINT)
    return void report(
      [field],
      `the shape is ${width}x${rows.length} cells, and the limit is ${MAX_FOOTPRINT}x${MAX_FOOTPRINT}`,
    );
  return rows.map((row) => row.join('') + ' '.repeat(2 * width - row.length));
}
