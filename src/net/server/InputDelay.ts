import { clamp } from '../../sim/measures';

const SECONDS_KEPT = 7;
const LONGEST_TICKS = 20;

/** How many ticks one peer's orders are held back: about its round trip, and so the same from one order to the next. */
export class InputDelay {
  ticks = 0;
  private lags: number[] = [];
  private lastDue = 0;

  /** `lag` is how far the host had got past the peer when its word arrived. Returns whether the delay has changed. */
  measure(lag: number): boolean {
    const before = this.ticks;
    this.lags = [...this.lags.slice(1 - SECONDS_KEPT), clamp(lag, 0, LONGEST_TICKS)];
    // The median, which one hiccup does not move.
    this.ticks = this.lags.toSorted((a, b) => a - b)[(this.lags.length - 1) >> 1];
    return this.ticks !== before;
  }

  /** The tick for an order given on seeing `seen`. No order overtakes an earlier one. */
  dueTick(seen: number, now: number): number {
    this.lastDue = Math.max(this.lastDue, Math.min(seen, now) + this.ticks);
    return this.lastDue;
  }
}
