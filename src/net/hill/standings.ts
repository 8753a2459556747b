import { LONGEST_NAME } from '../../content/text';
import { counted } from '../../sim/support/counted';
import { boolean, exactly, listOf, orNull, plainText, type ValueOf, whole } from '../../sim/support/schema';
import type { MatchContent } from '../../storage/matches/MatchContent';

const count = whole(2 ** 31);
export const entryId = plainText(255);

/** `first` was player 1. */
const hillGameSchema = exactly(
  { first: entryId, second: entryId, map: plainText(255), winner: orNull(entryId), ticks: count },
  { why: plainText(400) },
);

const rowSchema = exactly(
  {
    id: entryId,
    name: plainText(255),
    description: plainText(1000),
    /** Empty for one that is shipped. */
    author: plainText(LONGEST_NAME),
    /** The challenges that it has survived. */
    age: count,
    points: count,
    wins: count,
    losses: count,
    draws: count,
  },
  /** Why it cannot play by today's rules. It then has no rank. */
  { fault: plainText(400) },
);

/** `unplayed` counts the matches that are still to come, as after a change of rules. */
export const standingsSchema = exactly({
  rows: listOf(rowSchema, 1000),
  games: listOf(hillGameSchema, 100_000),
  unplayed: count,
});

/** `stays` is false for a pack that was the lowest of a full hill. */
export const placingSchema = exactly({
  id: entryId,
  rank: count,
  of: count,
  stays: boolean,
  standings: standingsSchema,
});

/** `ahead` counts the challenges that go first. */
export const hillProgressSchema = exactly({ played: count, of: count, ahead: count });

export type HillGame = ValueOf<typeof hillGameSchema>;
export type HillRow = ValueOf<typeof rowSchema>;
export type HillStandings = ValueOf<typeof standingsSchema>;
export type Placing = ValueOf<typeof placingSchema>;
export type HillProgress = ValueOf<typeof hillProgressSchema>;

/** A hill, on this machine or a lobby's. */
export interface HillSource {
  standings(onProgress?: (progress: HillProgress) => void): Promise<HillStandings>;
  challenge(code: string, onProgress: (progress: HillProgress) => void): Promise<Placing>;
  codeOf(id: string): Promise<string>;
  matchOf(first: string, second: string): Promise<MatchContent>;
  /** Only a player's own hill has it. */
  remove?(id: string): Promise<void>;
  close(): void;
}

export const gamesOf = (games: readonly HillGame[], ...ids: string[]): HillGame[] =>
  games.filter(({ first, second }) => ids.every((id) => id === first || id === second));

export function recordOfGames(games: readonly HillGame[], id: string) {
  const [wins, draws] = [id, null].map((who) => games.filter(({ winner }) => winner === who).length);
  return { points: 3 * wins + draws, wins, losses: games.length - wins - draws, draws };
}

export const resultWord = ({ winner }: HillGame, id: string): string =>
  winner === null ? 'drew' : winner === id ? 'won' : 'lost';

export function describeProgress({ played, of, ahead }: HillProgress): string {
  if (ahead > 0) return `Waiting behind ${counted(ahead, 'challenge')}`;
  return of === 0 ? 'Getting ready' : `${played} of ${of} matches`;
}

export const describePlacing = ({ id, rank, of, stays }: Placing): string =>
  `${id} is number ${rank} of ${of}${stays ? '' : ', and drops off'}.`;

export const describeUnplayed = ({ unplayed }: HillStandings): string =>
  unplayed > 0 ? `${counted(unplayed, 'match', 'matches')} still to be played by today's rules.` : '';
