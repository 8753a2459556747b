import { boolean, exactly, mutable, natural, number, type ValueOf, whole } from './support/schema';

export const MAX_PLAYERS = 8;

export const playerNumber = whole(MAX_PLAYERS, 1);

export const playerSchema = mutable(
  exactly({
    /** As on the map. */
    number: playerNumber,
    /** Players of one team share sight and do not fight. */
    team: whole(MAX_PLAYERS - 1),
    /** Where the opening base stood, or 0 for a player who began without one. */
    start: natural,
    out: boolean,
    tally: { ...exactly({ built: number, lost: number, destroyed: number }), additionalProperties: number },
  }),
);

/** One side's share of the match's state. It is plain data, so a snapshot copies it whole. A mode may add numbers. */
export type Player = ValueOf<typeof playerSchema>;

export function newPlayer(number: number, team: number): Player {
  return {
    number,
    team,
    start: 0,
    out: false,
    tally: { built: 0, lost: 0, destroyed: 0 },
  };
}
