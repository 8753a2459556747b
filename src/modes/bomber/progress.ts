import type { Game } from '../../sim/Game';

export const [INTRO, PLAYING, CLEARED, FALLEN] = [0, 1, 2, 3];

/** Counted afresh on each try at a level, for the secret bonuses. */
export const NEW_TRY = { kills: 0, wallsBroken: 0, exitVisits: 0, longestChain: 0, chain: 0, chainAt: -1 };

export const newProgress = () => ({
  score: 0,
  lives: 0,
  /** Of this level's field. */
  width: 0,
  height: 0,
  level: 1,
  /** 1 once a hero has this level's bonus. */
  hasBonus: 0,
  /** A bit for each secret bonus that has shown itself on this level. */
  secretsShown: 0,
  ...NEW_TRY,
  phase: INTRO,
  /** The tick at which any phase but PLAYING ends. */
  until: 0,
});

/** All that a game of Bomber remembers besides its units and Actions. The players share it. */
export type Progress = ReturnType<typeof newProgress> & Record<`kept ${string}`, number | undefined>;

export type BomberGame = Game<Progress>;
