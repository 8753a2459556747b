import { LIMITS } from '../limits';

/** Holds back what would show a player a running match beyond their fog, until it is old or the match has stopped. */
export class Embargo {
  private readonly held = new Set<() => void>();

  constructor(public isInForce: boolean) {}

  whenAllowed(reveal: () => void): void {
    if (this.isInForce) this.held.add(reveal);
    else reveal();
    setTimeout(() => this.held.delete(reveal) && reveal(), LIMITS.secretMs).unref();
  }

  lift(): void {
    this.isInForce = false;
    for (const reveal of this.held) reveal();
    this.held.clear();
  }
}
