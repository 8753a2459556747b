import type { Mods } from '../content/Mods';
import { teamsOf } from '../content/maps/MapDefinition';
import type { MatchSetup } from '../modes/Match';
import { fillSeats, type Seat } from '../modes/seats';
import { RANDOM_MAP, randomMap } from '../modes/skirmish/randomMap';
import { clamp } from '../sim/measures';
import { MAX_PLAYERS } from '../sim/Player';
import { InputError } from '../sim/support/InputError';
import { type Recording, withSeats } from '../storage/matches/Recording';
import { type Entrant, isPack, packOf, seatOf } from './entrants';

export interface MatchOptions {
  readonly map: string;
  readonly players?: readonly Entrant[];
  readonly teams?: readonly number[];
}

/** A save, with `players` in its first seats. A closed seat stays closed, and no other can be. */
export function reseated(recording: Recording, players: readonly Entrant[] = []): Recording {
  const { map, seats } = recording.setup;
  if (players.some(isPack))
    throw new InputError('A pack brings its own opening, so it cannot take a seat in a saved match');
  const asked = fillSeats(map, players.map(seatOf), 'closed').map((seat, index) =>
    index < players.length ? seat : seats[index],
  );
  const odd = asked.findIndex((seat, index) => (seat === 'closed') !== (seats[index] === 'closed'));
  if (odd >= 0)
    throw new InputError(
      `Seat ${odd + 1} is ${seats[odd] === 'closed' ? '' : 'not '}closed in that save, which cannot change`,
    );
  return withSeats(recording, asked);
}

/** The match that the flags describe. Seats that they leave out are `rest`, or idle in a mission. */
export function chooseMatch(
  mods: Mods,
  { map: reference, players = [], teams }: MatchOptions,
  seed: number,
  rest: Seat,
): MatchSetup {
  const map = reference === RANDOM_MAP ? randomMap(seed, clamp(players.length, 2, MAX_PLAYERS)) : mods.map(reference);
  const seats = fillSeats(map, players.map(seatOf), map.objectives ? 'idle' : rest);
  if (teams && teams.length !== seats.length)
    throw new InputError(`--teams needs ${seats.length} numbers on ${map.name}, one for each player`);
  if (map.objectives && seats[0] === 'closed')
    throw new InputError(`${map.name} is a mission for player 1, so that seat cannot be closed`);
  if (map.objectives && players.some(isPack))
    throw new InputError(`${map.name} is a mission, which brings its own units, so no pack can play it`);
  const packs = players.map((player) => (isPack(player) ? mods.pack(packOf(player)) : null));
  return { map, seats, teams: teams ?? teamsOf(map), seed, ...(players.some(isPack) && { packs }) };
}
