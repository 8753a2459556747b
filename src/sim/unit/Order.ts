import { STANCES } from '../Command';

export const ORDER_NAMES = [
  'idle',
  'move',
  'attack',
  'hold',
  'attackMove',
  'patrol',
  'harvest',
  'build',
  'assist',
  'repair',
  'board',
  'refit',
] as const;

export type OrderName = (typeof ORDER_NAMES)[number];

export const orderKind = (name: OrderName): number => ORDER_NAMES.indexOf(name);

export const IDLE = orderKind('idle');
export const MOVE = orderKind('move');
export const ATTACK = orderKind('attack');
export const HOLD = orderKind('hold');
export const ATTACK_MOVE = orderKind('attackMove');
export const PATROL = orderKind('patrol');
export const HARVEST = orderKind('harvest');
export const BUILD = orderKind('build');
export const ASSIST = orderKind('assist');
export const REPAIR = orderKind('repair');
export const BOARD = orderKind('board');
export const REFIT = orderKind('refit');

/** A direct order overrides whatever the unit's logic asks of its engines. */
export const isDirect = (kind: number): boolean => kind === MOVE || kind === ATTACK || kind === HOLD;

export interface Order {
  readonly kind: number;
  readonly target: number;
  /** A move's group pace, a patrol's other end, or the design to build or become. */
  readonly detail: number;
}

export const FAILURES = {
  unreachable: 'cannot get any closer',
  blocked: 'the way is blocked',
  targetLost: 'lost sight of its target',
  noOre: 'no ore left that it knows of',
  noRoom: 'there is no room for it',
  cannotPay: 'there is not enough ore',
  siteBlocked: 'the building site is blocked',
} as const;

export type Failure = keyof typeof FAILURES;

export const FAILURE_NAMES = Object.keys(FAILURES) as Failure[];

export const HUNT = STANCES.indexOf('hunt');
export const CEASE_FIRE = STANCES.indexOf('ceaseFire');
