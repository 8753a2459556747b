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

/** A direct order overrides whatever the unit's logic asks of its engines. */
export const isDirect = (kind: number): boolean => kind === MOVE || kind === ATTACK || kind === HOLD;

export interface Order {
  readonly kind: number;
  readonly target: number;
  /** A move's group pace, a patrol's other end, or the design to build. */
  readonly detail: number;
}

export const FAILURES = {
  unreachable: 'cannot get any closer',
  blocked: 'the way is blocked',
  targetLost: 'lost sight of its target',
  noOre: 'no ore left that it knows of',
  siteBlocked: 'the building site is blocked',
} as const;

export type Failure = keyof typeof FAILURES;

export const FAILURE_NAMES = Object.keys(FAILURES) as Failure[];
