import type { FromSchema } from 'json-schema-to-ts';
import { MAX_POINTS } from '../../modules/economy/ControlPoints';
import type { Point } from '../../sim/map/Area';
import { MAX_MAP_SIDE } from '../../sim/map/GameMap';
import type { Terrain } from '../../sim/map/Terrain';
import { MAX_PLAYERS, playerNumber } from '../../sim/Player';
import {
  exactly,
  listOf,
  oneOf,
  pairOf,
  plainText,
  string,
  text,
  uncheckedObject,
  type ValueOf,
  whole,
} from '../../sim/support/schema';
import type { objectiveSchema } from '../checking/schemas';

const point = pairOf(whole(MAX_MAP_SIDE - 1));

export const placementSchema = exactly(
  { unit: text(255), player: playerNumber, at: listOf(point) },
  { order: exactly({ type: oneOf(['move', 'attackMove']), at: point }) },
);

export type Placement = ValueOf<typeof placementSchema>;

/** Things that a mission can ask a player to do at the keys. */
export const GESTURES = ['select', 'selectSeveral', 'group', 'twoGroups', 'groupFactory', 'inspect'] as const;
export type Gesture = (typeof GESTURES)[number];

/** One step of a mission. It has one of the conditions, `reach` to `do`. */
export type Objective = Readonly<Omit<FromSchema<typeof objectiveSchema>, 'units' | 'reach'>> & {
  /** These are given when the step begins. */
  readonly units: readonly Placement[];
  readonly reach?: Point;
};

export const mapDefinitionSchema = exactly(
  {
    id: text(255),
    name: plainText(255),
    description: plainText(1000),
    /** Terrain symbols, all rows of one length, with start positions turned into bare ground. */
    rows: { ...listOf({ ...text(MAX_MAP_SIDE), minLength: 1 }, MAX_MAP_SIDE), minItems: 1 },
    starts: listOf(exactly({ player: playerNumber, at: point }), MAX_PLAYERS),
    units: listOf(placementSchema),
  },
  /** With objectives it is a mission, and `next` is the id of the one after it. */
  { objectives: listOf(uncheckedObject<Objective>()), next: string },
);

/** A checked map file, as plain data. */
export type MapDefinition = ValueOf<typeof mapDefinitionSchema>;

/** The numbers of the players who have a start position or a unit, in order. */
export function seatsOf(map: MapDefinition): number[] {
  const placed = [...map.starts, ...map.units, ...(map.objectives ?? []).flatMap(({ units }) => units)];
  return [...new Set(placed.map(({ player }) => player))].sort((a, b) => a - b);
}

/** Where a map's points to hold lie, in reading order. It stops at one more than a map may have. */
export function pointsIn(rows: readonly string[], table: readonly Terrain[]): Point[] {
  const symbol = table.find(({ isPoint }) => isPoint)?.symbol;
  const points: Point[] = [];
  if (symbol)
    rows.forEach((row, y) => {
      for (let x = row.indexOf(symbol); x >= 0 && points.length <= MAX_POINTS; x = row.indexOf(symbol, x + 1))
        points.push([x, y]);
    });
  return points;
}
