import { isDeepStrictEqual } from 'node:util';
import { checkData } from '../../content/checking/checkData';
import { readText } from '../../content/yaml/readFile';
import { InputError } from '../../sim/support/InputError';
import { exactly, type Schemas } from '../../sim/support/schema';
import { gameCount, pairsOf, type Result, type Tournament } from './Tournament';

export const MAX_ENTRANTS = 100;
export const MAX_GAMES = 1_000_000;
const MAX_SHARD_BYTES = 64 * 2 ** 20;

export interface Shard {
  readonly tournament: Tournament;
  readonly checksum: number;
  readonly results: readonly Result[];
}

const fields = (required: Schemas, optional = {}) => ({ ...exactly(required, optional), additionalProperties: true });
const whole = { type: 'integer', minimum: 0, maximum: 2 ** 32 };
const names = { type: 'array', maxItems: MAX_ENTRANTS, items: { type: 'string' } };
const schema = fields({
  tournament: fields({ entrants: { ...names, minItems: 2 }, maps: names, gamesAPair: whole, seed: whole }),
  checksum: whole,
  results: {
    type: 'array',
    items: fields(
      { game: whole, winner: { type: ['integer', 'null'] }, ticks: whole },
      { start: whole, forfeit: { type: 'string' } },
    ),
  },
});

function readShard(path: string): Shard {
  try {
    const shard = checkData<Shard>(schema, JSON.parse(readText(path, MAX_SHARD_BYTES)), 'it is not');
    const pairs = pairsOf(shard.tournament);
    for (const { game, winner } of shard.results) {
      const pair = pairs[Math.floor(game / shard.tournament.gamesAPair)];
      if (!pair || (winner !== null && !pair.includes(winner)))
        throw new Error(`game ${game} is not of its tournament`);
    }
    return shard;
  } catch (error) {
    throw new InputError(`Cannot merge ${path}, which should be from "arena --json": ${(error as Error).message}`);
  }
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
