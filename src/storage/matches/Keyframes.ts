import type { MatchState } from '../../modes/Match';
import { bundlesOf, type Keyframe, keyframeInBackground, keyframeOf } from './Keyframe';
import { borrowCbor, pack } from './packing';

/** Neighbours are much alike, so this many are packed as one. */
const BUNDLED = 6;
/** Larger states wait until their bundle is full, so that they are packed well only once. */
const MOST_BYTES_REPACKED = 400_000;
/** A larger state is left on its own, since packing it well would stall the match. */
const MOST_BYTES_BUNDLED = 640_000;
/** Past this, every other bundle is let go, so that memory stays flat and the file inside its limit. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

/** The keyframes of a running match, kept small. */
export class Keyframes {
  /** The encoded states of the latest keyframes, whose bundle has room for more. */
  private open: Uint8Array[] = [];

  constructor(
    public keyframes: readonly Keyframe[] = [],
    private readonly isRealTime = false,
  ) {}

  add(state: MatchState, commandCount: number): void {
    const encoded = borrowCbor(state);
    const isLarge = encoded.length > MOST_BYTES_BUNDLED;
    const keyframe = (isLarge && this.isRealTime ? keyframeInBackground : keyframeOf)(state, commandCount, encoded);
    this.keyframes = [...this.keyframes, keyframe];
    this.open = isLarge ? [] : [...this.open, new Uint8Array(encoded)];
  }

  /** Puts the same keyframes in less room, or if there are too many, keeps half of them. */
  compact(): void {
    const { keyframes, open } = this;
    const bundles = bundlesOf(keyframes);
    if (bundles.reduce((bytes, { length }) => bytes + length, 0) > MOST_BYTES_KEPT) {
      const kept = new Set(bundles.filter((_, index) => index % 2 === 0));
      this.keyframes = keyframes.filter(({ bundle }) => kept.has(bundle));
      this.open = [];
    } else if (open.length > 1 && (open.length >= BUNDLED || open[0].length <= MOST_BYTES_REPACKED)) {
      const bundle = pack(open, 'small');
      const bundled = keyframes
        .slice(-open.length)
        .map((keyframe, indexInBundle) => ({ ...keyframe, bundle, indexInBundle }));
      this.keyframes = [...keyframes.slice(0, -open.length), ...bundled];
      if (open.length >= BUNDLED) this.open = [];
    }
  }
}
