import type { Ability } from '../design/Module';
import type { Game } from '../Game';
import type { Unit } from '../unit/Unit';

/** What a unit keeps of an order that takes time. */
export interface Order {
  /** Its task's `code`. */
  readonly kind: number;
  readonly target: number;
  /** The task's own, such as a patrol's other end or the design to build. */
  readonly detail: number;
  /** One of GIVER; by default, whoever is giving orders now. */
  readonly giver?: number;
}

/** A unit takes up work by itself, or from a rally point. Saves hold these. */
export const GIVER = { itself: 0, player: 1, logic: 2 } as const;

/** Why an order ended short. Saves hold its `code`. */
export interface Failure {
  readonly code: number;
  readonly text: string;
}

export const UNREACHABLE_GOAL: Failure = { code: 1, text: 'cannot get any closer' };
export const WAY_BLOCKED: Failure = { code: 2, text: 'the way is blocked' };
export const TARGET_LOST: Failure = { code: 3, text: 'lost sight of its target' };
export const UNDER_GUNS: Failure = { code: 8, text: 'enemy guns cover the way' };
export const WAS_SHOT: Failure = { code: 16, text: 'wary of enemy guns' };
/** What a building says of an order that must wait for its target to come near. */
export const OUT_OF_RANGE = 'waiting: its target is out of range';
export const NO_ROOM: Failure = { code: 5, text: 'there is no room for it' };

/** How the engine treats a unit that has an order of one type. */
export interface Task {
  readonly type: string;
  /** Saves hold it, so it never changes, and no two in a mode are alike. */
  readonly code: number;
  /** For the player: "boarding". */
  readonly doing: string;
  /** It overrides whatever the unit's logic asks of its engines, whoever gave it. */
  readonly isDirect: boolean;
  /** It never ends by itself, so an order queued behind it takes its place. */
  readonly isEndless: boolean;
  readonly isFight: boolean;
  /** The unit is too busy for anything that it would do unasked. */
  readonly isWork: boolean;
  /** When its way is shut, the unit says so and tries again. */
  readonly persists: boolean;
  /** The unit took it up under fire, ahead of the order that it had. */
  readonly isReflex: boolean;
  /** No friend pushes the unit aside. */
  readonly standsFirm: boolean;
  /** The engine brings the unit to the side of its target, which does the rest. */
  readonly approachesTarget: boolean;
  /** What that target must still be able to do, since it may be refitted meanwhile. */
  readonly targetAbility: Ability | undefined;
  /** Finds it a target when it has none, or that one is gone. Returns whether it did. */
  readonly retarget: ((game: Game, unit: Unit) => boolean) | undefined;
  /** Those of its fields that hold a place, for checking a restored unit. */
  readonly places: readonly ('target' | 'detail')[];
  readonly failures: readonly Failure[];
  /** The order has become the current one. */
  readonly begin: ((unit: Unit) => void) | undefined;
  /** How long a queued order must still wait for its module to reload. */
  readonly ticksToWait: ((game: Game, unit: Unit) => number) | undefined;
  /** For an order that takes no time, and has waited in the queue. Returns why not, if it is refused. */
  readonly perform: ((game: Game, unit: Unit, order: Order) => string | undefined) | undefined;
}

export const IDLE = 0;

/** All have one layout, since hot code reads them. */
export const taskOf = (traits: Partial<Task>): Task =>
  Object.assign(plainTask(), traits, { failures: [...COMMON_FAILURES, ...(traits.failures ?? [])] });

const COMMON_FAILURES = [UNREACHABLE_GOAL, WAY_BLOCKED, TARGET_LOST, NO_ROOM, UNDER_GUNS, WAS_SHOT];

const plainTask = (): Task => ({
  type: '',
  code: IDLE,
  doing: '',
  isDirect: false,
  isEndless: false,
  isFight: false,
  isWork: false,
  persists: false,
  isReflex: false,
  standsFirm: false,
  approachesTarget: false,
  targetAbility: undefined,
  retarget: undefined,
  places: [],
  failures: [],
  begin: undefined,
  ticksToWait: undefined,
  perform: undefined,
});

export const IDLING = taskOf({ type: 'idle', doing: 'idle', isEndless: true });
