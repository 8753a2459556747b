import type { MatchState } from '../../modes/Match';
import { Bundle } from './Bundle';
import { bundlesOf, type Keyframe, keyframeInBackground, keyframeOf } from './Keyframe';
import { borrowCbor } from './packing';

/** A bundle is full at either of these. More would slow a seek, and packing it would stall the match. */
const FULL_BUNDLE = { length: 16, byteLength: 2_500_000 };
/** A larger state is left on its own. */
const MOST_BYTES_BUNDLED = 1_000_000;
/** A bundle that has room is packed again only once the keyframes that wait for it take this share of all. */
const MOST_WAITING_SHARE = 0.1;
/** Past this, every other bundle is let go, so that memory stays flat and the file inside its limit. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

const bytesOf = (keyframes: readonly Keyframe[]) => bundlesOf(keyframes).reduce((sum, { length }) => sum + length, 0);

/** The keyframes of a running match, kept small. */
export class Keyframes {
  /** Of the latest keyframes. */
  private open = new Bundle();
  /** How many of those are still packed on their own. */
  private waitingCount = 0;

  constructor(
    public keyframes: readonly Keyframe[] = [],
    private readonly isRealTime = false,
  ) {}

  add(state: MatchState, commandCount: number): void {
    const encoded = borrowCbor(state);
    const isLarge = encoded.length > MOST_BYTES_BUNDLED;
    const keyframe = (isLarge && this.isRealTime ? keyframeInBackground : keyframeOf)(state, commandCount, encoded);
    this.keyframes = [...this.keyframes, keyframe];
    if (isLarge) {
      this.closeBundle();
    } else {
      this.open.add(state);
      this.waitingCount++;
    }
  }

  /** Puts the same keyframes in less room, or if there are too many, keeps half of them. */
  compact(): void {
    const { keyframes, open, waitingCount } = this;
    const bytes = bytesOf(keyframes);
    if (bytes > MOST_BYTES_KEPT) {
      const kept = new Set(bundlesOf(keyframes).filter((_, index) => index % 2 === 0));
      this.keyframes = keyframes.filter(({ bundle }) => kept.has(bundle));
      this.closeBundle();
      return;
    }
    if (open.length < 2 || waitingCount === 0) return;
    const isFull = open.length >= FULL_BUNDLE.length || open.byteLength >= FULL_BUNDLE.byteLength;
    if (!isFull && bytesOf(keyframes.slice(-waitingCount)) < MOST_WAITING_SHARE * bytes) return;
    const bundle = open.pack();
    const bundled = keyframes
      .slice(-open.length)
      .map((keyframe, indexInBundle) => ({ ...keyframe, bundle, indexInBundle }));
    this.keyframes = [...keyframes.slice(0, -open.length), ...bundled];
    this.waitingCount = 0;
    if (isFull) this.closeBundle();
  }

  private closeBundle(): void {
    this.open = new Bundle();
    this.waitingCount = 0;
  }
}
