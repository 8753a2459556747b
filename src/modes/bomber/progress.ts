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
};

export const progressOf = ({ modeState }: Game): Progress => modeState as Progress;
