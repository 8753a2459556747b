import { SECRET_MS } from '../../storage/matches/seal';
import type { Step } from '../protocol';

/** A watcher starts from a snapshot, and runs at most this much of the match to reach the others. */
const MS_BETWEEN_SNAPSHOTS = 20_000;

/** A snapshot that `isBreak` does not follow from the steps before it, so every watcher must take it. */
export type FeedEntry = { readonly step: Step } | { readonly packed: string; readonly isBreak: boolean };

/** The latest part of a match, held back until it is old enough for watchers. Times are by the match's clock. */
export class DelayedFeed {
  /** What takes a new watcher as far as the others: a snapshot and the steps since. Empty until one is old enough. */
  released: FeedEntry[] = [];
  private readonly held: { at: number; entry: FeedEntry }[] = [];
  private snapshotAt = 0;

  constructor(
    private readonly now: () => number,
    private readonly snapshot: () => string,
  ) {
    this.addSnapshot(false);
  }

  /** Until there is something to watch. */
  get waitMs(): number {
    return Math.max(0, Math.ceil((this.held[0]?.at ?? -Infinity) + SECRET_MS - this.now()));
  }

  addStep(step: Step): void {
    this.held.push({ at: this.now(), entry: { step } });
    if (this.now() >= this.snapshotAt + MS_BETWEEN_SNAPSHOTS) this.addSnapshot(false);
  }

  addSnapshot(isBreak: boolean): void {
    this.snapshotAt = this.now();
    this.held.push({ at: this.snapshotAt, entry: { packed: this.snapshot(), isBreak } });
  }

  /** Returns what has become old enough since the last call, or once the match `isOver`, all the rest. */
  release(isOver: boolean): FeedEntry[] {
    const young = isOver ? -1 : this.held.findIndex(({ at }) => at > this.now() - SECRET_MS);
    const entries = this.held.splice(0, young < 0 ? Infinity : young).map(({ entry }) => entry);
    for (const entry of entries)
      if ('packed' in entry) this.released = [entry];
      else this.released.push(entry);
    return entries;
  }
}
