import type { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { Piece } from '../appraisal';

/** A fight to be played out apart from the match. The side that waits stands still until the first blow. */
export interface Battle {
  readonly rows: readonly string[];
  readonly sides: readonly (readonly Piece[])[];
  readonly waiting?: number;
}

export interface Verdict {
  /** How many times as strong the first side is as the second. */
  readonly odds: number;
  /** How far the fight had got when it was judged, from 0 to 1. Early on, the longer guns always seem to be winning. */
  readonly progress: number;
  /** What it took to find out, in ticks of one unit. */
  readonly work: number;
}

/** A fight is played a little at a time, so as not to delay a frame, and has no verdict until it has had all the work that it takes. */
export interface Effort {
  /** The same only for the same fight. */
  readonly key: string;
  readonly work: number;
}

/** How an AI spreads its study: what it adds to a fight in one go, in ticks of one unit, and how often. */
export interface Pace {
  readonly slice: number;
  readonly ticks: number;
  /** The ticks between one player's turn and the next's. */
  readonly stagger: number;
}

/** Many players take a tick each, and less of it. */
export const paceFor = (players: number): Pace =>
  players > 4 ? { slice: 2560, ticks: 8, stagger: 1 } : { slice: 4000, ticks: 4, stagger: 2 };

/** Plays fights with the real engine. It is told all that it knows of them, and never sees the match. */
export interface Simulator {
  /** What the match began with. */
  readonly catalogue: Catalogue;
  play(battle: Battle, effort?: Effort): Verdict | undefined;
  /** Armies of about this price meet on open ground. The odds are ore for ore. */
  bout(design: Design, foe: Design, ore: number, effort?: Effort): Verdict | undefined;
}

/** A verdict's odds as far as its fight had got, and for the rest what was expected. */
export function settled({ odds, progress }: Verdict, expected: number): number {
  // Bad news is believed sooner: one that is being bled slowly will not do better later.
  const trust = odds > expected ? progress * progress : Math.sqrt(progress);
  return odds > expected
    ? expected + (odds - expected) * trust
    : 1 / (1 / expected + (1 / odds - 1 / expected) * trust);
}
