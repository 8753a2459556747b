import { crc32 } from 'node:zlib';
import type { Mods } from '../../content/Mods';
import { Match } from '../../modes/Match';
import { boutBetween } from '../../modes/skirmish/bout';
import { RANDOM_MAP } from '../../modes/skirmish/randomMap';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { exactly, extensible, int32, listOf, orNull, string, type ValueOf, whole } from '../../sim/support/schema';
import { chooseMatch } from '../chooseMatch';
import { type Entrant, isPack, isProgram, packOf } from '../entrants';
import { seatPrograms } from '../seatPrograms';

const LONGEST_MATCH_TICKS = 20 * 60 * TICKS_PER_SECOND;

export const MAX_ENTRANTS = 100;

const count = whole(2 ** 32);
const names = listOf(string, MAX_ENTRANTS);

export const tournamentSchema = extensible(
  exactly({
    entrants: { ...names, minItems: 2 },
    /** None if the entrants are designs, which duel on open ground. */
    maps: names,
    gamesAPair: count,
    seed: count,
  }),
);

/** `winner` is the index of an entrant, or null for a draw, and `start` is where the winner began: 1 or 2. */
export const resultSchema = extensible(
  exactly({ game: count, winner: orNull(int32), ticks: count }, { start: count, forfeit: string }),
);

/** A round robin. It alone decides every game, so any of them can be played anywhere, in any order. */
export type Tournament = ValueOf<typeof tournamentSchema>;
export type Result = ValueOf<typeof resultSchema>;

export const pairsOf = ({ entrants }: Tournament): [number, number][] =>
  entrants.flatMap((_, first) => entrants.slice(0, first).map((_, second): [number, number] => [second, first]));

export const gameCount = (tournament: Tournament): number => pairsOf(tournament).length * tournament.gamesAPair;

/** Tells apart shards that were played with other files. It throws if one that is named cannot be loaded. */
export function checksumOf(mods: Mods, { entrants, maps }: Tournament): number {
  const named =
    maps.length > 0
      ? maps.filter((map) => map !== RANDOM_MAP).map((map) => mods.map(map))
      : entrants.map((unit) => mods.unit(unit).definition);
  const designs = mods.library.rules().catalogue.designsOf(1, maps.length > 0 && entrants.some(isProgram));
  const packs = entrants.filter(isPack).map((entrant) => mods.pack(packOf(entrant)));
  return crc32(JSON.stringify([named, designs.map(({ definition }) => definition), ...packs]));
}

/** Each pair plays a map and seed from both starts, and then goes on to the next. Twins get a new seed every game. */
export async function play(mods: Mods, tournament: Tournament, game: number): Promise<Result> {
  const { entrants, maps, gamesAPair, seed } = tournament;
  const pair = pairsOf(tournament)[Math.floor(game / gamesAPair)];
  const round = game % gamesAPair;
  if (maps.length === 0) {
    const designs = pair.map((entrant) => mods.unit(entrants[entrant]));
    const { winner, ticks } = boutBetween(mods.library.rules(), designs, seed + round);
    return { game, winner: winner === null ? null : pair[winner], ticks };
  }
  const order = round % 2 === 0 ? pair : pair.toReversed();
  const players = order.map((entrant) => entrants[entrant] as Entrant);
  const map = maps[(round >> 1) % maps.length];
  const setup = chooseMatch(mods, { map, players }, seed + (players[0] === players[1] ? round : round >> 1), 'closed');
  const match = new Match(mods.library.rules(), setup);
  const forfeits = seatPrograms(match, players);
  await match.run(LONGEST_MATCH_TICKS);
  match.stop();
  const indexOf = (player?: number | null) => match.game.players.findIndex(({ number }) => number === player);
  const forfeit = forfeits.map(({ player, reason }) => `${players[indexOf(player)]} forfeits: ${reason}`).at(0);
  const seat = indexOf(match.game.outcome?.winner);
  return {
    game,
    winner: order[seat] ?? null,
    ticks: match.game.ticks,
    start: seat < 0 ? undefined : seat + 1,
    forfeit,
  };
}
