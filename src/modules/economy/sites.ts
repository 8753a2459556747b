import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, type Point } from '../../sim/map/Area';
import { FLOOR, GROUND } from '../../sim/map/Layer';
import { spreadAlong } from '../../sim/map/spans';
import type { Terrain } from '../../sim/map/Terrain';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import type { Player } from '../../sim/Player';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from './Account';
import { BUILD, PLAN } from './buildOrders';

const TRUCE_MINUTES = 3;
export const TRUCE_TICKS = TRUCE_MINUTES * 60 * TICKS_PER_SECOND;
const TRUCE_REACH = toReach(15);
/** For any other building, or a ring of walls would shut in a side that has no gun yet. */
const UNARMED_TRUCE_REACH = toReach(8);

export const hasBlast = (design: Design): boolean => design.can('explode') || design.can('emit') || design.can('lay');

export const siteArea = ({ width, height }: Design, [x, y]: Point): Area => ({ x, y, width, height });

export const MOST_IN_A_ROW = 32;

/** Side by side, from the first corner towards the second. */
export function sitesAlong(design: Design, from: Point, to: Point): Area[] {
  const sites = [siteArea(design, from)];
  for (const point of spreadAlong(from, to, Infinity))
    if (sites.length < MOST_IN_A_ROW && distanceSquared(siteArea(design, point), sites[sites.length - 1]) > 0)
      sites.push(siteArea(design, point));
  return sites;
}

export interface PlannedSite {
  readonly design: Design;
  readonly area: Area;
  readonly isPaid: boolean;
  readonly builder: Unit;
  /** Among the builder's orders. */
  readonly index: number;
}

/** The buildings that a player has ordered and no builder has begun. */
export function plannedSites(game: Game, player: number): PlannedSite[] {
  return game.units.ableTo(player, 'build').flatMap((builder) =>
    game.orders.of(builder).flatMap(({ kind, target, detail }, index) => {
      if (kind !== BUILD && kind !== PLAN) return [];
      const design = game.catalogue.design(detail);
      return { design, area: siteArea(design, game.map.pointOf(target)), isPaid: kind === BUILD, builder, index };
    }),
  );
}

/** Without the truce, workers who raise turrets in the enemy's base win before anything can be made to stop them. */
export function whyNotUnderTruce(
  { ticks, players, map }: Game,
  player: number,
  design: Design,
  area: Area,
): string | undefined {
  if (ticks >= TRUCE_TICKS) return undefined;
  const what = design.gunReach > 0 ? 'No gun' : hasBlast(design) ? 'No weapon' : 'Nothing';
  const reach = what === 'Nothing' ? UNARMED_TRUCE_REACH : TRUCE_REACH;
  const distanceTo = ({ start }: Player) => (start === 0 ? Infinity : distanceSquared(map.areaAt(start), area));
  const nearest = lowest(players, distanceTo);
  const team = players.find(({ number }) => number === player)?.team;
  const isNear = nearest !== undefined && nearest.team !== team && distanceTo(nearest) <= reach;
  return isNear ? `${what} can be built so near an enemy's start in the first ${TRUCE_MINUTES} minutes` : undefined;
}

/** As the map was drawn, which set-up shows to all. */
export function drawnTerrain({ map, scenario }: Game, place: number): Terrain {
  const drawn = scenario?.rows[map.yOf(place)][map.xOf(place)];
  return map.terrainTable.find(({ symbol }) => symbol === drawn) ?? map.terrainAt(place);
}

export const expectedTerrain = (game: Game, team: number, place: number): Terrain =>
  game.vision.knownTerrain(team, place) ?? drawnTerrain(game, place);

/**
 * Judged by what the player knows, so a refusal tells nothing about what is under the fog. A depot that `isPlanned` may
 * go on unexplored ground.
 */
export function whyNotBuildAt(
  game: Game,
  player: number,
  design: Design,
  area: Area,
  isPlanned = false,
): string | undefined {
  const { map, vision } = game;
  const { team } = accountOf(game, player);
  if (!map.contains(area)) return 'It would hang off the map';
  const truce = whyNotUnderTruce(game, player, design, area);
  if (truce) return truce;
  for (const place of map.placesIn(area)) {
    const terrain =
      isPlanned && design.can('depot') ? expectedTerrain(game, team, place) : vision.knownTerrain(team, place);
    if (!terrain) return 'That ground is unexplored';
    if (!terrain.buildable) return `Nothing can be built on ${terrain.name}`;
    for (const layer of [FLOOR, GROUND] as const) {
      const unit = game.cell(place).unitIn(layer);
      if (unit && (unit.team !== team || !unit.design.isMobile) && vision.sees(team, unit))
        return `${unit.design.name} is in the way`;
    }
  }
  if (game.sightings.of(team).some((seen) => distanceSquared(seen, area) === 0))
    return 'An enemy building is in the way';
  const planned = plannedSites(game, player).find((site) => distanceSquared(site.area, area) === 0);
  return planned && `${planned.design.name} is planned there`;
}
