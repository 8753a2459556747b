import type { Unit } from './Unit';

/** Units are fetched this many at a time: enough to keep the memory busy, and few enough to stay in the cache. */
export const BATCH = 32;

const CELLS_A_LINE = 16;

/** Written only so that the compiler keeps the reads. */
const sink = new Int32Array(1);

/**
 * Reads a little of all that a unit's turn will need. A large army does not fit in the processor's cache, and in
 * a loop as short as this the waits for memory overlap, where in the turns they would come one after another.
 */
export function prefetch(units: readonly Unit[], from: number, to: number): void {
  let sum = 0;
  for (let i = from; i < to; i++) {
    const unit = units[i];
    // One field and one cell from each line of the cache.
    sum ^= unit.id ^ unit.layer ^ unit.pendingDamage ^ unit.chasedReach;
    for (let cell = unit.cellCount - 1; cell > 0; cell -= CELLS_A_LINE) sum ^= unit.get(cell);
    sum ^= unit.get(0);
  }
  sink[0] = sum;
}
