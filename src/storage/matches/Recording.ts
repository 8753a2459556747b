import { explained } from '../../content/explained';
import type { SavedView } from '../../control/PlayerData';
import { type Samples, TICKS_BETWEEN_SAMPLES } from '../../modes/History';
import type { Match } from '../../modes/Match';
import { modeNamed } from '../../modes/modes';
import type { Seat } from '../../modes/seats';
import type { CommandLog } from './CommandLog';
import { type Keyframe, stateAt } from './Keyframe';
import { type MatchContent, type RestoreOptions, restoreMatch } from './MatchContent';
import type { Seal } from './seal';

type EarlierViews = readonly [tick: number, views: readonly SavedView[]];

/** A whole match, which needs no other file. It is a save by its last keyframe, and a replay by all of them. */
export interface Recording extends MatchContent {
  readonly commands: CommandLog;
  /** `digestOf` the game after each tick since the first keyframe, which is not the match's start if it was joined late. */
  readonly digests: Int32Array;
  readonly keyframes: readonly Keyframe[];
  readonly samples: Samples;
  readonly isFinished: boolean;
  /** One for each person at the keyboard. */
  readonly savedViews?: readonly SavedView[];
  /** What those were from each tick at which a group or a bookmark changed, since it was opened. It is not stored. */
  readonly earlierViews?: readonly EarlierViews[];
  /** Eight hex digits that all saves and branches of one match share. For a file that has none, it is worked out. */
  readonly id?: string;
  /** Of the file that it was read from. It is not stored. */
  readonly stamp?: string;
  /** For the file that it is written to. What is read has none. */
  readonly seal?: Seal;
}

export const lastOf = ({ keyframes }: Pick<Recording, 'keyframes'>): Keyframe => keyframes[keyframes.length - 1];

export function samplesUpTo({ army, income, gathered }: Samples, tick: number): Samples {
  const count = 1 + Math.floor(tick / TICKS_BETWEEN_SAMPLES);
  const cut = (byPlayer: number[][]) => byPlayer.map((series) => series?.slice(0, count));
  return { army: cut(army), income: cut(income), gathered: cut(gathered) };
}

/** What the players had in hand at a tick. Where that is not known, they have their last view and nothing in hand. */
export function viewsAt(recording: Recording, tick: number): readonly SavedView[] | undefined {
  const { savedViews, earlierViews } = recording;
  if (tick >= lastOf(recording).ticks) return savedViews;
  const [, known] = earlierViews?.findLast(([since]) => since <= tick) ?? [];
  if (!known) return savedViews?.map((view) => ({ ...view, selection: [], groups: [], bookmarks: [] }));
  return known.map((view, hand) => (savedViews?.[hand]?.log ? { ...view, log: savedViews[hand].log } : view));
}

/** Whether `part` is the same match as `whole`, played in the same way and no further. */
export function holds(whole: Recording, part: Recording): boolean {
  const { digests, commands } = part;
  return (
    whole.id === part.id &&
    whole.keyframes[0].ticks === part.keyframes[0].ticks &&
    digests.every((digest, index) => digest === whole.digests[index]) &&
    commands.length <= whole.commands.length &&
    JSON.stringify([...commands]) === JSON.stringify([...whole.commands.copy(commands.length)])
  );
}

export const withSeats = (recording: Recording, seats: readonly Seat[]): Recording => ({
  ...recording,
  setup: { ...recording.setup, seats },
});

export const standInFor = ({ mode }: Recording): Seat => modeNamed(mode).seating.standIn;

/** For playing on with no network. */
export const offline = (recording: Recording): Recording =>
  withSeats(
    recording,
    recording.setup.seats.map((seat) => (seat === 'remote' ? standInFor(recording) : seat)),
  );

export const matchAt = (content: MatchContent, keyframe: Keyframe, options?: RestoreOptions): Match =>
  explained('The stored match is damaged', () =>
    restoreMatch(content, stateAt(keyframe), { ...options, isStored: true }),
  );
