import type { MatchState } from '../../modes/Match';
import { type StoredBundle, stateIn } from './Bundle';
import { borrowCbor, compress, compressInBackground, fromCbor, unpack } from './packing';

/** A match as it stood between two ticks. */
export interface Keyframe {
  readonly ticks: number;
  /** How many of the recording's commands had been carried out. */
  readonly commandCount: number;
  /** Its packed state, or a packed `Bundle`, which its neighbours share. */
  readonly bundle: Uint8Array;
  readonly indexInBundle: number;
}

/** It is packed in haste, so that the match does not stall. */
export const keyframeOf = (state: MatchState, commandCount: number, encoded = borrowCbor(state)): Keyframe => ({
  ticks: state.snapshot.ticks,
  commandCount,
  bundle: compress(encoded, 'fast'),
  indexInBundle: 0,
});

const packing = new WeakMap<Keyframe, Promise<void>>();

/** From then on, their bundles can be read without packing any. */
export const whenPacked = (keyframes: readonly Keyframe[]): Promise<unknown> =>
  Promise.all(keyframes.map((keyframe) => packing.get(keyframe)));

/** It is packed on another thread, unless its bundle is wanted before that is done. */
export function keyframeInBackground(state: MatchState, commandCount: number, encoded: Uint8Array): Keyframe {
  let raw: Uint8Array | undefined = new Uint8Array(encoded);
  let packed: Uint8Array;
  const finish = (bundle: Uint8Array) => {
    if (raw) [packed, raw] = [bundle, undefined];
  };
  const keyframe = {
    ticks: state.snapshot.ticks,
    commandCount,
    get bundle() {
      if (raw) finish(compress(raw, 'fast'));
      return packed;
    },
    indexInBundle: 0,
  };
  packing.set(keyframe, compressInBackground(raw).then(finish));
  return keyframe;
}

export function stateAt({ bundle, indexInBundle }: Keyframe): MatchState {
  const unpacked = unpack(bundle) as StoredBundle | MatchState | unknown[];
  if ('columns' in unpacked) return stateIn(unpacked, indexInBundle);
  // Format 4 listed the CBOR of its states, and format 3 listed them as they are.
  const stored = Array.isArray(unpacked) ? unpacked[indexInBundle] : unpacked;
  const { snapshot, ...rest } = (stored instanceof Uint8Array ? fromCbor(stored) : stored) as MatchState;
  // Before format 5, the deposits were called ore.
  const fields = Object.entries(snapshot).map(([name, value]) => [name === 'ore' ? 'deposits' : name, value]);
  return { snapshot: Object.fromEntries(fields), ...rest };
}

export const bundlesOf = (keyframes: readonly Keyframe[]): Uint8Array[] => [
  ...new Set(keyframes.map(({ bundle }) => bundle)),
];
