import { toThousandths, WHOLE } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';

/** Turns a rate that may be fractional into whole amounts, and carries the remainder in a cell. */
export class Meter {
  private readonly perTick: number;

  constructor(
    readonly perSecond: number,
    private readonly remainder: number,
  ) {
    this.perTick = toThousandths(perSecond);
  }

  /** How many ticks of work it takes to come to an amount. */
  ticksFor(unit: Unit, amount: number): number {
    return Math.ceil((amount * WHOLE - unit.get(this.remainder)) / this.perTick);
  }

  /** How much this many ticks of work come to. */
  run(unit: Unit, ticks = 1): number {
    const total = unit.get(this.remainder) + this.perTick * ticks;
    unit.set(this.remainder, total % WHOLE);
    return (total / WHOLE) | 0;
  }
}
