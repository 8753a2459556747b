import { InputError } from '../../sim/InputError';
import { type MapDefinition, seatsOf } from '../../sim/map/MapDefinition';

/** Who plays a side. An `idle` player gives no orders, and a `closed` seat is left out of the match. */
export const SEATS = ['human', 'idle', 'easy', 'normal', 'hard', 'closed'] as const;
export type Seat = (typeof SEATS)[number];

/** One seat for each of the map's players: those asked for, then `rest`. */
export function fillSeats(map: MapDefinition, asked: readonly Seat[], rest: Seat): Seat[] {
  const { length } = seatsOf(map);
  if (asked.length > length)
    throw new InputError(`${map.name} is for ${length} player${length === 1 ? '' : 's'}, not ${asked.length}`);
  return Array.from({ length }, (_, index) => asked[index] ?? rest);
}
