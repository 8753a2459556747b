import { MODULE_KINDS, type SkirmishOrder } from '../modules/moduleKinds';
import type { Point } from '../sim/map/Area';
import { type KeyDefaults, ordersOf } from '../sim/orders/OrderKind';

type KeysOf<Kind> = Kind extends { keys?: infer Keys } ? keyof Keys : never;

export const ORDER_KEYS: Record<KeysOf<SkirmishOrder>, KeyDefaults[string]> = Object.assign(
  {},
  ...ordersOf(MODULE_KINDS).map(({ keys }) => keys),
);

/**
 * Everything that a key can do in a match, with its keys by default, in the order that the help lists them.
 * The first key is the one on show, so it is one that every terminal sends.
 */
export const ACTIONS = {
  up: { keys: ['UP'], does: 'cursor up; faster when held' },
  down: { keys: ['DOWN'], does: 'cursor down' },
  left: { keys: ['LEFT'], does: 'cursor left' },
  right: { keys: ['RIGHT'], does: 'cursor right' },
  farUp: { keys: ['I', 'SHIFT_UP'], does: 'cursor up by 5' },
  farDown: { keys: ['K', 'SHIFT_DOWN'], does: 'cursor down by 5' },
  farLeft: { keys: ['J', 'SHIFT_LEFT'], does: 'cursor left by 5' },
  farRight: { keys: ['L', 'SHIFT_RIGHT'], does: 'cursor right by 5' },
  select: { keys: [' '], does: 'select; again: all like it' },
  box: { keys: ['v'], does: 'box select' },
  toggle: { keys: ['t'], does: 'add to or take from selection' },
  split: { keys: ['O'], does: 'split the selection', givesWay: true },
  army: { keys: ['e'], does: 'select the whole army' },
  worker: { keys: ['w'], does: 'a worker; again: go to it' },
  building: { keys: ['TAB'], does: 'next building' },
  order: { keys: ['ENTER'], does: 'the obvious order' },
  ...ORDER_KEYS,
  bindGroup: { keys: ['g'], does: 'then 0-9: bind a group' },
  addToGroup: { keys: ['G'], does: 'then 0-9: add to a group' },
  bookmark: { keys: ['k'], does: 'then 0-9: bookmark a place' },
  jumpToBookmark: { keys: ['j'], does: 'then 0-9: jump to a bookmark' },
  enemy: { keys: ['n'], does: 'the fight, or the next enemy' },
  alert: { keys: ['.'], does: 'jump to the last alert' },
  base: { keys: ['BACKSPACE', 'HOME'], does: 'jump to the base' },
  labels: { keys: ['f'], does: 'jump by letter' },
  minimap: { keys: ['z'], does: 'steer on the minimap' },
  zoom: { keys: ['Z'], does: 'zoom out, then back in', givesWay: true },
  log: { keys: [';'], does: 'log of events', givesWay: true },
  enemyDesigns: { keys: ['N'], does: 'enemy designs seen', givesWay: true },
  follow: { keys: ['F'], does: 'watching: follow the action', givesWay: true },
  inspect: { keys: ['i'], does: 'inspector' },
  step: { keys: ['o'], does: 'run one tick' },
  watch: { keys: ['y'], does: 'pause when a cell changes' },
  scrollUp: { keys: ['<'], does: 'scroll the inspector up' },
  scrollDown: { keys: ['>'], does: 'scroll the inspector down' },
  designer: { keys: ['d'], does: 'design a unit' },
  placeUnit: { keys: ['+'], does: 'sandbox: place a unit' },
  side: { keys: ['='], does: 'sandbox, replay: change side' },
  pause: { keys: ['p'], does: 'pause; orders still work' },
  faster: { keys: ['CTRL_F', 'PAGE_UP'], does: 'faster' },
  slower: { keys: ['CTRL_D', 'PAGE_DOWN'], does: 'slower' },
  quickSave: { keys: ['CTRL_S', 'F5'], does: 'quick save' },
  quickLoad: { keys: ['CTRL_O', 'F9'], does: 'quick load' },
  seekBack: { keys: ['['], does: 'replay: back 10 seconds' },
  seekOn: { keys: [']'], does: 'replay: on 10 seconds' },
  farBack: { keys: ['{'], does: 'replay: back a minute' },
  farOn: { keys: ['}'], does: 'replay: on a minute' },
  takeOver: { keys: ['T'], does: 'replay: take over from here' },
  chat: { keys: ['/'], does: 'network: say something' },
  help: { keys: ['?', ','], does: 'help' },
  back: { keys: ['ESCAPE'], does: 'cancel, or the menu' },
} as const satisfies KeyDefaults;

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
