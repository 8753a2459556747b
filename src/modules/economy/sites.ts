import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, type Point } from '../../sim/map/Area';
import { FLOOR, GROUND } from '../../sim/map/Layer';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import type { Player } from '../../sim/Player';
import { lowest } from '../../sim/support/lowest';
import { accountOf } from './Account';
import { BUILD } from './buildOrders';

const TRUCE_MINUTES = 3;
export const TRUCE_TICKS = TRUCE_MINUTES * 60 * TICKS_PER_SECOND;
const TRUCE_REACH = toReach(15);

export const hasBlast = (design: Design): boolean => design.can('explode') || design.can('emit') || design.can('lay');

export const siteArea = ({ width, height }: Design, [x, y]: Point): Area => ({ x, y, width, height });

/** The buildings that a player has ordered and no builder has begun. */
export function plannedSites(game: Game, player: number): { design: Design; area: Area }[] {
  return game.units
    .ableTo(player, 'build')
    .flatMap((unit) => game.orders.of(unit))
    .filter(({ kind }) => kind === BUILD)
    .map(({ target, detail }) => {
      const design = game.catalogue.design(detail);
      return { design, area: siteArea(design, game.map.pointOf(target)) };
    });
}

/** Without the truce, workers who raise turrets in the enemy's base win before anything can be made to stop them. */
export function whyNotUnderTruce(
  { ticks, players, map }: Game,
  player: number,
  design: Design,
  area: Area,
): string | undefined {
  if (ticks >= TRUCE_TICKS || (design.gunReach === 0 && !hasBlast(design))) return undefined;
  const distanceTo = ({ start }: Player) => (start === 0 ? Infinity : distanceSquared(map.areaAt(start), area));
  const nearest = lowest(players, distanceTo);
  const team = players.find(({ number }) => number === player)?.team;
  const isNear = nearest !== undefined && nearest.team !== team && distanceTo(nearest) <= TRUCE_REACH;
  return isNear
    ? `No ${design.gunReach > 0 ? 'gun' : 'weapon'} can be built so near an enemy's start in the first ${TRUCE_MINUTES} minutes`
    : undefined;
}

/** Judged by what the player knows, so a refusal tells nothing about what is under the fog. */
export function whyNotBuildAt(game: Game, player: number, design: Design, area: Area): string | undefined {
  const { map, vision } = game;
  const { team } = accountOf(game, player);
  if (!map.contains(area)) return 'It would hang off the map';
  const truce = whyNotUnderTruce(game, player, design, area);
  if (truce) return truce;
  for (const place of map.placesIn(area)) {
    const terrain = vision.knownTerrain(team, place);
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
