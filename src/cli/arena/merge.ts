import { isDeepStrictEqual } from 'node:util';
import { explained } from '../../content/explained';
import { readJson } from '../../content/yaml/readFile';
import { InputError } from '../../sim/support/InputError';
import { exactly, extensible, listOf, type ValueOf, whole } from '../../sim/support/schema';
import { gameCount, pairsOf, resultSchema, tournamentSchema } from './Tournament';

export const MAX_GAMES = 1_000_000;
const MAX_SHARD_BYTES = 64 * 2 ** 20;

const schema = extensible(
  exactly({ tournament: tournamentSchema, checksum: whole(2 ** 32), results: listOf(resultSchema) }),
);

export type Shard = ValueOf<typeof schema>;

function readShard(path: string): Shard {
  return explained(`Cannot merge ${path}, which should be from "arena --json"`, () => {
    const shard = readJson(path, MAX_SHARD_BYTES, schema, 'it is not');
    const pairs = pairsOf(shard.tournament);
    for (const { game, winner } of shard.results) {
      const pair = pairs[Math.floor(game / shard.tournament.gamesAPair)];
      if (!pair || (winner !== null && !pair.includes(winner)))
        throw new Error(`game ${game} is not of its tournament`);
    }
    return shard;
  });
}

/** A game that is in several shards counts once, and every game must be in one. */
export function merge(paths: readonly string[]): Shard {
  const shards = paths.map(readShard);
  const [{ tournament, checksum }] = shards;
  const odd = shards.findIndex(
    (shard) => !isDeepStrictEqual([shard.tournament, shard.checksum], [tournament, checksum]),
  );
  if (odd >= 0) throw new InputError(`${paths[odd]} was played with other options, units or maps than ${paths[0]}`);
  const byGame = new Map(shards.flatMap(({ results }) => results).map((result) => [result.game, result]));
  if (byGame.size < gameCount(tournament))
    throw new InputError(`A shard is missing: these hold ${byGame.size} of the ${gameCount(tournament)} games`);
  return { tournament, checksum, results: [...byGame.values()].sort((a, b) => a.game - b.game) };
}
