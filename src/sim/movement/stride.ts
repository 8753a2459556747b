import { PLAIN } from '../map/Terrain';
import { WHOLE } from '../measures';
import { agreement, STRAIGHT_LENGTH } from '../paths/directions';
import { IS } from '../unit/Conditions';
import { ENGAGEMENT, HEADING, PACE, STRIDE, STRIDE_AT, WAITS_UNTIL } from '../unit/cells';
import { LONGEST_SLEEP } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';

/** The stride that a unit gains in a tick. */
export const speedOf = (unit: Unit): number => unit.get(PACE) || unit.design.speed;

/** With what it has gained while asleep, up to the end of this tick. */
export function strideOf(unit: Unit, ticks: number): number {
  const countedTo = unit.get(STRIDE_AT);
  return unit.get(STRIDE) + (countedTo === 0 ? 0 : Math.min(LONGEST_SLEEP, ticks + 1 - countedTo) * speedOf(unit));
}

/** Counts the stride up to the end of this tick. It stops growing once it has reached `ceiling`. */
export function gainStride(unit: Unit, ticks: number, ceiling: number): number {
  const countedTo = unit.get(STRIDE_AT);
  let stride = unit.get(STRIDE);
  if (stride < ceiling) {
    const speed = speedOf(unit);
    stride += speed * Math.min(countedTo === 0 ? 1 : ticks + 1 - countedTo, ticksToGain(ceiling - stride, speed));
    unit.set(STRIDE, stride);
  }
  unit.set(STRIDE_AT, stride < ceiling ? ticks + 1 : 0);
  return stride;
}

/** What a step usually takes, in a measure that the rules below divide evenly. */
const EFFORT = 6;

/** Notes that a unit's guns are busy with something in a direction, until a tick. */
export function engage(unit: Unit, direction: number, until: number): void {
  if (until >= unit.get(ENGAGEMENT) >> 3) unit.set(ENGAGEMENT, (until << 3) | direction);
}

/** A unit backs away from what it is shooting at two thirds of its speed, so kiting takes a real lead in speed. */
function effortOf(unit: Unit, ticks: number): number {
  const engagement = unit.get(ENGAGEMENT);
  const heading = unit.get(HEADING) - 1;
  const isBacking = engagement >> 3 > ticks && heading >= 0 && agreement(heading, engagement & 7) < 0;
  const effort = isBacking ? (EFFORT * 3) / 2 : EFFORT;
  if (!unit.is(IS.slowed | IS.hasted)) return effort;
  return (effort * (unit.is(IS.slowed) ? 2 : 1)) / (unit.is(IS.hasted) ? 2 : 1);
}

/** Takes the stride for a walk of this path cost, and returns the tick on which the unit can step again. */
export function payForWalk(unit: Unit, ticks: number, cost: number): number {
  const held = unit.get(STRIDE_AT) === 0 ? unit.get(STRIDE) : gainStride(unit, ticks, WHOLE);
  const stride = held - (((cost * WHOLE * effortOf(unit, ticks)) / (EFFORT * 2 * PLAIN * STRAIGHT_LENGTH)) | 0);
  unit.set(STRIDE, stride);
  unit.set(STRIDE_AT, ticks + 1);
  return ticks + ticksToGain(WHOLE - stride, speedOf(unit));
}

export const ticksToGain = (stride: number, speed: number): number => ((stride + speed - 1) / speed) | 0;

const LARGE_ARMY = 250;
const WAVES = 10;
/** Neighbours stay in step, so that they do not get in each other's way. */
const SQUAD_ROWS = 4;

/** Has a large army set off over half a second. In step, it would do all of its work on one tick in several. */
export function breakStep(units: readonly Unit[], now: number): void {
  if (units.length <= LARGE_ARMY) return;
  for (const unit of units) {
    const ticks = Math.floor(unit.y / SQUAD_ROWS) % WAVES;
    unit.set(WAITS_UNTIL, now + ticks);
    unit.set(STRIDE, Math.min(0, unit.get(STRIDE)) - ticks * unit.design.speed);
  }
}
