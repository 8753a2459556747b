import { crc32 } from 'node:zlib';
import type { ActionState } from './Action';
import { assemble } from './design/assemble';
import type { UnitDefinition } from './design/definitions';
import { Game, type Rules } from './Game';
import { GameEvents } from './GameEvents';
import type { Outcome } from './Mode';
import { GameMap } from './map/GameMap';
import type { Player } from './Player';
import { Random } from './Random';
import { ABOARD, SEES_FROM } from './unit/cells';
import type { Unit } from './unit/Unit';
import type { Sighting } from './vision/Sightings';

/** The whole state of a match between two ticks. Everything else is derived from it. */
export interface Snapshot {
  ticks: number;
  outcome: Outcome | null;
  modeState: Record<string, number>;
  random: number[];
  players: Player[];
  width: number;
  height: number;
  terrain: Uint8Array;
  ore: Uint16Array;
  obstacleChanges: number;
  remembered: Uint8Array[];
  sightings: Sighting[][];
  joined: { owner: number; definition: UnitDefinition }[];
  nextUnitId: number;
  /** For each unit: id, design, player, place, hp, its lists and then its cells, each behind its length. */
  units: Int32Array;
  actions: { kind: string; state: ActionState }[];
}

export function takeSnapshot(game: Game): Snapshot {
  const { map, vision, sightings } = game;
  return {
    ticks: game.ticks,
    outcome: game.outcome ? { ...game.outcome } : null,
    modeState: { ...game.modeState },
    random: game.random.state,
    players: structuredClone([...game.players]),
    width: map.width,
    height: map.height,
    terrain: map.terrain.slice(),
    ore: map.deposits.ore.slice(),
    obstacleChanges: game.navigation.obstacleChanges,
    remembered: vision.teams.map((team) => vision.remembered[team].slice()),
    sightings: vision.teams.map((team) => structuredClone(sightings.of(team))),
    joined: game.catalogue.joined.map(({ owner, design }) => ({ owner, definition: design.definition })),
    nextUnitId: game.units.nextId,
    units: packUnits(game),
    actions: game.actions.all
      .filter((action) => !action.finished)
      .map((action) => ({ kind: action.kind, state: { ...action.state } })),
  };
}

export function restoreSnapshot(rules: Rules, snapshot: Snapshot, events = new GameEvents()): Game {
  const { width, height, terrain, ore } = snapshot;
  const map = new GameMap(width, height, rules.mode.terrain, terrain.slice(), ore.slice());
  const game = new Game(rules, map, structuredClone(snapshot.players), Random.restored(snapshot.random), events);
  game.ticks = snapshot.ticks;
  Object.assign(game.modeState, snapshot.modeState);
  game.outcome = snapshot.outcome ? { ...snapshot.outcome } : undefined;
  for (const { owner, definition } of snapshot.joined)
    game.catalogue.join(assemble(definition, game.catalogue.contextFor(owner, definition.id)).design, owner);
  unpackUnits(game, snapshot.units);
  game.units.nextId = snapshot.nextUnitId;
  game.navigation.obstacleChanges = snapshot.obstacleChanges;
  game.vision.teams.forEach((team, index) => {
    game.vision.remembered[team].set(snapshot.remembered[index]);
    game.sightings.restore(team, structuredClone(snapshot.sightings[index]));
  });
  for (const { kind, state } of snapshot.actions) {
    const Kind = rules.mode.actions.find((candidate) => candidate.kind === kind);
    if (!Kind) throw new Error(`The ${rules.mode.name} mode has no action "${kind}"`);
    game.actions.add(new Kind({ ...state } as never));
  }
  return game;
}

/** Eight hex digits over every field of a snapshot, so nothing can be left out by mistake. */
export function hashOf(game: Game): string {
  let hash = 0;
  const rest = JSON.stringify(takeSnapshot(game), (_key, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    if (value.byteLength > 0) hash = crc32(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), hash);
    return value.byteLength;
  });
  return crc32(rest, hash).toString(16).padStart(8, '0');
}

function packUnits(game: Game): Int32Array {
  const living = game.units.all.filter((unit) => unit.alive);
  const listsOf = (unit: Unit) => unit.design.lists.map((_, list) => game.lists.read(unit, list));
  let length = 0;
  for (const unit of living) length += listsOf(unit).reduce((sum, list) => sum + 1 + list.length, 7 + unit.cellCount);

  const packed = new Int32Array(length);
  let end = 0;
  const write = (values: ArrayLike<number>) => {
    for (let i = 0; i < values.length; i++) packed[end++] = values[i];
  };
  for (const unit of living) {
    const { design } = unit;
    write([unit.id, game.catalogue.numberOf(design), unit.player, unit.place, unit.hp, design.lists.length]);
    for (const list of listsOf(unit)) {
      packed[end++] = list.length;
      write(list);
    }
    packed[end++] = unit.cellCount;
    for (let cell = 0; cell < unit.cellCount; cell++) packed[end++] = unit.get(cell);
  }
  return packed;
}

function unpackUnits(game: Game, packed: Int32Array): void {
  let at = 0;
  const read = (count: number) => {
    at += count;
    return packed.subarray(at - count, at);
  };
  while (at < packed.length) {
    const [id, designNumber, player, place, hp, listCount] = read(6);
    const lists = Array.from({ length: listCount }, () => [...read(packed[at++])]);
    const design = game.fittings.designWith(game.catalogue.design(designNumber), lists);
    game.units.nextId = id;
    const unit = game.units.create(design, game.player(player));
    unit.hp = hp;
    for (const [cell, value] of read(packed[at++]).entries()) unit.set(cell, value);
    game.lists.writeAll(unit, lists);
    if (unit.get(ABOARD) === 0) game.enter(unit, place, unit.get(SEES_FROM));
    else game.map.position(unit, place);
  }
}
