import type { Game } from '../Game';
import { TICKS_PER_SECOND } from '../measures';
import { IDLE } from '../orders/Order';
import { agreement } from '../paths/directions';
import { IS } from '../unit/Conditions';
import { HEADING, ORDER, STALLED } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { strideOf } from './stride';

/** How long a unit waits before it pushes past a friend who has reason to be there. */
export const PATIENCE = TICKS_PER_SECOND;

export const isTravelling = (unit: Unit): boolean => unit.get(HEADING) !== 0;

export const isImmovable = (blocker: Unit, mover: Unit): boolean =>
  blocker.team !== mover.team ||
  blocker.task.standsFirm ||
  !blocker.design.isMobile ||
  blocker.is(IS.anchored | IS.stunned);

/** Waiting behind a friend who is fighting is no jam: it ends when the fight does. */
export const isFiringLine = (blocker: Unit, mover: Unit): boolean => blocker.task.isFight && mover.task.isFight;

/** Any ring of units waiting for each other has a turn or a change of size in it; a plain queue has neither. */
export const mayBeRing = (blocker: Unit, mover: Unit): boolean =>
  blocker.get(HEADING) !== mover.get(HEADING) || blocker.width !== mover.width || blocker.height !== mover.height;

/** Whether `blocker` lets `mover` push past it now. */
export function yieldsTo(blocker: Unit, mover: Unit, ticks: number): boolean {
  // One that is still paying for its last step cannot be hurried into another.
  if (isImmovable(blocker, mover) || strideOf(blocker, ticks) < 0) return false;
  const hasWaited = mover.get(STALLED) >= PATIENCE;
  if (!isTravelling(blocker)) {
    if (blocker.get(ORDER) === IDLE) return true;
    return isFiringLine(blocker, mover) ? mover.design.gunReach < blocker.design.gunReach : hasWaited;
  }
  // A large unit that backed off at once for every small one that it met would never get through a pass.
  if (agreement(blocker.get(HEADING) - 1, mover.get(HEADING) - 1) < 0)
    return hasWaited || mover.width * mover.height >= blocker.width * blocker.height;
  // A large unit would never find all of its cells free at once in a stream of small ones.
  if (hasWaited && mover.width * mover.height > blocker.width * blocker.height) return true;
  return hasWaited && mayBeRing(blocker, mover) && blocker.get(STALLED) >= PATIENCE;
}

/** Whether another unit is where this one would stand. The buildings that its team knows of are on its grid instead. */
export const seemsTaken = (game: Game, unit: Unit, place: number): boolean => meets(game, unit, place, isNoBuilding);

export const meetsImmovable = (game: Game, unit: Unit, place: number): boolean => meets(game, unit, place, isImmovable);

const isNoBuilding = (other: Unit) => !other.isObstacle;

function meets({ map, units }: Game, unit: Unit, place: number, counts: (other: Unit, unit: Unit) => boolean): boolean {
  const ids = map.occupants[unit.layer];
  for (let row = 0; row < unit.height; row++)
    for (let column = 0; column < unit.width; column++) {
      const id = ids[place + row * map.stride + column];
      if (id !== 0 && id !== unit.id && counts(units.byId(id) as Unit, unit)) return true;
    }
  return false;
}

/** The other units under a unit's footprint, were it at `place`. */
export function blockersOf(
  { map, units }: Game,
  body: Pick<Unit, 'id' | 'width' | 'height' | 'layer'>,
  place: number,
): Unit[] {
  const blockers: Unit[] = [];
  for (let row = 0; row < body.height; row++)
    for (let column = 0; column < body.width; column++) {
      const other = units.byId(map.occupants[body.layer][place + row * map.stride + column]);
      if (other && other.id !== body.id && !blockers.includes(other)) blockers.push(other);
    }
  return blockers;
}
