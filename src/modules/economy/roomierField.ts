import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, nearestTo } from '../../sim/map/Area';
import { layerBit } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import { GIVER } from '../../sim/orders/Order';
import { ORDER_GIVER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { KnownGuns } from '../driving/KnownGuns';
import { HARVEST } from '../kinds/Harvester';
import { KnownOre } from './KnownOre';

/** A field with this many friends round one cell has no room for more. */
const CROWD = 12;
const CROWD_REACH = toReach(4);
/** How far off another field may lie, and how much further from its depot. */
const NEXT_FIELD = toReach(24);
const LONGER_TRIP = 4;

/**
 * Sends a harvester that chose a crowded field by itself to another that is safe, has room and is about as near to a
 * depot. Returns the cell there, or 0.
 */
export function roomierField(game: Game, unit: Unit, current: number): number {
  const { map, spatialIndex } = game;
  const crewAt = (area: Area) =>
    spatialIndex
      .friendsWithin(area, CROWD_REACH, unit.team, layerBit(unit.layer))
      .filter(({ task }) => task.type === 'harvest').length;
  const field = map.areaAt(current);
  if (unit.get(ORDER_GIVER) !== GIVER.itself || crewAt(field) < CROWD) return 0;
  const depots = game.units.ableTo(unit.player, 'depot');
  const tripFrom = (area: Area) => Math.sqrt(distanceSquared(area, nearestTo(area, depots) ?? area));
  const longest = tripFrom(field) + LONGER_TRIP;
  const isRoomy = (area: Area) =>
    distanceSquared(area, field) > CROWD_REACH &&
    tripFrom(area) <= longest &&
    2 * crewAt(area) < CROWD &&
    game.cache(KnownGuns).isSafe(unit, area);
  const other = game
    .cache(KnownOre)
    .nearest(unit, field, unit.place, NEXT_FIELD, (place) => isRoomy(map.areaAt(place)));
  if (other !== 0) game.orders.begin(unit, { kind: HARVEST, target: other, detail: other });
  return other;
}
