import type { Point } from '../sim/map/Area';

/** All that an AI remembers between thoughts, as plain JSON. */
export interface Plans {
  random: number[];
  /** By design id: ore's worth of enemy fighters lately seen, fading. */
  seenArmy: Record<string, number>;
  /** By lookout and by player's start: the tick at which it was last seen or made for. */
  lookedAt: number[];
  startSeenAt: Record<number, number>;
  /** By field: the tick before which it is not tried again. */
  fieldShunnedUntil: Record<number, number>;
  /** The worker on its way to a new field. */
  settler?: { id: number; field: number; since: number };
  scout?: number;
  scoutsLost: number;
  /** The fighter that it is saving up for. */
  nextFighter?: string;
  attack?: { squad: number[]; worthAtStart: number };
  attacksMade: number;
  /** Where it was last shot at. */
  alarm?: { at: Point; tick: number };
}

export const newPlans = (random: number[]): Plans => ({
  random,
  seenArmy: {},
  lookedAt: [],
  startSeenAt: {},
  fieldShunnedUntil: {},
  scoutsLost: 0,
  attacksMade: 0,
});
