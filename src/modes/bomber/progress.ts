import type { Game } from '../../sim/Game';

export const [INTRO, PLAYING, CLEARED, FALLEN] = [0, 1, 2, 3];

/** All that a game of Bomber remembers besides its units and Actions. The players share it. */
export type Progress = {
  /** From 1. */
  level: number;
  lives: number;
  score: number;
  phase: number;
  /** The tick at which any phase but PLAYING ends. */
  until: number;
  /** Of this level's field. */
  width: number;
  height: number;
  /** 1 once this level's bonus is in a hero's keeping. */
  hasBonus: number;
  /** Counted afresh on each try at a level, for the secret bonuses. */
  kills: number;
  wallsBroken: number;
  exitVisits: number;
  longestChain: number;
  chain: number;
  chainAt: number;
  /** A bit for each secret bonus that has shown itself on this level. */
  secretsShown: number;
} & Record<`kept ${string}`, number | undefined>;

export type BomberGame = Game<Progress>;

export const newProgress = (): Progress => ({
  score: 0,
  lives: 0,
  width: 0,
  height: 0,
  level: 1,
  hasBonus: 0,
  secretsShown: 0,
  kills: 0,
  wallsBroken: 0,
  exitVisits: 0,
  longestChain: 0,
  chain: 0,
  chainAt: -1,
  phase: INTRO,
  until: 0,
});
