import type { Point } from '../sim/map/Area';

/** Everything that a key can do in a match, with its keys by default, in the order that the help lists them. */
export const ACTIONS = {
  up: { keys: ['UP'], does: 'cursor up; faster when held' },
  down: { keys: ['DOWN'], does: 'cursor down' },
  left: { keys: ['LEFT'], does: 'cursor left' },
  right: { keys: ['RIGHT'], does: 'cursor right' },
  farUp: { keys: ['SHIFT_UP'], does: 'cursor up by 5' },
  farDown: { keys: ['SHIFT_DOWN'], does: 'cursor down by 5' },
  farLeft: { keys: ['SHIFT_LEFT'], does: 'cursor left by 5' },
  farRight: { keys: ['SHIFT_RIGHT'], does: 'cursor right by 5' },
  select: { keys: [' '], does: 'select; again: all like it' },
  box: { keys: ['v'], does: 'box select' },
  toggle: { keys: ['t'], does: 'add to or take from selection' },
  army: { keys: ['e'], does: 'select the whole army' },
  worker: { keys: ['w'], does: 'next idle worker' },
  building: { keys: ['TAB'], does: 'next building' },
  order: { keys: ['ENTER'], does: 'the obvious order' },
  attackMove: { keys: ['a'], does: 'attack-move' },
  move: { keys: ['m'], does: 'move' },
  stop: { keys: ['s'], does: 'stop' },
  hold: { keys: ['h'], does: 'hold position' },
  patrol: { keys: ['r'], does: 'patrol' },
  queueAttackMove: { keys: ['A'], does: 'queue an attack-move' },
  queueMove: { keys: ['M'], does: 'queue a move' },
  queueStop: { keys: ['S'], does: 'stop after this order' },
  queueHold: { keys: ['H'], does: 'queue a hold' },
  queuePatrol: { keys: ['R'], does: 'queue a patrol' },
  build: { keys: ['b'], does: 'build or produce' },
  cancel: { keys: ['x'], does: 'cancel or demolish' },
  refit: { keys: ['B'], does: 'refit to another design' },
  stance: { keys: ['c'], does: 'change stance' },
  unload: { keys: ['u'], does: 'set passengers down' },
  button: { keys: [], does: "the selection's first button" },
  bindGroup: { keys: ['g'], does: 'then 0-9: bind a group' },
  addToGroup: { keys: ['G'], does: 'then 0-9: add to a group' },
  bookmark: { keys: ['k'], does: 'then 0-9: bookmark a place' },
  jumpToBookmark: { keys: ['j'], does: 'then 0-9: jump to a bookmark' },
  enemy: { keys: ['n'], does: 'jump to the next enemy' },
  alert: { keys: ['.'], does: 'jump to the last alert' },
  base: { keys: ['HOME'], does: 'jump to the base' },
  labels: { keys: ['f'], does: 'jump by letter' },
  minimap: { keys: ['z'], does: 'steer on the minimap' },
  inspect: { keys: ['i'], does: 'inspector' },
  step: { keys: ['o'], does: 'run one tick' },
  watch: { keys: ['y'], does: 'pause when a cell changes' },
  scrollUp: { keys: ['<'], does: 'scroll the inspector up' },
  scrollDown: { keys: ['>'], does: 'scroll the inspector down' },
  designer: { keys: ['d'], does: 'design a unit' },
  placeUnit: { keys: ['+'], does: 'sandbox: place a unit' },
  side: { keys: ['='], does: 'sandbox, replay: change side' },
  pause: { keys: ['p'], does: 'pause; orders still work' },
  faster: { keys: ['PAGE_UP'], does: 'faster' },
  slower: { keys: ['PAGE_DOWN'], does: 'slower' },
  quickSave: { keys: ['F5'], does: 'quick save' },
  quickLoad: { keys: ['F9'], does: 'quick load' },
  seekBack: { keys: ['['], does: 'replay: back 10 seconds' },
  seekOn: { keys: [']'], does: 'replay: on 10 seconds' },
  farBack: { keys: ['{'], does: 'replay: back a minute' },
  farOn: { keys: ['}'], does: 'replay: on a minute' },
  takeOver: { keys: ['T'], does: 'replay: take over from here' },
  chat: { keys: ['/'], does: 'network: say something' },
  help: { keys: ['?', ','], does: 'help' },
  back: { keys: ['ESCAPE'], does: 'cancel, or the menu' },
} as const satisfies Record<string, { keys: readonly string[]; does: string }>;

