import { PLAIN } from '../map/Terrain';
import { WHOLE } from '../measures';
import { STRAIGHT_LENGTH } from '../paths/directions';
import { PACE } from '../unit/cells';
import type { Unit } from '../unit/Unit';

/** The stride that a unit gains in a tick. */
export const speedOf = (unit: Unit): number => unit.get(PACE) || unit.design.speed;

/** The stride that a walk of this path cost uses up. */
export const strideFor = (cost: number): number => ((cost * WHOLE) / (2 * PLAIN * STRAIGHT_LENGTH)) | 0;
