/** A cell of a frame holds a number: a narrow character's code point, or one of these. */

/** Set in the left cell of a wide character, whose right cell holds WIDE_TAIL. */
export const WIDE = 1 << 24;
/** Set for an emoji or a character with marks, whose width terminals disagree on. The rest is an index in `clusters`. */
export const CLUSTER = 1 << 25;
export const WIDE_TAIL = 1 << 26;

const VALUE = WIDE - 1;
const QUESTION_MARK = 0x3f;
/** Endless chat must not fill the memory. */
const MOST_CLUSTERS = 1 << 16;

const clusters: string[] = [];
const indexes = new Map<string, number>();

export function codeOf(grapheme: string): number {
  if (grapheme === '') return WIDE_TAIL;
  if (/^[^\p{Emoji_Presentation}\p{C}]$/u.test(grapheme)) return grapheme.codePointAt(0) as number;
  if (!indexes.has(grapheme) && clusters.length < MOST_CLUSTERS) indexes.set(grapheme, clusters.push(grapheme) - 1);
  const index = indexes.get(grapheme);
  return index === undefined ? QUESTION_MARK : CLUSTER | index;
}

export const textOf = (code: number): string =>
  code === WIDE_TAIL ? '' : code & CLUSTER ? clusters[code & VALUE] : String.fromCodePoint(code & VALUE);
