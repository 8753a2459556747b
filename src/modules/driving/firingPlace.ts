import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, nearestTo } from '../../sim/map/Area';
import { AIR, type Layer, layerBit } from '../../sim/map/Layer';
import { UnitObj } from '../../sim/map/UnitObj';
import { seemsTaken } from '../../sim/movement/rightOfWay';
import type { Unit } from '../../sim/unit/Unit';
import type { Sighting } from '../../sim/vision/Sightings';
import { extraRangeOf } from '../kinds/Deploy';
import { Gun } from '../kinds/Gun';
import { LEASH } from './leash';

/** How many cells round a unit are searched. */
const FIRING_SEARCH = 800;

/** An enemy, or what a team knows of one. */
export interface KnownEnemy {
  readonly area: Area;
  readonly layer: Layer;
  readonly isSeen: boolean;
}

/**
 * For an enemy that a unit cannot walk up to: the nearest free place from which it could hit it, or 0. For an unseen
 * one it is the place nearest to that, as long as there is one nearer than where it stands.
 */
export function firingPlace(
  game: Game,
  unit: Unit,
  { area, layer, isSeen }: KnownEnemy,
  suits = (_place: number) => true,
): number {
  const { map, navigation, vision } = game;
  const extra = extraRangeOf(unit, game);
  const guns = unit.design.modulesOf(Gun).filter((gun) => gun.layers & layerBit(layer));
  const body = Object.assign(new UnitObj(unit.id), { width: unit.width, height: unit.height, layer: unit.layer });
  let best = 0;
  let limit = isSeen ? Infinity : Math.min(unit.design.sightReach, unit.distanceTo(area) - 1);
  const weigh = (place: number) => {
    if (isSeen && best !== 0) return true;
    [body.place, body.x, body.y] = [place, map.xOf(place), map.yOf(place)];
    const distance = body.distanceTo(area);
    const canHit = (gun: Gun) =>
      distance <= gun.reachOf(unit, game, extra) &&
      distance >= gun.figures.minRange * gun.figures.minRange &&
      ((isSeen && gun.figures.lobbed) || vision.lineOfSight.isClearTo(body, area, layer));
    if (distance > limit || !suits(place) || !guns.some(canHit) || seemsTaken(game, unit, place)) return false;
    best = place;
    limit = distance - 1;
    return false;
  };
  weigh(unit.place);
  const { grid } = navigation.of(unit.design, unit.team);
  navigation.budget.left -= navigation.search.flood(grid, unit.place, FIRING_SEARCH, LEASH, weigh).length;
  return best;
}

/**
 * For a gun that is too near an enemy on high ground: a place up there to fire from, or 0. Backing off downhill would hide
 * the enemy, and bring the unit back to look for it.
 */
export function highFiringPlace(game: Game, unit: Unit, enemy: Unit): number {
  const isHigh = (place: number) => game.map.isHigh(place);
  if (!isHigh(enemy.place) || !enemy.design.isMobile || enemy.layer === AIR) return 0;
  return firingPlace(game, unit, { area: enemy, layer: enemy.layer, isSeen: true }, isHigh);
}

/** Whether a unit can get to an enemy's side, however long the way. */
export function canWalkUpTo({ map, navigation }: Game, unit: Unit, enemy: Area): boolean {
  const pathfinder = navigation.of(unit.design, unit.team);
  return pathfinder.canReach(unit.place, map.place(enemy.x, enemy.y)) || pathfinder.canTouch(unit.place, enemy);
}

/** The nearest enemy building that alone keeps a unit from a goal, as a wall across a pass does. */
export function barrierTo(game: Game, unit: Unit, goal: Area): Sighting | undefined {
  const pathfinder = game.navigation.of(unit.design, unit.team);
  const [inside] = pathfinder.placesBeside(goal).filter((place) => !pathfinder.canReach(unit.place, place));
  if (inside === undefined) return undefined;
  const isBetween = (building: Sighting) =>
    distanceSquared(building, goal) > 0 &&
    pathfinder.canTouch(unit.place, building) &&
    pathfinder.canTouch(inside, building);
  return nearestTo(unit, game.sightings.of(unit.team).filter(isBetween));
}
