import type { Point } from '../sim/map/Area';
import type { Genome } from './Genome';

/** All that an AI remembers between thoughts, as plain JSON. */
export interface Plans {
  random: number[];
  /** Commands sent and not yet earned back. */
  commandsOwed: number;
  /** By number in the catalogue: ore's worth of enemy fighters lately seen, fading. */
  seenFighters: Record<number, number>;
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
  raid?: { party: number[]; field: number };
  nextRaidAt: number;
  /** The design that it is working on, and how many it has finished. */
  candidate?: { genome: Genome; since: number };
  inventions: number;
  /** Where it was last shot at. */
  alarm?: { at: Point; tick: number };
}

export const newPlans = (random: number[]): Plans => ({
  random,
  commandsOwed: 0,
  seenFighters: {},
  lookedAt: [],
  startSeenAt: {},
  fieldShunnedUntil: {},
  scoutsLost: 0,
  attacksMade: 0,
  nextRaidAt: 0,
  inventions: 0,
});
