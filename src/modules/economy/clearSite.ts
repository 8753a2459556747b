import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, ringRound } from '../../sim/map/Area';
import { AIR, GROUND } from '../../sim/map/Layer';
import { TOUCHING } from '../../sim/measures';
import { blockersOf } from '../../sim/movement/rightOfWay';
import { ON_FOOT } from '../../sim/paths/Navigation';
import type { Pathfinder } from '../../sim/paths/Pathfinder';
import { NOOK } from '../../sim/paths/Sectors';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { isVital } from '../roles';

/** How many cells are searched for room for a unit that is moved out. */
const ROOM_SEARCH = 300;
/** Being beside the site counts for this much more than being near where it stood. */
const FAR = 1000;

/** A unit or a factory, with the places beside a site that it can get to before anything stands there. */
interface Neighbour {
  readonly unit: Unit;
  readonly pathfinder: Pathfinder;
  readonly doors: readonly number[];
}

/**
 * Moves a team's units off a site, and out of any nook that it closes, to the open side. Returns false if
 * anything stays in the way or would still be sealed in. A whole base may be walled off.
 */
export function clearSite(game: Game, design: Design, site: Area, team: number): boolean {
  const { map, navigation } = game;
  const places = map.placesIn(site);
  if (places.some((place) => !map.terrainAt(place).buildable || map.obstacles[place])) return false;
  const inTheWay = blockersOf(game, { ...site, id: 0, layer: design.layer }, places[0]);
  if (inTheWay.some((unit) => unit.team !== team || !unit.design.isMobile)) return false;
  if (design.layer !== GROUND) return inTheWay.length === 0;

  const own = game.units.all.filter((unit) => unit.team === team && unit.isOnMap && unit.layer !== AIR);
  const bases = own.filter((unit) => unit.isObstacle && isVital(unit.design));
  const concerned = own.filter(({ design }) => design.isMobile || design.can('produce'));
  // With a way all round the site, nothing is cut off.
  const neighbours = neighboursOf(game, site, concerned).filter(
    ({ unit, pathfinder, doors }) =>
      unit.distanceTo(site) === 0 || (doors.length > 0 && doors.length < ringRound(site, pathfinder.grid.gait).length),
  );
  if (neighbours.length === 0) return true;
  const isOpen = ({ pathfinder, doors }: Neighbour, place: number) => {
    const room = pathfinder.sectors.roomAt(place);
    if (room > 0 && doors.every((door) => pathfinder.sectors.roomAt(door) <= room)) return true;
    return room >= NOOK && bases.some((base) => pathfinder.canTouch(place, base));
  };
  const isShutIn = (one: Neighbour) => !standsOf(one).some((place) => isOpen(one, place));
  const canLeave = ({ unit, pathfinder }: Neighbour) =>
    unit.design.isMobile && (unit.distanceTo(site) <= TOUCHING || pathfinder.sectors.roomAt(unit.place) < NOOK);
  const moveOut = (one: Neighbour) => {
    const { unit, pathfinder, doors } = one;
    const near = doors
      .filter((door) => isOpen(one, door))
      .flatMap((door) => navigation.search.flood(pathfinder.grid, door, ROOM_SEARCH));
    const spot = lowest(near, (place) =>
      map.occupantUnder(unit, place, unit.id)
        ? Infinity
        : distanceSquared(map.areaAt(place, unit.width, unit.height), site) * FAR +
          distanceSquared(map.areaAt(place), unit),
    );
    if (spot === undefined) return false;
    game.move(unit, spot);
    game.pathFollower.forgetRoute(unit);
    return true;
  };

  return navigation.supposing(team, site, () => {
    const shutIn = neighbours.filter(isShutIn);
    const sealed = shutIn.find((one) => !canLeave(one));
    if (sealed) game.notify(sealed.unit, `${design.name} would seal it in`);
    return !sealed && shutIn.every(moveOut);
  });
}

/** Where a unit is, or where those that a factory makes come out. */
const standsOf = ({ unit, pathfinder }: Omit<Neighbour, 'doors'>): number[] =>
  unit.design.isMobile ? [unit.place] : pathfinder.placesBeside(unit);

function neighboursOf({ navigation }: Game, site: Area, units: readonly Unit[]): Neighbour[] {
  const rings = new Map<Pathfinder, number[]>();
  return units.map((unit) => {
    const pathfinder = navigation.of(unit.design.isMobile ? unit.design : ON_FOOT, unit.team);
    const ring = rings.get(pathfinder) ?? pathfinder.placesBeside(site);
    rings.set(pathfinder, ring);
    const stands = standsOf({ unit, pathfinder });
    return { unit, pathfinder, doors: ring.filter((door) => stands.some((from) => pathfinder.canReach(from, door))) };
  });
}
