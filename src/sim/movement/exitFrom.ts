import type { Design } from '../design/Design';
import type { Game } from '../Game';
import { type Area, distanceSquared, ringRound } from '../map/Area';
import type { Unit } from '../unit/Unit';
import { blockersOf, isImmovable } from './rightOfWay';

/** An exit that leads to fewer cells than this is a pocket, used only when there is no other. */
const POCKET_CELLS = 24;
/** How many cells of a friendly crowd a new unit makes its way through. */
const CROWD_CELLS = 200;

/** A free place for a unit coming out of `host`, on the side that faces `towards`, or undefined if every side is shut. */
export function exitFrom(game: Game, host: Unit, design: Design, towards: Area): number | undefined {
  const { map, navigation } = game;
  const { grid } = navigation.of(design, host.team);
  const { width, height, layer } = design;
  const doors = ringRound(host, design)
    .filter((area) => map.contains(area) && grid.canStand(map.place(area.x, area.y)))
    .sort((a, b) => distanceSquared(a, towards) - distanceSquared(b, towards))
    .map(({ x, y }) => map.place(x, y));
  const isRoomy = (door: number) => navigation.search.flood(grid, door, POCKET_CELLS).length >= POCKET_CELLS;
  const isFree = (place: number) => map.occupantUnder(design, place) === 0;
  const best = doors.find((door) => isFree(door) && isRoomy(door));
  if (best) return best;

  const roomy = doors.filter(isRoomy);
  const usable = roomy.length > 0 ? roomy : doors;
  const canGetPast = (door: number) =>
    blockersOf(game, { id: 0, width, height, layer }, door).every((other) => !isImmovable(other, host));
  const crowded = usable.find(canGetPast);
  return (
    usable.find(isFree) ?? (crowded ? navigation.search.flood(grid, crowded, CROWD_CELLS).find(isFree) : undefined)
  );
}
