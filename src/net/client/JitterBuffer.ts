const STEPS_KEPT = 40;
/** Nine steps in ten arrive before they are played. */
const COVERED_SHARE = 0.9;
const LONGEST_HOLD_MS = 100;

/** Steps leave the host evenly and arrive unevenly. This holds the early ones back, so that they play evenly again. */
export class JitterBuffer {
  private count = 0;
  private offsets: number[] = [];

  constructor(private readonly tickMs: number) {}

  /** When to play the next step, which has arrived at `now`. */
  dueAt(now: number): number {
    const sentAt = this.count++ * this.tickMs;
    this.offsets = [...this.offsets.slice(1 - STEPS_KEPT), now - sentAt];
    const sorted = this.offsets.toSorted((a, b) => a - b);
    return sentAt + Math.min(sorted[Math.floor(COVERED_SHARE * (sorted.length - 1))], sorted[0] + LONGEST_HOLD_MS);
  }
}
