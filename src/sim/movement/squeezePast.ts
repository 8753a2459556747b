import type { Game } from '../Game';
import { TICKS_PER_SECOND } from '../measures';
import { DX, DY } from '../paths/directions';
import { NO_WAY, plainCost } from '../paths/WalkGrid';
import { lowest } from '../support/lowest';
import { ROUTE_END, STALLED, WAYPOINT } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { isTravelling, meetsImmovable } from './rightOfWay';
import { payForWalk } from './stride';

/** In a jam this old, those who give way go as far through the crowd as it takes to find room. */
const DEADLOCK = 4 * TICKS_PER_SECOND;
const STEPS_PER_SECOND_OF_DEADLOCK = 8;
const MOST_STEPS = 64;

export const sideOf = (unit: Unit): number => Math.max(unit.width, unit.height);

/**
 * Moves a unit on to cells that friends hold, and puts each of them on free cells close by, which in
 * a corridor are the ones it has left. They pay for the move in time. With no room, nothing changes.
 */
export function squeezePast(
  game: Game,
  mover: Unit,
  to: number,
  direction: number,
  blockers: readonly Unit[],
): boolean {
  const { map } = game;
  const everyone = [mover, ...blockers.toSorted((a, b) => sideOf(b) - sideOf(a))];
  const before = everyone.map((unit) => unit.place);
  for (const unit of everyone) map.remove(unit);

  const after = [to];
  map.add(mover, to);
  for (const blocker of everyone.slice(1)) {
    const spot = spotFor(game, blocker, mover, direction);
    if (spot === undefined) break;
    map.add(blocker, spot);
    after.push(spot);
  }
  for (const unit of everyone.slice(0, after.length)) map.remove(unit);
  for (const [index, unit] of everyone.entries()) map.add(unit, before[index]);
  if (after.length < everyone.length) return false;

  for (const unit of everyone) game.lift(unit);
  everyone.forEach((unit, index) => {
    game.setDown(unit, after[index]);
    if (unit === mover) return;
    const cost = plainCost(unit.x - map.xOf(before[index]), unit.y - map.yOf(before[index]));
    payForWalk(unit, game.ticks, cost);
    unit.set(STALLED, 0);
    unit.wantsStep = false;
    if (isTravelling(unit)) game.pathFollower.face(unit);
  });
  return true;
}

/**
 * A traveller takes the spot nearest to where it is going. One at rest gets out of the mover's line, and leans
 * towards the place that it was sent to, so that a stream of units does not carry it off.
 */
function spotFor(game: Game, blocker: Unit, mover: Unit, direction: number): number | undefined {
  const { map, navigation } = game;
  const { grid } = navigation.of(blocker.design, blocker.team);
  const clearance = sideOf(mover) + sideOf(blocker) - 1;
  const isAtRest = !isTravelling(blocker);
  const wish = blocker.get(isAtRest ? ROUTE_END : WAYPOINT) || blocker.place;
  const isFree = (place: number) => map.occupantUnder(blocker, place) === 0;
  const isBarred = (place: number) => meetsImmovable(game, blocker, place);
  const within = (steps: number) => navigation.search.flood(grid, blocker.place, NO_WAY, steps, isBarred);
  const near = lowest(within(clearance + (isAtRest ? 1 : 0)), (place) => {
    if (!isFree(place)) return Infinity;
    if (!isAtRest) return grid.plainCostBetween(place, wish);
    const [dx, dy] = [map.xOf(place) - mover.x, map.yOf(place) - mover.y];
    const isInLine = Math.abs(dx * DY[direction] - dy * DX[direction]) < clearance;
    const isAhead = dx * DX[direction] + dy * DY[direction] > 0;
    const bother = grid.plainCostBetween(blocker.place, place) + 2 * grid.plainCostBetween(place, wish);
    return isInLine ? bother + (isAhead ? NO_WAY : 1) : bother;
  });
  const overdue = mover.get(STALLED) - DEADLOCK;
  if (near !== undefined || overdue < 0 || (isAtRest && blocker.task.isFight)) return near;
  const steps = clearance + Math.ceil(overdue / TICKS_PER_SECOND) * STEPS_PER_SECOND_OF_DEADLOCK;
  const isOnward = (place: number) =>
    isAtRest || grid.plainCostBetween(place, wish) < grid.plainCostBetween(blocker.place, wish);
  const far = within(Math.min(steps, MOST_STEPS)).filter(isFree);
  return far.find(isOnward) ?? far[0];
}
