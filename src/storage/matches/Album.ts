import type { MatchState } from '../../modes/Match';
import { bundlesOf, type Moment, momentOf } from './Moment';
import { borrowCbor, pack } from './packing';

/** Neighbours are much alike, so this many are packed as one. */
const BUNDLED = 6;
/** A larger state is left on its own, since packing it well would stall the match. */
const MOST_BYTES_BUNDLED = 400_000;
/** Past this, every other bundle is let go, so that memory stays flat and the file inside its limit. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

/** The moments of a running match, kept small. */
export class Album {
  /** The encoded states of the latest moments, whose bundle has room for more. */
  private open: Uint8Array[] = [];

  constructor(public moments: readonly Moment[] = []) {}

  add(state: MatchState, commandCount: number): void {
    const encoded = borrowCbor(state);
    this.moments = [...this.moments, momentOf(state, commandCount, encoded)];
    this.open = encoded.length > MOST_BYTES_BUNDLED ? [] : [...this.open, new Uint8Array(encoded)];
  }

  /** Puts the same moments in less room, or if there are too many, keeps half of them. */
  compact(): void {
    const { moments, open } = this;
    const bundles = bundlesOf(moments);
    if (bundles.reduce((bytes, { length }) => bytes + length, 0) > MOST_BYTES_KEPT) {
      const kept = new Set(bundles.filter((_, index) => index % 2 === 0));
      this.moments = moments.filter(({ bundle }) => kept.has(bundle));
      this.open = [];
    } else if (open.length > 1) {
      const bundle = pack(open, 'small');
      const bundled = moments
        .slice(-open.length)
        .map((moment, indexInBundle) => ({ ...moment, bundle, indexInBundle }));
      this.moments = [...moments.slice(0, -open.length), ...bundled];
      if (open.length >= BUNDLED) this.open = [];
    }
  }
}
