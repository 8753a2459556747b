import { MAX_MAP_SIDE } from '../sim/map/GameMap';
import { playerNumber } from '../sim/Player';
import {
  exactly,
  listOf,
  MOST_ITEMS,
  mutable,
  natural,
  number,
  oneOf,
  pairOf,
  randomSchema,
  recordOf,
  string,
  type ValueOf,
  whole,
} from '../sim/support/schema';
import { draftSchema } from './economy/draft';

const ids = listOf(natural, MOST_ITEMS);
const coordinate = whole(MAX_MAP_SIDE);
const point = pairOf(coordinate);

/** An enemy that moves, as it was last seen. */
const contact = exactly({
  id: natural,
  player: playerNumber,
  design: natural,
  x: coordinate,
  y: coordinate,
  hp: number,
  tick: natural,
});

const piece = exactly({ design: natural, x: coordinate, y: coordinate, hp: number });

const squad = mutable(
  exactly(
    {
      role: oneOf(['main', 'guard', 'raid', 'drop', 'picket', 'builders']),
      units: ids,
      stance: oneOf(['march', 'fight', 'withdraw']),
      /** The tick on which it took that stance. */
      since: natural,
    },
    {
      /** What it set out for. */
      goal: exactly({ x: coordinate, y: coordinate, width: whole(1), height: whole(1) }),
      /** The fight that it is simulating: who stood where, what that is to be multiplied by, and how far it has got. */
      question: mutable(
        exactly({
          sides: pairOf(listOf(piece, 100)),
          estimate: number,
          scale: number,
          share: number,
          tick: natural,
          work: natural,
        }),
      ),
      /** Its last simulated fight: the odds, how much better those were than its rough estimate, and when. */
      forecast: exactly({ correction: number, estimate: number, tick: natural }),
    },
  ),
);

export const plansSchema = mutable(
  exactly(
    {
      random: randomSchema,
      /** Commands sent and not yet earned back. */
      commandsOwed: number,
      /** Simulation done and not yet earned back. */
      workOwed: number,
      /** With nothing to study, it does not ask again before this tick. */
      restsUntil: natural,
      contacts: listOf(contact, MOST_ITEMS),
      /** Ore's worth of fighters that the enemy may have made unseen. */
      unseenOre: number,
      /** The most of its nearest enemy's harvesters that it has lately seen at once, fading. */
      rivalHarvesters: number,
      /** By number in the catalogue: ore's worth of enemy fighters lately seen, fading. */
      seenFighters: recordOf(number),
      /** The numbers of the enemy's designs of which it has seen one destroyed. */
      wrecked: ids,
      /** By the numbers of two designs: how many ore of the second one ore of the first was worth in a bout. */
      matchups: recordOf(number),
      squads: listOf(squad, 100),
      /** By lookout and by player's start: the tick at which it was last seen or made for. */
      lookedAt: listOf(number, MOST_ITEMS),
      startSeenAt: recordOf(number),
      /** By field: the tick before which it is not tried again. */
      fieldShunnedUntil: recordOf(number),
      /** It found no room for a building, and does not look again before this tick. */
      crampedUntil: number,
      /** The ore that it had gathered at its last thought, and how its harvest has lately compared with the figures. */
      gathered: number,
      yield: number,
      scoutsLost: number,
      attacksMade: number,
      /** How much stronger it has found defenders than it reckoned, fading. */
      wariness: number,
      nextRaidAt: number,
      nextDropAt: number,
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
      /** The design that it is working on. */
      draft: draftSchema,
      /** The bout that it is playing, and how far it has got. */
      bout: exactly({ key: string, work: natural }),
      /** Where it was last shot at. */
      alarm: exactly({ at: point, tick: natural }),
    },
  ),
);

/** All that an AI remembers between thoughts, as plain JSON. */
export type Plans = ValueOf<typeof plansSchema>;
export type Squad = ValueOf<typeof squad>;
export type Contact = ValueOf<typeof contact>;

/** It keeps of stored plans what it still has a use for. */
export function newPlans(random: number[], stored: Partial<Plans> = {}): Plans {
  const fresh: Plans = {
    random,
    commandsOwed: 0,
    workOwed: 0,
    restsUntil: 0,
    contacts: [],
    unseenOre: 0,
    rivalHarvesters: 0,
    seenFighters: {},
    wrecked: [],
    matchups: {},
    squads: [],
    lookedAt: [],
    startSeenAt: {},
    fieldShunnedUntil: {},
    crampedUntil: 0,
    gathered: 0,
    yield: 1,
    scoutsLost: 0,
    attacksMade: 0,
    wariness: 0,
    nextRaidAt: 0,
    nextDropAt: 0,
    nextInventionAt: 0,
    inventions: 0,
    settler: undefined,
    scout: undefined,
    nextFighter: undefined,
    draft: undefined,
    bout: undefined,
    alarm: undefined,
  };
  return Object.assign(fresh, Object.fromEntries(Object.entries(stored).filter(([field]) => field in fresh)));
}
