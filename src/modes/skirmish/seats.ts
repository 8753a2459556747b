import { AI_NAMES, type AiName } from '../../ai/Doctrine';
import { InputError } from '../../sim/InputError';
import { type MapDefinition, seatsOf } from '../../sim/map/MapDefinition';

/**
 * Who plays a side. An `idle` player gives no orders, and a `closed` seat is left out of the match. A `bot` seat is for a
 * player's own bot, and `normal` plays it until one is seated.
 */
export type Seat = 'human' | 'idle' | 'closed' | 'bot' | AiName;

/** Those that can be asked for by name. */
export const SEATS: readonly Seat[] = ['human', 'idle', ...AI_NAMES, 'closed'];

/** One seat for each of the map's players: those asked for, then `rest`. */
export function fillSeats(map: MapDefinition, asked: readonly Seat[], rest: Seat): Seat[] {
  const { length } = seatsOf(map);
  if (asked.length > length)
    throw new InputError(`${map.name} is for ${length} player${length === 1 ? '' : 's'}, not ${asked.length}`);
  return Array.from({ length }, (_, index) => asked[index] ?? rest);
}
