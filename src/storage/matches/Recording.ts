import type { Outlook } from '../../control/PlayerData';
import type { Samples } from '../../modes/History';
import type { Match } from '../../modes/Match';
import { hasHeroes } from '../../modes/modes';
import type { Seat } from '../../modes/seats';
import { InputError } from '../../sim/InputError';
import type { CommandLog } from './CommandLog';
import { type MatchContent, restoreMatch } from './MatchContent';
import { type Moment, stateAt } from './Moment';

/** A whole match, which needs no other file. It is a save by its last moment, and a replay by all of them. */
export interface Recording extends MatchContent {
  readonly commands: CommandLog;
  /** `digestOf` the game after each tick since the first moment, which is not the match's start if it was joined late. */
  readonly digests: Int32Array;
  readonly moments: readonly Moment[];
  readonly samples: Samples;
  readonly isFinished: boolean;
  /** One for each person at the keyboard. */
  readonly outlooks?: readonly Outlook[];
}

export const lastOf = ({ moments }: Pick<Recording, 'moments'>): Moment => moments[moments.length - 1];

export const withSeats = (recording: Recording, seats: readonly Seat[]): Recording => ({
  ...recording,
  setup: { ...recording.setup, seats },
});

/** Who takes the seat of a person who is not there. Only the skirmish has an AI, so another hero is the keyboard's. */
export const standInFor = ({ mode }: Recording): Seat => (hasHeroes(mode) ? 'human' : 'normal');

/** For playing on with no network. */
export const offline = (recording: Recording): Recording =>
  withSeats(
    recording,
    recording.setup.seats.map((seat) => (seat === 'remote' ? standInFor(recording) : seat)),
  );

export function matchAt(recording: Recording, moment: Moment, options?: Parameters<typeof restoreMatch>[2]): Match {
  try {
    return restoreMatch(recording, stateAt(moment), options);
  } catch (error) {
    throw new InputError(`The stored match is damaged: ${(error as Error).message}`);
  }
}
