import { type Bindings, KeyMap } from './KeyMap';
import { inUsLayout } from './keyNames';
import { ACTION_NAMES, type KeyAction } from './keys';

/** For the left hand and the right. None needs Shift, which would change the other player's keys too. */
export const SHARED_KEYS = {
  up: ['w', 'UP'],
  left: ['a', 'LEFT'],
  down: ['s', 'DOWN'],
  right: ['d', 'RIGHT'],
  order: [' ', 'ENTER'],
  select: ['e', '/'],
  back: ['q', 'BACKSPACE'],
  attackMove: ['r', '.'],
  build: ['f', ','],
  building: ['TAB', 'l'],
  worker: ['z', 'k'],
  army: ['x', 'j'],
  enemy: ['c', 'o'],
  base: ['v', 'i'],
  box: ['t', 'u'],
  minimap: ['b', 'm'],
  bindGroup: ['g', 'n'],
  cancel: ['`', ';'],
  zoom: ['[', ']'],
  log: ['=', '\\'],
  button: ['y', 'h'],
} as const satisfies Partial<Record<KeyAction, readonly [string, string]>>;

export const SHARED_DIGITS = ['12345', '67890'] as const;

/** These are for both, as they are bound for one. */
const COMMON_ACTIONS: readonly KeyAction[] = ['pause', 'faster', 'slower', 'quickSave', 'quickLoad', 'back', 'help'];

/** `hand` is 0 for the left and 1 for the right. */
export function sharedKeyMap(hand: number): KeyMap {
  const pairs: Partial<Record<KeyAction, readonly string[]>> = SHARED_KEYS;
  const bindings: Bindings = Object.fromEntries(
    ACTION_NAMES.map((action) => [action, pairs[action]?.slice(hand, hand + 1) ?? []]),
  );
  return new KeyMap(bindings, SHARED_DIGITS[hand]);
}

/** Whose key it is, of one player or two, and what it does for them. A common one is for the screen. */
export function handOf(typed: string, hands: readonly KeyMap[], usual: KeyMap) {
  if (hands.length === 1) return { hand: 0, key: typed, action: hands[0].actionOf(typed), isCommon: false };
  // Caps Lock, or a Shift that one of them leans on, must not stop the other.
  const key = [...typed].length === 1 ? inUsLayout(typed).toLowerCase() : typed.replace(/^SHIFT_/, '');
  const hand = hands.findIndex((keys) => keys.has(key));
  const action =
    hand < 0 ? COMMON_ACTIONS.find((common) => common === usual.actionOf(typed)) : hands[hand].actionOf(key);
  return { hand, key, action, isCommon: hand < 0 };
}
