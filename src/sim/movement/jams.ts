import { CLEARED_BY } from '../design/Output';
import type { Game } from '../Game';
import { type Area, distanceSquared, nearestPlace } from '../map/Area';
import { ALL_LAYERS } from '../map/Layer';
import { enemyPlanes } from '../map/SpatialIndex';
import { TICKS_PER_SECOND, TOUCHING } from '../measures';
import { IDLE } from '../orders/Order';
import type { Pathfinder } from '../paths/Pathfinder';
import type { WalkGrid } from '../paths/WalkGrid';
import {
  DETOUR,
  FAILURE,
  FIRED_AT,
  GOAL,
  GOAL_WRITER,
  JOSTLED_AT,
  JOSTLED_SINCE,
  ORDER,
  ROUTE_END,
  SETBACK_AT,
  SETBACKS,
  STALLED,
  WAITS_UNTIL,
} from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { ARRIVED, BLOCKED } from './PathFollower';
import { isFiringLine, isImmovable, isTravelling, mayBeRing, PATIENCE, seemsTaken } from './rightOfWay';

/** What a unit does when it can neither step nor push: it looks for a way round, and in the end gives up. */

const SHORT_DETOUR_CELLS = 60;
const LONG_DETOUR_CELLS = 2500;
/** Friends who have not made way in this time have no room to. */
const LONG_STALL = 8 * TICKS_PER_SECOND;
/** One that has waited this long in a queue gives up as soon as the one in front has. */
const HOPELESS_STALL = 4 * LONG_STALL;
/** So many detours within so many steps of one place end a trip, which is what keeps any from going on for ever. */
const MOST_SETBACKS = 6;
const SETBACK_STEPS = 8;
const MOST_TRIES_AT_A_CROWD = 3;
const WIDEST_CROWD = 48;
export const WIDEST_THRONG = 8;

function isNearEnd({ pathFollower }: Game, unit: Unit, grid: WalkGrid): boolean {
  return (
    !unit.chased && pathFollower.isOnLastLeg(unit) && grid.stepsBetween(unit.place, unit.get(ROUTE_END)) <= WIDEST_CROWD
  );
}

/** Whether units at rest fill every cell from here to the route's end, which makes this the edge of the crowd there. */
export function isCrowdedOut(game: Game, unit: Unit, grid: WalkGrid): boolean {
  const { map, units } = game;
  const end = unit.get(ROUTE_END);
  if (!isNearEnd(game, unit, grid)) return false;
  for (let place = unit.place; place !== end; ) {
    place += grid.offsets[grid.direction(place, end)];
    const other = units.byId(map.occupantUnder(unit, place, unit.id));
    if (!other || isTravelling(other) || (other.isObstacle && grid.buildings[other.place] === 0)) return false;
  }
  return true;
}

/**
 * Whether a building that a unit is going to has no free side, and others that have come for it stand all the way
 * to it. Were they all to press on, as the hurt do that have run home, no worker would get through.
 */
export function isAtEdgeOfThrong({ map, units, navigation }: Game, unit: Unit, building: Area): boolean {
  const distance = unit.distanceTo(building);
  if (distance <= TOUCHING || distance > WIDEST_THRONG * WIDEST_THRONG) return false;
  const pathfinder = navigation.of(unit.design, unit.team);
  const { grid } = pathfinder;
  const aim = nearestPlace(map, building, unit);
  for (let { place } = unit; distanceSquared(map.areaAt(place, unit.width, unit.height), building) > TOUCHING; ) {
    place += grid.offsets[grid.direction(place, aim)];
    const other = units.byId(map.occupantUnder(unit, place, unit.id));
    if (other?.team !== unit.team || !hasComeLike(other, unit)) return false;
  }
  return !hasFreeSide(pathfinder, unit, building);
}

const hasFreeSide = (pathfinder: Pathfinder, unit: Unit, building: Area) =>
  pathfinder
    .placesBeside(building)
    .some((side) => pathfinder.grid.map.occupantUnder(unit, side) === 0 && pathfinder.canReach(unit.place, side));

/** One with business at a building queues only behind others that have some, since they will leave. */
const hasComeLike = (other: Unit, unit: Unit) =>
  other.task.isWork ||
  other.task.approachesTarget ||
  (!unit.task.approachesTarget && (other.get(GOAL) !== 0 || other.get(GOAL_WRITER) === CLEARED_BY.arrival));

/** Goes round the edge of the crowd if that gets nearer, which keeps crowds round. Otherwise it has arrived. */
export function settleInCrowd({ pathFollower }: Game, unit: Unit, grid: WalkGrid): void {
  if (countSetback(unit, grid) > MOST_TRIES_AT_A_CROWD || !pathFollower.detour(unit, SHORT_DETOUR_CELLS))
    pathFollower.cutShort(unit, ARRIVED);
}

