import type { Game } from '../Game';
import { DX, DY } from '../paths/directions';
import { NO_WAY, plainCost } from '../paths/WalkGrid';
import { lowest } from '../support/lowest';
import { ROUTE_END, STALLED, WAYPOINT } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { isTravelling } from './rightOfWay';
import { payForWalk } from './stride';

const sideOf = (unit: Unit) => Math.max(unit.width, unit.height);

/**
 * Steps a unit on to cells that friends hold, and puts each of them on free cells close by, which in
 * a corridor are the ones it has left. They pay for the move in time. With no room, nothing changes.
 */
export function squeezePast(game: Game, mover: Unit, direction: number, blockers: readonly Unit[]): boolean {
  const { map } = game;
  const everyone = [mover, ...blockers];
  const before = everyone.map((unit) => unit.place);
  for (const unit of everyone) game.lift(unit);

  const after = [mover.place + DY[direction] * map.stride + DX[direction]];
  map.add(mover, after[0]);
  for (const blocker of blockers) {
    const spot = spotFor(game, blocker, mover, direction);
    if (spot === undefined) break;
    map.add(blocker, spot);
    after.push(spot);
  }
  for (const unit of everyone.slice(0, after.length)) map.remove(unit);

  const allFit = after.length === everyone.length;
  everyone.forEach((unit, index) => {
    game.setDown(unit, (allFit ? after : before)[index]);
    if (!allFit || unit === mover) return;
    const cost = plainCost(unit.x - map.xOf(before[index]), unit.y - map.yOf(before[index]));
    payForWalk(unit, game.ticks, cost);
    unit.set(STALLED, 0);
    unit.wantsStep = false;
    if (isTravelling(unit)) game.pathFollower.face(unit);
  });
  return allFit;
}

/**
 * A traveller takes the spot nearest to where it is going. One at rest gets out of the mover's line, and leans
 * towards the place that it was sent to, so that a stream of units does not carry it off.
 */
function spotFor({ map, navigation }: Game, blocker: Unit, mover: Unit, direction: number): number | undefined {
  const { grid } = navigation.of(blocker.design, blocker.team);
  const clearance = sideOf(mover) + sideOf(blocker) - 1;
  const isAtRest = !isTravelling(blocker);
  const wish = blocker.get(isAtRest ? ROUTE_END : WAYPOINT) || blocker.place;
  return lowest(navigation.search.flood(grid, blocker.place, NO_WAY, clearance + (isAtRest ? 1 : 0)), (place) => {
    if (map.occupantUnder(blocker, place) !== 0) return Infinity;
    if (!isAtRest) return grid.plainCostBetween(place, wish);
    const [dx, dy] = [map.xOf(place) - mover.x, map.yOf(place) - mover.y];
    const isInLine = Math.abs(dx * DY[direction] - dy * DX[direction]) < clearance;
    const isAhead = dx * DX[direction] + dy * DY[direction] > 0;
    const bother = grid.plainCostBetween(blocker.place, place) + 2 * grid.plainCostBetween(place, wish);
    return isInLine ? bother + (isAhead ? NO_WAY : 1) : bother;
  });
}
