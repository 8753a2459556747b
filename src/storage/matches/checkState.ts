import { checkData } from '../../content/checking/checkData';
import { checkUnitDefinition } from '../../content/designs/checkDefinitions';
import type { MatchSetup, MatchState } from '../../modes/Match';
import type { Mode } from '../../sim/Mode';
import { MAX_MAP_SIDE } from '../../sim/map/GameMap';
import { MAX_PLAYERS } from '../../sim/Player';
import { InputError } from '../../sim/support/InputError';
import { boolean, exactly, int32, listOf, pairOf, text, whole } from '../../sim/support/schema';

const MOST_UNITS_EVER_MADE = 20_000_000;
const MOST_ITEMS = 100_000;

const number = { type: 'number' };
const count = whole(2 ** 53);

const numbers = { type: 'object', additionalProperties: number };
const playerNumber = whole(MAX_PLAYERS, 1);
const coordinate = whole(MAX_MAP_SIDE);
const point = pairOf(coordinate);
const names = listOf(text(1000), MOST_ITEMS);
/** All noughts would give nought for ever. */
const random = { ...listOf(int32, 4), minItems: 4, contains: { not: { const: 0 } } };

const snapshot = exactly({
  ticks: whole(2 ** 31),
  outcome: { ...exactly({ winner: { ...playerNumber, type: ['integer', 'null'] } }), type: ['object', 'null'] },
  modeState: numbers,
  random,
  players: {
    ...listOf(
      exactly(
        {
          number: playerNumber,
          team: whole(MAX_PLAYERS - 1),
          start: count,
          out: boolean,
          tally: exactly({ built: number, lost: number, destroyed: number }, { gathered: number }),
        },
        { ore: number, tier: count },
      ),
      MAX_PLAYERS,
    ),
  },
  width: coordinate,
  height: coordinate,
  terrain: {},
  deposits: {},
  obstacleChanges: count,
  remembered: listOf({}, MAX_PLAYERS),
  sightings: listOf(
    listOf(
      exactly({
        id: count,
        design: count,
        player: playerNumber,
        x: coordinate,
        y: coordinate,
        width: whole(16, 1),
        height: whole(16, 1),
      }),
      MOST_ITEMS,
    ),
    MAX_PLAYERS,
  ),
  joined: listOf(exactly({ owner: whole(MAX_PLAYERS), definition: {} }), MOST_ITEMS),
  nextUnitId: whole(MOST_UNITS_EVER_MADE),
  units: exactly({ layouts: listOf(exactly({ design: count, cells: names, lists: names }), MOST_ITEMS), values: {} }),
  actions: {
    type: 'array',
    items: exactly({ kind: text(100), state: { type: 'object', additionalProperties: int32, required: ['place'] } }),
  },
});

const ids = listOf(count, MOST_ITEMS);
/** Fields may be missing or left over, since the AI begins afresh with what it lacks. */
const plans = {
  type: 'object',
  properties: {
    random,
    commandsOwed: number,
    seenFighters: numbers,
    lookedAt: listOf(number, MOST_ITEMS),
    startSeenAt: numbers,
    fieldShunnedUntil: numbers,
    settler: exactly({ id: count, field: count, since: count }),
    attack: exactly({ squad: ids, worthAtStart: number }),
    raid: exactly({ party: ids, field: count }),
    candidate: exactly({
      genome: exactly({ modules: names, hp: count, armor: count, sight: number, side: whole(16, 1) }),
      since: count,
    }),
    alarm: exactly({ at: point, tick: count }),
  },
};

const schema = exactly({ snapshot, plans: { type: 'object', additionalProperties: plans } });

/** Checks the shape of a state that may come from anyone. Restoring it checks its units against its map. */
export function checkState(state: MatchState, { map }: MatchSetup, mode: Mode): void {
  const { width, height, terrain, deposits, remembered, units, joined } = checkData<MatchState>(
    schema,
    state,
    'its state',
  ).snapshot;
  const size = (width + 2) * (height + 2);
  const edge = mode.terrain.length;
  const isLayer = (layer: unknown) => layer instanceof Uint8Array && layer.length === size;
  const isFrame = (place: number) => place < width + 2 || place >= size - width - 2 || (place + 1) % (width + 2) < 2;
  const isWhole =
    width === map.rows[0].length &&
    height === map.rows.length &&
    [terrain, ...remembered].every(isLayer) &&
    deposits instanceof Uint16Array &&
    deposits.length === size &&
    units.values instanceof Int32Array &&
    terrain.every((kind, place) => (isFrame(place) ? kind === edge : kind < edge));
  if (!isWhole) throw new InputError('its state does not fit its map');
  for (const { definition } of joined) checkUnitDefinition(definition, mode.kinds);
}
