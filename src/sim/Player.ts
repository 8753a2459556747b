import { boolean, exactly, listOf, MOST_ITEMS, mutable, natural, number, type ValueOf, whole } from './support/schema';

export const MAX_PLAYERS = 8;

export const playerNumber = whole(MAX_PLAYERS, 1);

/** What became of one of a player's designs. Designs are given by their number in the catalogue. */
const designRecord = mutable(
  exactly({
    design: natural,
    made: natural,
    spent: number,
    /** A bit for each team that has seen one. */
    seenBy: natural,
    /** By what killed them. Player and design are 0 where nothing did. */
    losses: listOf(
      mutable(exactly({ player: whole(MAX_PLAYERS), design: natural, count: natural, worth: number })),
      MOST_ITEMS,
    ),
  }),
);
const ledger = mutable(
  exactly({
    /** Units up to this id are counted. */
    lastId: natural,
    /** The summed `cost` of the enemies that its team has seen its own destroy. */
    killsSeen: number,
    records: listOf(designRecord, MOST_ITEMS),
  }),
);
export type DesignRecord = ValueOf<typeof designRecord>;
export type Ledger = ValueOf<typeof ledger>;

export const playerSchema = mutable(
  exactly(
    {
      /** As on the map. */
      number: playerNumber,
      /** Players of one team share sight and do not fight. */
      team: whole(MAX_PLAYERS - 1),
      /** Where the opening base stood, or 0 for a player who began without one. */
      start: natural,
      out: boolean,
      tally: { ...exactly({ built: number, lost: number, destroyed: number }), additionalProperties: number },
    },
    { ledger },
  ),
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
