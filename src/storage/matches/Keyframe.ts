import type { MatchState } from '../../modes/Match';
import { borrowCbor, compress, fromCbor, unpack } from './packing';

/** A match as it stood between two ticks. */
export interface Keyframe {
  readonly ticks: number;
  /** How many of the recording's commands had been carried out. */
  readonly commandCount: number;
  /** Its packed state, or a packed list of encoded states, which its neighbours share. */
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

export function stateAt({ bundle, indexInBundle }: Keyframe): MatchState {
  const unpacked = unpack(bundle);
  const stored: unknown = Array.isArray(unpacked) ? unpacked[indexInBundle] : unpacked;
  // Format 3 listed its states as they are.
  const { snapshot, ...rest } = (stored instanceof Uint8Array ? fromCbor(stored) : stored) as MatchState;
  // Before format 5, the deposits were called ore.
  const fields = Object.entries(snapshot).map(([name, value]) => [name === 'ore' ? 'deposits' : name, value]);
  return { snapshot: Object.fromEntries(fields), ...rest };
}

export const bundlesOf = (keyframes: readonly Keyframe[]): Uint8Array[] => [
  ...new Set(keyframes.map(({ bundle }) => bundle)),
];
