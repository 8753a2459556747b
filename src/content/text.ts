import { eastAsianWidth } from 'get-east-asian-width';

const narrowness = new Map<number, boolean>();

/** Whether a character fills exactly one column of any terminal, as a map's glyph must. */
export function isNarrow(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x7f) return code >= 0x20;
  let answer = narrowness.get(code);
  if (answer === undefined) {
    answer =
      eastAsianWidth(code) === 1 && !/[\p{C}\p{M}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u1160-\u11ff]/u.test(character);
    narrowness.set(code, answer);
  }
  return answer;
}

/** What a terminal would obey and not show. */
export const CONTROL = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/**
 * A flag, or a character with all that takes no column after it: marks, skin tones, joined emoji and Hangul's vowels.
 * Intl.Segmenter would also join what terminals set in columns of their own, such as Indic vowel signs.
 */
const GRAPHEME =
  /\p{RI}{2}|.(?:(?<=\p{ExtPict}|\p{EMod}|\ufe0f)\u200d\p{ExtPict}|(?<=\p{EBase})\p{EMod}|(?!\xad)[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff])*/gsu;

/** The characters of a text as a reader counts them. */
export const graphemesOf = (text: string): string[] => text.match(GRAPHEME) ?? [];

/** What stands in each column that a text fills. The second column of a wide character is empty, and a control is `?`. */
export function columnsOf(text: string): string[] {
  const characters = [...text];
  if (characters.every(isNarrow)) return characters;
  return graphemesOf(text.replace(CONTROL, '?')).flatMap((grapheme) => {
    if (/^[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u.test(grapheme)) return grapheme[0] === '\xad' ? '-' : ` ${grapheme}`;
    const isEmoji = /^\p{Emoji_Presentation}|^\p{Emoji}(\ufe0f|\p{EMod})/u.test(grapheme);
    return isEmoji || eastAsianWidth(grapheme.codePointAt(0) as number) === 2 ? [grapheme, ''] : grapheme;
  });
}

export const widthOf = (text: string): number => columnsOf(text).length;

/** As `padEnd`, but by columns. */
export const padded = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - widthOf(text)));

/** Limits on names and chat count code points, as their schemas do. */
export const whyTooLong = (text: string, longest: number): string | undefined =>
  [...text].length > longest ? `That is over ${longest} characters` : undefined;

export const firstCharacters = (text: string, count: number): string => [...text].slice(0, count).join('');

/** One line of a user's text that a terminal will show and not obey. */
export const printable = (text: string): string => text.replace(/[\t\n\r]/g, ' ').replace(CONTROL, '\ufffd');

/** Of a player, in characters. */
export const LONGEST_NAME = 16;

/** "light-tank" is called "Light tank". */
export const nameOfId = (id: string): string => (id.charAt(0).toUpperCase() + id.slice(1)).replace(/[-_]/g, ' ');
