import type { Design } from '../design/Design';
import type { Game } from '../Game';
import { type Area, distanceSquared } from '../map/Area';
import { ON_FOOT } from '../paths/Navigation';
import { NOOK } from '../paths/Sectors';
import type { Unit } from '../unit/Unit';
import { blockersOf, isImmovable } from './rightOfWay';

/** How many cells of a friendly crowd a new unit makes its way through. */
const CROWD_CELLS = 200;
/** A large unit is shut in where a small one has this many times the room. */
const SHUT_IN = 8;

/**
 * A free place for a unit coming out of `host`, on the side that faces `towards`, or undefined if every side is shut.
 * Of sides that do not join up, it takes one that leads there, or else the roomiest.
 */
export function exitFrom(game: Game, host: Unit, design: Design, towards: Area): number | undefined {
  const { map, navigation } = game;
  const pathfinder = navigation.of(design, host.team);
  const { grid, sectors } = pathfinder;
  const { width, height, layer } = design;
  const distanceFrom = (door: number) => distanceSquared(map.areaAt(door, width, height), towards);
  const doors = pathfinder.placesBeside(host).sort((a, b) => distanceFrom(a) - distanceFrom(b));
  const most = Math.max(...doors.map((door) => sectors.roomAt(door)));
  const onFoot = (door: number) => navigation.of(ON_FOOT, host.team).sectors.roomAt(door);
  if (host.isObstacle && most < NOOK && doors.some((door) => onFoot(door) >= Math.max(NOOK, SHUT_IN * most)))
    return undefined;

  const goal = map.place(towards.x, towards.y);
  const leading = doors.filter((door) => sectors.roomAt(door) >= NOOK && pathfinder.canReach(door, goal));
  const usable = leading.length > 0 ? leading : doors.filter((door) => sectors.roomAt(door) === most);
  const isFree = (place: number) => map.occupantUnder(design, place) === 0;
  const free = usable.find(isFree);
  if (free) return free;
  const crowded = usable.find((door) =>
    blockersOf(game, { id: 0, width, height, layer }, door).every((other) => !isImmovable(other, host)),
  );
  return crowded && navigation.search.flood(grid, crowded, CROWD_CELLS).find(isFree);
}