export type KeyAction = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as KeyAction[];

const FAR = 5;

export const ARROWS: Partial<Record<KeyAction, Point>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  farUp: [0, -FAR],
  farDown: [0, FAR],
  farLeft: [-FAR, 0],
  farRight: [FAR, 0],
};

const zip = (from: string, to: string) => [...from].map((key, index): [string, string] => [key, to[index]]);

/** Other layouts' keys, as the key that a US keyboard has in their place. */
const LAYOUTS = new Map([
  ...zip('йцукенгшщзхъфывапролджэячсмитьбюіїєў', "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o"),
  ...zip('ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ', 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>S}"O'),
  ...zip('&é"\'(-è_çà', '1234567890'),
]);

export const inUsLayout = (key: string): string => LAYOUTS.get(key) ?? key;

const SHORT_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ESCAPE: 'Esc',
  BACKSPACE: 'Bksp',
  PAGE_UP: 'PgUp',
  PAGE_DOWN: 'PgDn',
  DELETE: 'Del',
  INSERT: 'Ins',
};

/** A key as it is shown and as it is written in a settings file: `a`, `Enter`, `Shift+Up`. */
export function keyName(key: string): string {
  if (SHORT_NAMES[key] || [...key].length === 1) return SHORT_NAMES[key] ?? key;
  const modified = /^(SHIFT|CTRL|ALT)_(.+)$/.exec(key);
  const capitalised = (word: string) => word[0] + word.slice(1).toLowerCase();
  return modified ? `${capitalised(modified[1])}+${keyName(modified[2])}` : capitalised(key);
}

const NAMED_KEY =
  /^((SHIFT|CTRL|ALT|CTRL_SHIFT|ALT_SHIFT)_)?(UP|DOWN|LEFT|RIGHT|HOME|END|PAGE_UP|PAGE_DOWN|INSERT|DELETE|F[1-9]|F1[0-2])$|^(ENTER|TAB|SHIFT_TAB|ESCAPE|BACKSPACE|CTRL_[A-Z])$/;
/** Ctrl with these quits, suspends or redraws, or is what a terminal sends for Backspace, Tab and Enter. */
const TAKEN_BY_THE_TERMINAL = /^CTRL_[CZLHIJM]$/;

/** The reverse of `keyName`, in any case. */
export function parseKey(name: string): string {
  if ([...name].length === 1) return inUsLayout(name);
  const longName = (part: string) =>
    Object.keys(SHORT_NAMES).find((key) => SHORT_NAMES[key].toUpperCase() === part) ?? part;
  const key = name
    .toUpperCase()
    .split(/\s*[+-]\s*/)
    .map(longName)
    .join('_');
  return /^SHIFT_[A-Z]$/.test(key) ? key.slice(-1) : key;
}

export function whyNotBindable(name: string): string | undefined {
  const key = parseKey(name);
  if (/^\d$/.test(key)) return `${name} selects a group, as the whole top row does, so it cannot be bound`;
  if (TAKEN_BY_THE_TERMINAL.test(key)) return `${name} belongs to the terminal, so it cannot be bound`;
  if ([...key].length === 1 || NAMED_KEY.test(key)) return undefined;
  return `"${name}" is not a key that a terminal sends; write one like q, Q, Space, Enter, F2, Ctrl+B or Shift+Up`;
}
