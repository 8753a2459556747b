import type { MatchSetup } from '../../modes/Match';
import { InputError } from '../../sim/support/InputError';
import type { Score } from '../../storage/HighScores';
import type { Entry } from '../../storage/matches/CommandLog';
import { urlOf } from '../address';
import type { ToServer } from '../protocol';
import { askLobby } from './askLobby';

/** A match's commands, each with its tick. It was recorded from `start`, for so many ticks. */
export interface Moves {
  readonly commands: readonly Entry[];
  readonly start: number;
  readonly ticks: number;
}

interface Played {
  readonly name: string;
  readonly score: number;
  readonly setup: MatchSetup;
  readonly moves: Moves;
}

/** Returns the lobby's table, having first had it check and enter a finished game, if one is given. */
export async function lobbyScores(address: string, played?: Played): Promise<readonly Score[]> {
  const message = played ? claimOf(played) : ({ type: 'scores' } as const);
  return (await askLobby(urlOf(address), message, 'scores')).scores;
}

function claimOf({ name, score, setup, moves: { commands, start, ticks } }: Played): ToServer {
  if (start > 0) throw new InputError('This game was joined late, so its replay is not whole');
  return {
    type: 'claim',
    name,
    score,
    seed: setup.seed,
    heroes: setup.seats.length - 1,
    ticks,
    commands: commands.map(([tick, { player, ...intention }]) => ({ tick, player, intention })),
  };
}
