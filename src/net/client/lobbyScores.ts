import { InputError } from '../../sim/support/InputError';
import type { Score } from '../../storage/HighScores';
import type { Recording } from '../../storage/matches/Recording';
import { urlOf } from '../address';
import type { ToServer } from '../protocol';
import { Connection } from './Connection';

/** Returns the lobby's table, having first had it check and enter a finished game, if one is given. */
export async function lobbyScores(
  address: string,
  played?: { name: string; score: number; recording: Recording },
): Promise<readonly Score[]> {
  const message = played ? claimOf(played.name, played.score, played.recording) : ({ type: 'scores' } as const);
  const url = urlOf(address);
  return new Promise((resolve, reject) => {
    const connection: Connection = new Connection(url, {
      hear(answer) {
        connection.close();
        if (answer.type === 'scores') resolve(answer.scores);
        else reject(new InputError(answer.type === 'refused' ? answer.reason : 'It is not a lobby'));
      },
      lose: (reason) => reject(new InputError(reason)),
    });
    connection.send(message);
  });
}

function claimOf(name: string, score: number, { setup, commands, keyframes, digests }: Recording): ToServer {
  if (keyframes[0].ticks > 0) throw new InputError('This game was joined late, so its replay is not whole');
  return {
    type: 'claim',
    name,
    score,
    seed: setup.seed,
    heroes: setup.seats.length - 1,
    ticks: digests.length,
    commands: [...commands].map(([tick, { player, ...intention }]) => ({ tick, player, intention })),
  };
}
