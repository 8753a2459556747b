export const MAX_PLAYERS = 8;

/** One side's share of the match's state. It is plain data, so a snapshot copies it whole. */
export interface Player {
  /** From 1, as on the map. */
  readonly number: number;
  /** From 0. Players of one team share sight and do not fight. */
  readonly team: number;
  /** Where the opening base stood, or 0 for a player who began without one. */
  start: number;
  ore: number;
  tier: number;
  out: boolean;
  readonly tally: { gathered: number; built: number; lost: number; destroyed: number };
}

export function newPlayer(number: number, team: number): Player {
  return {
    number,
    team,
    start: 0,
    ore: 0,
    tier: 1,
    out: false,
    tally: { gathered: 0, built: 0, lost: 0, destroyed: 0 },
  };
}

export function earn(player: Player, ore: number): void {
  player.ore += ore;
  player.tally.gathered += ore;
}
