import type { Design } from '../../../sim/design/Design';
import type { Game } from '../../../sim/Game';
import { type Area, cellArea, distanceSquared, grown, overlapping, type Point } from '../../../sim/map/Area';
import type { Unit } from '../../../sim/unit/Unit';
import { plannedSites, siteArea, whyNotBuildAt } from '../../economy/sites';
import { Census } from './Census';
import { KnownGround } from './KnownGround';
import { SearchBudget } from './SearchBudget';

export const SITE_RADIUS = 20;
/** How many cells one search looks at before it gives up. */
export const MAX_SITE_WORK = 40_000;

let offsets: readonly Point[] | undefined;

/** Nearest first. */
function offsetsWithinRadius(): Point[] {
  const all: Point[] = [];
  for (let dy = -SITE_RADIUS; dy <= SITE_RADIUS; dy++)
    for (let dx = -SITE_RADIUS; dx <= SITE_RADIUS; dx++) all.push([dx, dy]);
  const reach = ([dx, dy]: Point) => dx * dx + dy * dy;
  return all.filter((offset) => reach(offset) <= SITE_RADIUS * SITE_RADIUS).sort((a, b) => reach(a) - reach(b));
}

/** What one check of a building site takes from the budget, since it goes through every builder and remembered building. */
export const siteCheckWork = ({ units, sightings }: Game, { player, team }: Unit): number =>
  20 + 2 * (units.ableTo(player, 'build').length + sightings.of(team).length);

/** The nearest place to build at that leaves a lane beside other buildings, and a way round for the player's widest unit. */
export function findSite(game: Game, unit: Unit, design: Design, near: Area): number {
  if (design.isMobile || !design.definition.buildable) return 0;
  const { map, vision } = game;
  const { player, team } = unit;
  const { left } = game.tickCache(SearchBudget);
  const lane = game.tickCache(Census).widestOf(player);
  const grounds = [...new Set([1, lane])].map(
    (side) => new KnownGround(game, team, { drive: 'ground', width: side, height: side }),
  );
  const planned = plannedSites(game, player).filter(
    ({ area }) => distanceSquared(area, near) <= 9 * SITE_RADIUS * SITE_RADIUS,
  );
  const checkWork = siteCheckWork(game, unit);
  const isBare = (place: number) =>
    vision.knownTerrain(team, place)?.buildable === true && !grounds[0].hasBuilding(place);
  const isGood = (area: Area) => {
    left[player]--;
    if (!map.contains(area) || !isBare(map.place(area.x, area.y))) return false;
    const withLane = grown(area, lane);
    left[player] -= withLane.width * withLane.height;
    const isRoomy =
      map.placesIn(area).every(isBare) &&
      map.placesIn(grown(area, 1)).every((place) => vision.knownTerrain(team, place)) &&
      !map.placesIn(withLane).some((place) => grounds[0].hasBuilding(place)) &&
      planned.every((other) => distanceSquared(other.area, withLane) > 0) &&
      grounds.every((ground) => leavesWayRound(game, ground, area));
    if (isRoomy) left[player] -= checkWork;
    return isRoomy && !whyNotBuildAt(game, player, design, area);
  };

  left[player] -= checkWork;
  // Beside something large, the search starts from its middle.
  const x = near.x + (Math.max(0, near.width - design.width) >> 1);
  const y = near.y + (Math.max(0, near.height - design.height) >> 1);
  const overdrawn = left[player] - MAX_SITE_WORK;
  offsets ??= offsetsWithinRadius();
  for (const [dx, dy] of offsets) {
    if (isGood(siteArea(design, [x + dx, y + dy]))) return map.place(x + dx, y + dy);
    if (left[player] < overdrawn) break;
  }
  return 0;
}

/** If the open places round a building are all in one stretch, any way that led through its site can go round it. */
function leavesWayRound({ map }: Game, ground: KnownGround, site: Area): boolean {
  const { x, y, width, height } = grown(overlapping(site, ground.gait), 1);
  const [right, bottom] = [x + width - 1, y + height - 1];
  const ring: Point[] = [];
  for (let column = x; column < right; column++) ring.push([column, y]);
  for (let row = y; row < bottom; row++) ring.push([right, row]);
  for (let column = right; column > x; column--) ring.push([column, bottom]);
  for (let row = bottom; row > y; row--) ring.push([x, row]);
  const open = ring.map((point) => map.contains(cellArea(...point)) && ground.canStand(map.place(...point)));
  return open.filter((isOpen, index) => isOpen && !open.at(index - 1)).length <= 1;
}
