import type { MatchState } from '../../modes/Match';
import { borrowCbor, compress, fromCbor, pack, unpack } from './packing';

/** Neighbours are much alike, so this many are packed as one. */
const BUNDLED = 6;
/** A larger state is packed in haste and left on its own, so that the match does not stall. */
const MOST_BYTES_BUNDLED = 400_000;
/** Past this, every other bundle is let go, so that memory stays flat and the file inside its limit. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

/** A match as it stood between two ticks. */
export interface Moment {
  readonly ticks: number;
  /** How many of the recording's commands had been carried out. */
  readonly commandCount: number;
  /** A packed list of states, which its neighbours may share. */
  readonly bundle: Uint8Array;
  readonly indexInBundle: number;
  /** It is small, and has yet to be packed with others. */
  readonly isLoose: boolean;
}

export function momentOf(state: MatchState, commandCount: number): Moment {
  const encoded = borrowCbor([state]);
  const isLoose = encoded.length <= MOST_BYTES_BUNDLED;
  return { ticks: state.snapshot.ticks, commandCount, bundle: compress(encoded, 'fast'), indexInBundle: 0, isLoose };
}

export function stateAt({ bundle, indexInBundle }: Moment): MatchState {
  const stored = (unpack(bundle) as unknown[])[indexInBundle];
  // Formats 1 and 2 encoded each state on its own first.
  return (stored instanceof Uint8Array ? fromCbor(stored) : stored) as MatchState;
}

export const bundlesOf = (moments: readonly Moment[]): Uint8Array[] => [
  ...new Set(moments.map(({ bundle }) => bundle)),
];

/** The same moments in less room, or if there are too many, half of them. */
export function compacted(moments: readonly Moment[]): Moment[] {
  const bundles = bundlesOf(moments);
  if (bundles.reduce((bytes, { length }) => bytes + length, 0) > MOST_BYTES_KEPT) {
    const kept = new Set(bundles.filter((_, index) => index % 2 === 0));
    return moments.filter(({ bundle }) => kept.has(bundle));
  }
  const latest = moments.slice(-BUNDLED);
  if (latest.length < BUNDLED || !latest.every(({ isLoose }) => isLoose)) return [...moments];
  const bundle = pack(latest.map(stateAt), 'small');
  return [
    ...moments.slice(0, -BUNDLED),
    ...latest.map((moment, indexInBundle) => ({ ...moment, bundle, indexInBundle, isLoose: false })),
  ];
}
