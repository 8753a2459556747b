import { MAX_POINTS } from '../../modules/economy/ControlPoints';
import type { Point } from '../../sim/map/Area';
import { MAX_MAP_SIDE } from '../../sim/map/GameMap';
import type { Terrain } from '../../sim/map/Terrain';
import { MAX_PLAYERS, playerNumber } from '../../sim/Player';
import { exactly, listOf, oneOf, pairOf, plainText, text, type ValueOf, whole } from '../../sim/support/schema';
import { type Clause, DIFFICULTIES, FOE, HERO, type Mission } from './Mission';

const point = pairOf(whole(MAX_MAP_SIDE - 1));

export const placementSchema = exactly(
  { unit: text(255), player: playerNumber, at: listOf(point) },
  { order: exactly({ type: oneOf(['move', 'attackMove']), at: point }), difficulty: listOf(oneOf(DIFFICULTIES), 3) },
);

export type Placement = ValueOf<typeof placementSchema>;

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
  /** The campaign sets these when it starts a mission. `favourite` is the id of the design that was leaned on so far. */
  { difficulty: oneOf(DIFFICULTIES), favourite: text(255) },
);

/** A checked map file, as plain data. */
export type MapDefinition = ValueOf<typeof mapDefinitionSchema> & Mission;

export const clausesOf = ({ objectives = [], bonuses = [], triggers = [] }: Mission): Clause[] => [
  ...objectives,
  ...bonuses,
  ...triggers,
];

/** The numbers of the players who have a start position or a unit, in order. */
export function seatsOf(map: MapDefinition): number[] {
  const arriving = clausesOf(map).flatMap(({ units, wave }) => [
    ...units,
    ...(wave ? [{ player: wave.player ?? FOE }] : []),
  ]);
  const placed = [...map.starts, ...map.units, ...arriving];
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

/** By seat, for a mission with allies. */
export const teamsOf = (map: MapDefinition): number[] | undefined =>
  map.allies && seatsOf(map).map((player) => (map.allies?.includes(player) ? HERO : player));
