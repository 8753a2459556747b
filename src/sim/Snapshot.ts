import { crc32 } from 'node:zlib';
import type { ActionState } from './actions/Action';
import { MAX_FOOTPRINT } from './design/Design';
import type { UnitDefinition } from './design/definitions';
import { Game, type Rules, type Scenario } from './Game';
import { GameEvents } from './GameEvents';
import { GameMap, MAX_MAP_SIDE } from './map/GameMap';
import { MAX_PLAYERS, playerNumber, playerSchema } from './Player';
import { Random } from './Random';
import {
  exactly,
  int32,
  listOf,
  MOST_ITEMS,
  mutable,
  natural,
  number,
  orNull,
  randomSchema,
  recordOf,
  type Schema,
  text,
  unchecked,
  type ValueOf,
  whole,
} from './support/schema';
import { teamCellSchema } from './TeamCells';
import { packUnits, unpackUnits } from './unit/packedUnits';

const MOST_UNITS_EVER_MADE = 20_000_000;

const coordinate = whole(MAX_MAP_SIDE);
const side = whole(MAX_FOOTPRINT, 1);
const names = listOf(text(1000), MOST_ITEMS);
const sighting = exactly({
  id: natural,
  design: natural,
  player: playerNumber,
  x: coordinate,
  y: coordinate,
  width: side,
  height: side,
});
const actionState: Schema<ActionState> = { type: 'object', additionalProperties: int32, required: ['place'] };

export const snapshotSchema = exactly(
  {
    ticks: whole(0x80000000),
    outcome: orNull(exactly({ winner: orNull(playerNumber) })),
    modeState: recordOf<number | undefined>(number),
    random: randomSchema,
    players: listOf({ ...playerSchema, additionalProperties: number }, MAX_PLAYERS),
    width: coordinate,
    height: coordinate,
    terrain: unchecked<Uint8Array>(),
    deposits: unchecked<Uint16Array>(),
    obstacleChanges: natural,
    remembered: listOf(unchecked<Uint8Array>(), MAX_PLAYERS),
    sightings: listOf(listOf(sighting, MOST_ITEMS), MAX_PLAYERS),
    joined: listOf(exactly({ owner: whole(MAX_PLAYERS), definition: unchecked<UnitDefinition>() }), MOST_ITEMS),
    nextUnitId: whole(MOST_UNITS_EVER_MADE),
    units: mutable(
      exactly({
        layouts: listOf(mutable(exactly({ design: natural, cells: names, lists: names })), MOST_ITEMS),
        values: unchecked<Int32Array>(),
      }),
    ),
    actions: listOf(exactly({ kind: text(100), state: actionState })),
  },
  {
    /** In ticks, for each unit. Before format 5 none slept. */
    asleepFor: unchecked<Uint8Array>(),
    knownChanges: listOf(natural, MAX_PLAYERS),
    teamCells: listOf(teamCellSchema),
  },
);

/** The whole state of a match between two ticks. Everything else is derived from it. */
export type Snapshot = ValueOf<typeof snapshotSchema>;

/** It shares the match's own arrays, which on a large map are megabytes, so it holds only until the match changes. */
export function borrowSnapshot(game: Game): Snapshot {
  const { map, vision, sightings } = game;
  game.units.sweep();
  return {
    ticks: game.ticks,
    outcome: game.outcome ?? null,
    modeState: game.state,
    random: game.random.state,
    players: [...game.players],
    width: map.width,
    height: map.height,
    terrain: map.terrain,
    deposits: map.deposits.amounts,
    obstacleChanges: game.navigation.obstacleChanges,
    knownChanges: vision.teams.map((team) => game.navigation.knownChanges[team]),
    remembered: vision.teams.map((team) => vision.remembered[team]),
    sightings: vision.teams.map((team) => sightings.of(team)),
    joined: game.catalogue.joined.map(({ owner, design }) => ({ owner, definition: design.definition })),
    nextUnitId: game.units.nextId,
    units: packUnits(game),
    asleepFor: sleepOf(game),
    teamCells: game.teamCells.pack(),
    actions: game.actions.all.filter(({ finished }) => !finished).map(({ kind, state }) => ({ kind, state })),
  };
}

function sleepOf({ units, schedule, ticks }: Game): Uint8Array {
  const asleepFor = new Uint8Array(units.ids.length);
  for (let i = 0; i < asleepFor.length; i++) asleepFor[i] = Math.max(0, schedule.dueAt[units.ids[i]] - ticks);
  return asleepFor;
}

export const takeSnapshot = (game: Game): Snapshot => structuredClone(borrowSnapshot(game));

/** A mission needs its `scenario` again, which no snapshot holds. */
export function restoreSnapshot<Of extends Game>(
  rules: Rules<Of>,
  snapshot: Snapshot,
  events = new GameEvents(),
  scenario?: Scenario,
): Of {
  const { width, height, terrain, deposits } = snapshot;
  const map = new GameMap(width, height, rules.mode.terrain, terrain.slice(), deposits.slice());
  const game = new Game(
    rules,
    map,
    structuredClone([...snapshot.players]),
    Random.restored(snapshot.random),
    events,
    scenario,
  ) as Of;
  game.ticks = snapshot.ticks;
  Object.assign(game.state, snapshot.modeState);
  game.outcome = snapshot.outcome ? { ...snapshot.outcome } : undefined;
  const joinedIds = [...new Set(snapshot.joined.map(({ definition }) => definition.id))];
  for (const { owner, definition } of snapshot.joined) {
    const fault = game.catalogue.join(definition, owner, joinedIds);
    if (fault) throw new RangeError(fault);
  }
  unpackUnits(game, snapshot.units, snapshot.nextUnitId);
  game.teamCells.unpack(snapshot.teamCells ?? []);
  game.navigation.obstacleChanges = snapshot.obstacleChanges;
  for (const [index, id] of game.units.ids.entries())
    game.schedule.dueAt[id] = game.ticks + (snapshot.asleepFor?.[index] ?? 0);
  game.vision.teams.forEach((team, index) => {
    game.vision.remembered[team].set(snapshot.remembered[index]);
    game.sightings.restore(team, structuredClone(snapshot.sightings[index]));
    game.navigation.knownChanges[team] = snapshot.knownChanges?.[index] ?? snapshot.obstacleChanges;
  });
  for (const { kind, state } of snapshot.actions) {
    const Kind = rules.mode.actions.find((candidate) => candidate.kind === kind);
    if (!Kind) throw new Error(`The ${rules.mode.name} mode has no action "${kind}"`);
    const odd = Object.keys(Kind.fields).find((field) => !Kind.fields[field](state[field], game, state));
    if (odd) throw new RangeError(`the "${odd}" of an action "${kind}" cannot be ${state[odd]}`);
    game.actions.add(new Kind({ ...state } as never));
  }
  if (rules.mode.isValid?.(game) === false) throw new RangeError(`it cannot be a game of ${rules.mode.name}`);
  return game;
}

/** Eight hex digits over every field of a snapshot, so nothing can be left out by mistake. */
export function hashOfSnapshot(snapshot: Snapshot): string {
  let hash = 0;
  const rest = JSON.stringify(snapshot, (_key, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    if (value.byteLength > 0) hash = crc32(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), hash);
    return value.byteLength;
  });
  return crc32(rest, hash).toString(16).padStart(8, '0');
}

export const hashOf = (game: Game): string => hashOfSnapshot(borrowSnapshot(game));
