import { type Area, distanceSquared, grown, ringRound } from '../../sim/map/Area';
import { GameMap } from '../../sim/map/GameMap';
import { OPEN_TO_ALL, SHUT_TO_ALL } from '../../sim/map/Terrain';
import { Sectors } from '../../sim/paths/Sectors';
import { WalkGrid } from '../../sim/paths/WalkGrid';
import type { MapAnalysis } from '../MapAnalysis';

/** How far from a site a way round it may lead. */
const DETOUR_CELLS = 8;
/** The sides of the units that must still get about. */
const SIDES = [1, 2];
const TERRAIN = [
  { name: 'open', symbol: '.', going: OPEN_TO_ALL },
  { name: 'shut', symbol: '#', going: SHUT_TO_ALL },
];

/**
 * Whether all that is joined up round a site stays so with a building on it, its neighbours keep a door, and
 * units up to `exitSide` can get away from it.
 */
export function keepsWaysOpen(
  mapAnalysis: MapAnalysis,
  buildings: readonly Area[],
  site: Area,
  exitSide: number,
): boolean {
  const window = grown(site, DETOUR_CELLS);
  const local = (area: Area) => ({
    x: area.x - window.x,
    y: area.y - window.y,
    width: area.width,
    height: area.height,
  });
  const rows = Array.from({ length: window.height }, (_, y) =>
    Array.from({ length: window.width }, (_, x) =>
      mapAnalysis.isWalkable(window.x + x, window.y + y) ? '.' : '#',
    ).join(''),
  );
  const map = GameMap.from({ rows }, TERRAIN);
  const raise = (building: Area) => {
    for (const place of map.placesIn(local(building))) map.obstacles[place] = 1;
  };
  const survey = () =>
    SIDES.map((side) => new Sectors(new WalkGrid(map, { drive: 'ground', width: side, height: side })));
  buildings.forEach(raise);
  const before = survey();
  raise(site);
  const after = survey();

  return SIDES.every((side, index) => {
    const doorsOf = (building: Area) =>
      ringRound(local(building), { width: side, height: side })
        .filter((door) => map.contains(door))
        .map(({ x, y }) => map.place(x, y));
    const islandsAt = (sectors: Sectors, places: number[]) =>
      new Set(places.map((place) => sectors.islandAt(place)).filter(Boolean));
    const doors = doorsOf(site);
    const [was, is] = [islandsAt(before[index], doors), islandsAt(after[index], doors)];
    const leadsOut = (sectors: Sectors, islands: Set<number>, building: Area) =>
      doorsOf(building).some((door) => islands.has(sectors.islandAt(door)));
    const rim = doorsOf(grown(site, DETOUR_CELLS - side));
    return (
      is.size === was.size &&
      (side > exitSide || rim.some((place) => is.has(after[index].islandAt(place)))) &&
      buildings.every(
        (other) =>
          distanceSquared(other, site) > 2 * side * side ||
          !leadsOut(before[index], was, other) ||
          leadsOut(after[index], is, other),
      )
    );
  });
}
