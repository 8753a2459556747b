import { PLAIN } from '../map/Terrain';
import { WHOLE } from '../measures';
import { STRAIGHT_LENGTH } from '../paths/directions';
import { PACE, STRIDE, WAIT } from '../unit/cells';
import type { Unit } from '../unit/Unit';

/** The stride that a unit gains in a tick. */
export const speedOf = (unit: Unit): number => unit.get(PACE) || unit.design.speed;

/** The stride that a walk of this path cost uses up. */
export const strideFor = (cost: number): number => ((cost * WHOLE) / (2 * PLAIN * STRAIGHT_LENGTH)) | 0;

const LARGE_ARMY = 250;
const WAVES = 10;
/** Neighbours stay in step, so that they do not get in each other's way. */
const SQUAD = 25;

/** Has a large army set off over half a second. In step, it would do all of its work on one tick in several. */
export function breakStep(units: readonly Unit[]): void {
  if (units.length <= LARGE_ARMY) return;
  units.forEach((unit, index) => {
    const ticks = Math.floor(index / SQUAD) % WAVES;
    unit.set(WAIT, ticks);
    unit.set(STRIDE, Math.min(0, unit.get(STRIDE)) - ticks * unit.design.speed);
  });
}
