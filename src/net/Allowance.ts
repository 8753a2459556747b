/** A rate limit that lets a burst through. */
export class Allowance {
  private left: number;
  private updatedAt = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  /** Returns false if there is not that much left. */
  take(amount = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.updatedAt) * this.perSecond) / 1000);
    this.updatedAt = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }
}
