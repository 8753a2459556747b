import type { Key } from './events';
import { kit, kitInput } from './kit';

const ESC = '\x1b';
const SYNONYMS: Readonly<Record<string, Key>> = { KP_ENTER: 'ENTER', CTRL_J: 'ENTER' };
/** rxvt's and PuTTY's numbers for Home, End and F1 to F4, which xterm has letters for. */
const LETTERS: Readonly<Record<string, string>> = { 7: 'H', 8: 'F', 11: 'P', 12: 'Q', 13: 'R', 14: 'S' };
/** rxvt's endings for Shift, Ctrl and both, which xterm has numbers for. */
const MODIFIERS: Readonly<Record<string, string>> = { $: '2', '^': '5', '@': '6' };

let heard: Key[] = [];
kit.grabInput({});
kit.on('key', (name: string) => heard.push(name));

/** terminal-kit hangs on broken input, so it is given only a control character or a sequence in the shape of a key. */
function nameOf(bytes: string): Key | undefined {
  heard = [];
  kitInput.emit('data', Buffer.from(bytes));
  // One that it does not know may come out as several keys.
  return heard.length === 1 ? (SYNONYMS[heard[0]] ?? heard[0]) : undefined;
}

/** Each terminal's sequences are its own, so all are understood whatever TERM says. */
function asXtermSends(sequence: string): string | undefined {
  // The Linux console's Shift+Tab, and its F1 to F5.
  if (sequence === '\t') return '[Z';
  if (sequence.startsWith('[[')) return asXtermSends(`[${11 + 'ABCDE'.indexOf(sequence[2])}~`);
  // rxvt's arrows with Shift, and with Ctrl.
  if (/^[[O][a-d]$/.test(sequence)) return `[1;${sequence[0] === '[' ? 2 : 5}${sequence[1].toUpperCase()}`;
  const parts = /^[[O](\d*)(?:;(\d+))?([A-Z~$^@])$/.exec(sequence);
  if (!parts) return undefined;
  const [, number, modifier = MODIFIERS[parts[3]], ending] = parts;
  const letter = /[A-Z]/.test(ending) ? ending : LETTERS[number];
  if (!letter) return `[${number}${modifier ? `;${modifier}` : ''}~`;
  if (sequence[0] === 'O' && ending === letter) return sequence;
  return `${'PQRS'.includes(letter) ? 'O' : '['}${modifier ? `1;${modifier}` : ''}${letter}`;
}

export const keyOfCharacter = (character: string): Key | undefined =>
  !/\p{Cc}/u.test(character) ? character : character <= '\x7f' ? nameOf(character) : undefined;

/** `sequence` is what came after Esc. Alt with a character is no key of the game's. */
export function keyOfSequence(sequence: string): Key | undefined {
  const hasAlt = sequence[0] === ESC;
  const spelt = asXtermSends(hasAlt ? sequence.slice(1) : sequence);
  const key = spelt && nameOf(ESC + spelt);
  return key && hasAlt ? `ALT_${key}` : key;
}
