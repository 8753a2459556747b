import { eastAsianWidth } from 'get-east-asian-width';

/** Whether a character fills exactly one column of any terminal. */
export function isNarrow(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x7f) return code >= 0x20;
  return eastAsianWidth(code) === 1 && !/[\p{C}\p{M}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u1160-\u11ff]/u.test(character);
}

/** One line of a user's text that a terminal will show and not obey. */
export const printable = (text: string): string =>
  text.replace(/[\t\n\r]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');

/** Of a player, in characters. */
export const LONGEST_NAME = 16;
