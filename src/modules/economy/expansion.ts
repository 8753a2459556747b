import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import {
  type Area,
  cellArea,
  centreOf,
  cornerOf,
  distanceSquared,
  grown,
  isWithin,
  nearestTo,
} from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { spreadAlong } from '../../sim/map/spans';
import { IMPASSABLE } from '../../sim/map/Terrain';
import { Ways } from '../../sim/paths/Ways';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from './Account';
import { fieldsAmong, type OreField } from './oreFields';
import { drawnTerrain, expectedTerrain, plannedSites, siteArea, whyNotBuildAt } from './sites';

export const NO_DEPOT_DESIGN = 'There is no depot that you can build';
export const NO_FREE_FIELD = 'No free ore field can be reached';

/** A field has a depot if its middle, or else any of its ore, is this near to one. */
const SERVED_WITHIN = { middle: 8, ore: 4 };
/** One with ore this near to an enemy's building or start is theirs. */
const HELD_WITHIN = 12;
/** The fields whose ways are weighed, of those nearest in a straight line. */
const MOST_FIELDS = 12;
/** How far from the middle of a field its depot may stand, and the ore that it is placed for may lie. */
const SITE_RADIUS = 9;

/** The cheapest building that takes ore. */
export function depotFor(game: Game, player: number): Design | undefined {
  const { tier } = accountOf(game, player);
  return lowest(game.catalogue.designsOf(player, false), (design) =>
    design.definition.buildable &&
    !design.isMobile &&
    design.can('depot') &&
    design.tier <= tier &&
    design.layer === GROUND
      ? design.cost
      : Infinity,
  );
}

/** Where the map was drawn with ore. */
class DrawnOre {
  readonly places: number[] = [];

  constructor(game: Game) {
    const { map } = game;
    for (let y = 0; y < map.height; y++)
      for (let x = 0; x < map.width; x++)
        if (drawnTerrain(game, map.place(x, y)).deposit) this.places.push(map.place(x, y));
  }
}

/** What one search for them takes from logic's budget. */
export const expansionWork = (game: Game): number => 5000 + 30 * game.cache(DrawnOre).places.length;

/** A site by each field that seems to be nobody's, explored or not, the nearest first and those on an enemy's side last. */
export function expansionSites(game: Game, builder: Unit, design: Design, most = MOST_FIELDS): Area[] {
  const { map, units, players, sightings } = game;
  const { player, team } = builder;
  const depots = [
    ...[...game.obstacles].filter((unit) => unit.team === team && unit.design.can('depot')),
    ...plannedSites(game, player).flatMap((site) => (site.design.can('depot') ? site.area : [])),
  ];
  const rivals = players.filter((other) => other.team !== team && !other.out && other.start !== 0);
  const hostile = [
    ...sightings.of(team),
    ...rivals.flatMap(({ start }) => (game.vision.knownTerrain(team, start) ? [] : map.areaAt(start))),
  ];
  const ore = game.cache(DrawnOre).places.filter((place) => expectedTerrain(game, team, place).deposit);
  const pathfinder = game.navigation.of(builder.design, team);
  const isTaken = (cell: Area) =>
    depots.some((depot) => isWithin(SERVED_WITHIN.ore, depot, cell)) ||
    hostile.some((other) => isWithin(HELD_WITHIN, other, cell));
  const base = units.ableTo(player, 'depot')[0] ?? builder;
  const start =
    pathfinder.placesBeside(base).find((place) => pathfinder.canReach(builder.place, place)) ?? builder.place;
  const isBeyond = (area: Area) =>
    rivals.some((rival) => distanceSquared(map.areaAt(rival.start), area) < distanceSquared(base, area));
  const fields = fieldsAmong(map, ore)
    .filter(({ middle, cells }) => pathfinder.canTouch(start, middle) && !cells.some(isTaken))
    .filter(({ middle }) => !depots.some((depot) => isWithin(SERVED_WITHIN.middle, depot, middle)))
    .sort((a, b) => distanceSquared(a.middle, base) - distanceSquared(b.middle, base))
    .slice(0, MOST_FIELDS)
    .map((field) => ({ ...field, length: game.cache(Ways).length(builder, start, field.middle) }))
    .sort((a, b) => Number(isBeyond(a.middle)) - Number(isBeyond(b.middle)) || a.length - b.length);
  const sites: Area[] = [];
  for (const field of fields) {
    const site = sites.length < most && siteBy(game, builder, design, field);
    if (site) sites.push(site);
  }
  return sites;
}

/** With the shortest trips to the ore, and a way all round it. */
function siteBy(
  game: Game,
  { player, team, design: { drive } }: Unit,
  design: Design,
  { middle, cells }: OreField,
): Area | undefined {
  const { map } = game;
  const near = cells.filter((cell) => isWithin(SITE_RADIUS, cell, middle));
  const terrainAt = (place: number) => expectedTerrain(game, team, place);
  const isOpen = (area: Area) =>
    map.contains(area) && map.placesIn(area).every((place) => terrainAt(place).going[drive] !== IMPASSABLE);
  const hasWayToOre = (area: Area) => {
    const ore = cornerOf(nearestTo(area, near) as Area);
    return spreadAlong(centreOf(area), ore, Infinity).every((point) => isOpen(cellArea(...point)));
  };
  const sites = map
    .placesIn(grown(middle, SITE_RADIUS))
    .map((place) => siteArea(design, map.pointOf(place)))
    .filter((area) => map.contains(area) && map.placesIn(area).every((place) => terrainAt(place).buildable))
    .map((area) => ({ area, trips: near.reduce((sum, cell) => sum + Math.sqrt(distanceSquared(area, cell)), 0) }))
    .sort((a, b) => a.trips - b.trips)
    .map(({ area }) => area);
  const isGood = (area: Area) => hasWayToOre(area) && !whyNotBuildAt(game, player, design, area, true);
  return sites.find((area) => isOpen(grown(area, 1)) && isGood(area)) ?? sites.find(isGood);
}
