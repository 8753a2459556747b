import { type Bindings, KeyMap } from './KeyMap';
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
  button: ['y', 'h'],
} as const satisfies Partial<Record<KeyAction, readonly [string, string]>>;

export const SHARED_DIGITS = ['12345', '67890'] as const;

/** These are for both, as they are bound for one. */
export const COMMON_ACTIONS: readonly KeyAction[] = [
  'pause',
  'faster',
  'slower',
  'quickSave',
  'quickLoad',
  'back',
  'help',
];

/** `hand` is 0 for the left and 1 for the right. */
export function sharedKeyMap(hand: number): KeyMap {
  const pairs: Partial<Record<KeyAction, readonly string[]>> = SHARED_KEYS;
  const bindings: Bindings = Object.fromEntries(
    ACTION_NAMES.map((action) => [action, pairs[action]?.slice(hand, hand + 1) ?? []]),
  );
  return new KeyMap(bindings, SHARED_DIGITS[hand]);
}
