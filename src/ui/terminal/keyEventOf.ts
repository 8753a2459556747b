import type { Key } from './events';
import { keyOfCharacter, keyOfSequence } from './keyOf';

const [SHIFT, CTRL, LOCKS] = [1, 4, 64 | 128];
const RELEASE = 3;
/** code:shifted:base layout ; modifiers:event ; text, and the ending. */
const FORM = /^\[(\d*)(?::(\d*)(?::(\d*))?)?(?:;(\d*)(?::(\d))?(?:;(\d+)[\d:]*)?)?([A-DFHPQS~u])$/;
const KEYPAD: Readonly<Record<number, Key>> = {
  57414: 'ENTER',
  57417: 'LEFT',
  57418: 'RIGHT',
  57419: 'UP',
  57420: 'DOWN',
  57421: 'PAGE_UP',
  57422: 'PAGE_DOWN',
  57423: 'HOME',
  57424: 'END',
};

export interface KeyEvent {
  /** The same for a key's press and its release, whatever is held with it. */
  readonly id: string;
  /** What the terminal would have sent without the protocol. Shift by itself is no key, for one. */
  readonly key: Key | undefined;
  readonly isRelease: boolean;
}

/** Reads a key in the kitty keyboard protocol, of which xterm's sequences are a part. `sequence` came after Esc. */
export function keyEventOf(sequence: string): KeyEvent | undefined {
  const [, code, shifted, base, held, event, text, ending] = FORM.exec(sequence) ?? [];
  if (!ending) return undefined;
  const modifiers = (Number(held || 1) - 1) & ~LOCKS;
  const key =
    ending === 'u'
      ? keyOfCode(Number(text || (modifiers === SHIFT ? shifted : modifiers === CTRL && base) || code), modifiers)
      : keyOfSequence(
          `[${modifiers === 0 && ending !== '~' ? '' : code}${modifiers ? `;${modifiers + 1}` : ''}${ending}`,
        );
  return { id: (code || 1) + ending, key, isRelease: Number(event) === RELEASE };
}

function keyOfCode(code: number, modifiers: number): Key | undefined {
  const character = code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
  if (modifiers === CTRL) return /[a-z]/.test(character) ? keyOfCharacter(String.fromCharCode(code & 31)) : undefined;
  if (modifiers > SHIFT || character === '') return undefined;
  // Keys with no character have numbers in the private use area.
  return /[\p{Co}\p{Cs}]/u.test(character) ? KEYPAD[code] : keyOfCharacter(character);
}
