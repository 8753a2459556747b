export const MAX_PLAYERS = 8;

/** One side's share of the match's state. It is plain data, so a snapshot copies it whole. */
export interface Player {
  /** From 1, as on the map. */
  readonly number: number;
  /** From 0. Players of one team share sight and do not fight. */
  readonly team: number;
  /** Where the opening base stood, or 0 for a player who began without one. */
  start: number;
  out: boolean;
  readonly tally: { built: number; lost: number; destroyed: number };
}

export function newPlayer(number: number, team: number): Player {
  return {
    number,
    team,
    start: 0,
    out: false,
    tally: { built: 0, lost: 0, destroyed: 0 },
  };
}
