import { AI_NAMES, type AiName } from '../ai/AiProfile';
import { type MapDefinition, seatsOf } from '../content/maps/MapDefinition';
import { counted } from '../sim/support/counted';
import { InputError } from '../sim/support/InputError';
import type { SeatingRules } from './GameMode';

/**
 * Who plays a side. An `idle` player gives no orders, a `closed` seat is left out of the match, and a `remote` one is
 * played over the network. A `bot` seat is for a player's own bot, and `normal` plays it until one is seated.
 * A `pack` seat gives no orders either: its units' logic plays it.
 */
export type Seat = 'human' | 'remote' | 'idle' | 'closed' | 'bot' | 'pack' | AiName;

export const COMPUTER_SEATS: readonly Seat[] = ['idle', ...AI_NAMES, 'closed'];
export const ALL_SEATS: readonly Seat[] = ['human', 'remote', 'bot', 'pack', ...COMPUTER_SEATS];

export const VERSUS_SEATING: SeatingRules = { hasTeams: true, hasAi: true, standIn: 'normal', isPlayable: () => true };

export const isAi = (seat: Seat): seat is AiName => (AI_NAMES as readonly Seat[]).includes(seat);

/** One seat for each of the map's players: those asked for, then `rest`. */
export function fillSeats(map: MapDefinition, asked: readonly Seat[], rest: Seat): Seat[] {
  const { length } = seatsOf(map);
  if (asked.length > length)
    throw new InputError(`${map.name} is for ${counted(length, 'player')}, not ${asked.length}`);
  return Array.from({ length }, (_, index) => asked[index] ?? rest);
}

export function checkHumans(seats: readonly Seat[]): void {
  const humans = seats.filter((seat) => seat === 'human').length;
  if (humans > 2) throw new InputError('One keyboard has room for two people at most');
  if (humans > 1 && seats.includes('remote'))
    throw new InputError('Two at one keyboard cannot also play over the network');
}
