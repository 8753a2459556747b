/** A keyboard waits this long before it repeats a key, and then repeats it this quickly. */
const FIRST_GAP_MS = [150, 800];
const REPEAT_GAP_MS = [12, 75];
/** After this many repeats a held arrow goes one cell further each time. */
const REPEATS_PER_STEP_UP = 6;
const LONGEST_STRIDE = 3;

const isWithin = (gap: number, [least, most]: readonly number[]) => gap >= least && gap <= most;

/** Terminals do not say that a key is held, so this tells by the rhythm: one long gap, then many short ones. */
export class HeldKey {
  private key = '';
  private pressedAt = 0;
  /** Negative until the long gap has been seen. */
  private repeats = -1;

  /** How many cells this press of an arrow should go. */
  strideOf(key: string, now: number): number {
    const gap = key === this.key ? now - this.pressedAt : Infinity;
    if (isWithin(gap, FIRST_GAP_MS)) this.repeats = 0;
    else this.repeats = this.repeats >= 0 && isWithin(gap, REPEAT_GAP_MS) ? this.repeats + 1 : -1;
    this.key = key;
    this.pressedAt = now;
    return Math.min(LONGEST_STRIDE, 1 + Math.floor(Math.max(0, this.repeats) / REPEATS_PER_STEP_UP));
  }
}
