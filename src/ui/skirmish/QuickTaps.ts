import { clamp } from '../../sim/measures';

/** Taps of one key that come this quickly each go a cell further, up to the longest stride. */
const QUICK_TAP_MS = [12, 260];
const LONGEST_STRIDE = 5;
const TAPS_OF_ONE_CELL = 2;

/** For two at a keyboard, who cannot hold a key: a terminal repeats only the last one. */
export class QuickTaps {
  private key = '';
  private pressedAt = 0;
  private count = 0;

  /** How many cells this tap of an arrow should go. */
  strideOf(key: string, now: number): number {
    const gap = key === this.key ? now - this.pressedAt : Infinity;
    this.count = gap >= QUICK_TAP_MS[0] && gap <= QUICK_TAP_MS[1] ? this.count + 1 : 1;
    this.key = key;
    this.pressedAt = now;
    return clamp(1 + this.count - TAPS_OF_ONE_CELL, 1, LONGEST_STRIDE);
  }
}
