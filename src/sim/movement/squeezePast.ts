import type { Game } from '../Game';
import { lowest } from '../map/Area';
import { DX, DY } from '../paths/directions';
import { NO_WAY, plainCost } from '../paths/WalkGrid';
import { STALLED, STRIDE, WAYPOINT } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { isTravelling } from './rightOfWay';
import { strideFor } from './stride';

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
    const spot = spotFor(game, blocker, direction, sideOf(mover) + sideOf(blocker) - 1);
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
    unit.set(STRIDE, unit.get(STRIDE) - strideFor(cost));
    unit.set(STALLED, 0);
    unit.wantsStep = false;
  });
  return allFit;
}

/** A traveller takes the spot nearest to where it is going. One at rest moves least, and not further into the way. */
function spotFor({ map, navigation }: Game, blocker: Unit, direction: number, steps: number): number | undefined {
  const spots = navigation.search.flood(navigation.of(blocker.design).grid, blocker.place, NO_WAY, steps);
  const [x, y] = map.pointOf(isTravelling(blocker) ? blocker.get(WAYPOINT) : blocker.place);
  return lowest(spots, (place) => {
    if (map.occupantUnder(blocker, place) !== 0) return Infinity;
    const [dx, dy] = [map.xOf(place) - x, map.yOf(place) - y];
    const ahead = isTravelling(blocker) ? 0 : dx * DX[direction] + dy * DY[direction];
    return 2 * (dx * dx + dy * dy) + (ahead > 0 ? 1000 : ahead < 0 ? 1 : 0);
  });
}
