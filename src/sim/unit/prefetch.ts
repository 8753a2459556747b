import type { Game } from '../Game';
import { AIM, STANCE, STRIDE } from './cells';
import type { Unit } from './Unit';

/** Units are fetched this many at a time: enough to keep the memory busy, and few enough to stay in the cache. */
export const BATCH = 32;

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
    sum ^=
      unit.id ^ unit.chasedReach ^ unit.get(STRIDE) ^ unit.get(AIM) ^ unit.get(STANCE) ^ unit.get(unit.cellCount - 1);
  }
  sink[0] = sum;
}

/** The same for units that are about to step, with the ground round them. */
export function prefetchSteps({ map }: Game, movers: readonly Unit[], from: number, to: number): void {
  prefetch(movers, from, to);
  let sum = 0;
  for (let i = from; i < to; i++) {
    const { place, layer } = movers[i];
    const ids = map.occupants[layer];
    sum ^= ids[place] ^ ids[place - map.stride] ^ ids[place + map.stride];
  }
  sink[0] = sum;
}
