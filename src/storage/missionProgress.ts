import { DIFFICULTIES } from '../content/maps/Mission';
import { exactly, listOf, natural, oneOf, text, whole } from '../sim/support/schema';

/** What is kept of a mission that has been won. */
export const missionRecordSchema = exactly(
  { id: text(255) },
  {
    /** For each medal, the highest difficulty at which it was won, from 1; 0 for never. */
    medals: exactly({ victory: whole(3), speed: whole(3), bonuses: whole(3) }),
    /** Of the quickest win. */
    ticks: natural,
    /** The fighter that the last win spent most on. */
    favourite: exactly({ id: text(255), ore: natural }),
  },
);

/** What the campaign keeps that belongs to no one mission. */
export const campaignSchema = exactly({}, { parts: listOf(text(255)), difficulty: oneOf(DIFFICULTIES) });
