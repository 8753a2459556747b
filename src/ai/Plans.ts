import { MAX_FOOTPRINT } from '../sim/design/Design';
import { MAX_MAP_SIDE } from '../sim/map/GameMap';
import {
  exactly,
  listOf,
  MOST_ITEMS,
  mutable,
  natural,
  number,
  pairOf,
  randomSchema,
  recordOf,
  string,
  text,
  type ValueOf,
  whole,
} from '../sim/support/schema';

const ids = listOf(natural, MOST_ITEMS);
const genome = exactly({
  modules: listOf(text(1000), MOST_ITEMS),
  hp: natural,
  armor: natural,
  sight: number,
  side: whole(MAX_FOOTPRINT, 1),
});

export const plansSchema = mutable(
  exactly(
    {
      random: randomSchema,
      /** Commands sent and not yet earned back. */
      commandsOwed: number,
      /** By number in the catalogue: ore's worth of enemy fighters lately seen, fading. */
      seenFighters: recordOf(number),
      /** By lookout and by player's start: the tick at which it was last seen or made for. */
      lookedAt: listOf(number, MOST_ITEMS),
      startSeenAt: recordOf(number),
      /** By field: the tick before which it is not tried again. */
      fieldShunnedUntil: recordOf(number),
      scoutsLost: number,
      attacksMade: number,
      nextRaidAt: number,
      nextInventionAt: number,
      /** How many designs it has finished. */
      inventions: number,
    },
    {
      /** The worker on its way to a new field. */
      settler: exactly({ id: natural, field: natural, since: natural }),
      scout: natural,
      /** The fighter that it is saving up for. */
      nextFighter: string,
      attack: exactly({ squad: ids, worthAtStart: number }),
      raid: exactly({ party: ids, field: natural }),
      /** The design that it is working on. */
      candidate: exactly({ genome, since: natural }),
      /** Where it was last shot at. */
      alarm: exactly({ at: pairOf(whole(MAX_MAP_SIDE)), tick: natural }),
    },
  ),
);

/** All that an AI remembers between thoughts, as plain JSON. */
export type Plans = ValueOf<typeof plansSchema>;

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
  nextInventionAt: 0,
  inventions: 0,
  settler: undefined,
  scout: undefined,
  nextFighter: undefined,
  attack: undefined,
  raid: undefined,
  candidate: undefined,
  alarm: undefined,
});