/** Called once a second while a unit is held up. */
export function goRound(game: Game, unit: Unit, grid: WalkGrid, blocker: Unit): void {
  const { pathFollower, navigation } = game;
  const stalled = unit.get(STALLED);
  const isWall = isImmovable(blocker, unit) || (stalled > LONG_STALL && isStuck(game, blocker, unit));
  if (isMillingAbout(game, unit, grid)) return void pathFollower.cutShort(unit, ARRIVED);
  if (isTravelling(blocker) && !isWall) return;
  const willSoonYield = !isWall && blocker.get(ORDER) === IDLE && stalled < TICKS_PER_SECOND;
  if (willSoonYield || navigation.budget.left <= 0) return;

  if (!isWall && blocker.task.isWork && !unit.task.isWork && stalled < PATIENCE) {
    // A detour has led back here. Another would start its wait afresh, and it would never get to push past.
    if (unit.get(SETBACK_AT) === unit.place) return;
    unit.set(SETBACK_AT, unit.place);
  }
  // A queue for a refit may last minutes, so only those in it wait.
  const isQueueing = blocker.task.approachesTarget && !unit.task.approachesTarget;
  // So may a patrol that stands with nothing to shoot at.
  const isOnStation = blocker.task.isFight && game.ticks - blocker.get(FIRED_AT) > LONG_STALL;
  // A friend at work or in a fight will be done in time, so waiting for one is no setback, unless its work has stalled.
  const isStaying =
    isQueueing || blocker.get(ORDER) === IDLE || (blocker.task.persists && (blocker.get(FAILURE) !== 0 || isOnStation));
  const setbacks = isWall || isStaying ? countSetback(unit, grid) : 0;
  if (setbacks > MOST_SETBACKS || (isWall && stalled > HOPELESS_STALL)) {
    const isPackedIn = !isImmovable(blocker, unit) && blocker.get(ORDER) === IDLE && isNearEnd(game, unit, grid);
    pathFollower.cutShort(unit, isPackedIn ? ARRIVED : BLOCKED);
    return;
  }
  // No search, however long, ends on a cell that is taken.
  const end = unit.get(ROUTE_END);
  const isEndTaken = !unit.chased && grid.stepsBetween(unit.place, end) <= SETBACK_STEPS && seemsTaken(game, unit, end);
  pathFollower.detour(
    unit,
    isWall && !isEndTaken && setbacks > (unit.chased ? 2 : 0) ? LONG_DETOUR_CELLS : SHORT_DETOUR_CELLS,
  );
  if (unit.get(DETOUR) > 0) unit.set(WAITS_UNTIL, 0);
  // A long way round that only leads back here is not worth taking again and again.
  if (setbacks > 0) unit.set(SETBACKS, setbacks + Math.floor(unit.get(DETOUR) / SETBACK_STEPS));
}

/** More have been sent to a nook than fit, so they push each other out for ever and none is at rest. */
function isMillingAbout({ ticks, spatialIndex }: Game, unit: Unit, grid: WalkGrid): boolean {
  if (unit.chased || grid.stepsBetween(unit.place, unit.get(ROUTE_END)) > 2 * SETBACK_STEPS) return false;
  if (unit.get(JOSTLED_SINCE) === 0 || grid.stepsBetween(unit.place, unit.get(JOSTLED_AT)) > SETBACK_STEPS) {
    unit.set(JOSTLED_AT, unit.place);
    unit.set(JOSTLED_SINCE, ticks + 1);
  }
  return (
    ticks - unit.get(JOSTLED_SINCE) > HOPELESS_STALL &&
    !spatialIndex.hasAnyWithin(unit, unit.design.sightReach, enemyPlanes(unit.team, ALL_LAYERS))
  );
}

/** Whether a friend is not going to make way: it is caught in a ring, mills about by its logic, or has no fight to finish. */
function isStuck({ spatialIndex }: Game, blocker: Unit, unit: Unit): boolean {
  if (isTravelling(blocker))
    return blocker.get(ORDER) === IDLE || (blocker.get(STALLED) > LONG_STALL && mayBeRing(blocker, unit));
  const { gunReach, sightReach } = blocker.design;
  return (
    !isFiringLine(blocker, unit) ||
    !spatialIndex.hasAnyWithin(blocker, Math.max(gunReach, sightReach), enemyPlanes(blocker.team, ALL_LAYERS))
  );
}

function countSetback(unit: Unit, grid: WalkGrid): number {
  if (unit.get(SETBACKS) === 0 || grid.stepsBetween(unit.place, unit.get(SETBACK_AT)) > SETBACK_STEPS) {
    unit.set(SETBACKS, 0);
    unit.set(SETBACK_AT, unit.place);
  }
  unit.set(SETBACKS, unit.get(SETBACKS) + 1);
  return unit.get(SETBACKS);
}
