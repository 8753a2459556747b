import { type Bindings, KeyMap } from './KeyMap';
import { inUsLayout } from './keyNames';
import { ACTION_NAMES, type KeyAction } from './keys';

type Pairs = Partial<Record<KeyAction, readonly [string, string]>>;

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
} as const satisfies Pairs;

/** After the `back` key, when there is nothing to go back from. None steers or confirms, so a slip gives no order. */
export const MORE_KEYS = {
  line: ['t', 'u'],
  route: ['r', '.'],
  split: ['e', '/'],
  repairArea: ['z', 'k'],
  salvageArea: ['x', 'j'],
  expand: ['f', ','],
  move: ['TAB', 'l'],
  patrol: ['y', 'h'],
  hold: ['v', 'i'],
  stop: ['`', ';'],
  stance: ['c', 'o'],
  refit: ['b', 'm'],
  unload: ['g', 'n'],
  jump: ['1', '6'],
  burst: ['2', '7'],
  deploy: ['3', '8'],
  strike: ['4', '9'],
  alert: ['[', ']'],
  enemyDesigns: ['=', '\\'],
} as const satisfies Pairs;

/** For the rest, the hurt and the fit. */
const SPLIT_KEYS = ['rtf', '.u,'];

export const SHARED_DIGITS = ['12345', '67890'] as const;

/** These are for both, as they are bound for one. */
const COMMON_ACTIONS: readonly KeyAction[] = ['pause', 'faster', 'slower', 'quickSave', 'quickLoad', 'back', 'help'];

/** `hand` is 0 for the left and 1 for the right. */
export function sharedKeyMap(hand: number): KeyMap {
  const bindingsOf = (pairs: Pairs): Bindings =>
    Object.fromEntries(ACTION_NAMES.map((action) => [action, pairs[action]?.slice(hand, hand + 1) ?? []]));
  return new KeyMap(bindingsOf(SHARED_KEYS), {
    digits: SHARED_DIGITS[hand],
    splitKeys: SPLIT_KEYS[hand],
    more: new KeyMap(bindingsOf(MORE_KEYS)),
  });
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
