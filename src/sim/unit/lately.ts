import type { Game } from '../Game';
import { TICKS_PER_SECOND } from '../measures';
import { FIRED_AT, HIT_AT } from './cells';
import type { Unit } from './Unit';

/** A unit counts as fighting, or as under fire, for this long after a shot. */
const LATELY = 3 * TICKS_PER_SECOND;

const isRecent = (stamp: number, { ticks }: Game) => stamp !== 0 && ticks - stamp < LATELY;

export const hasFiredLately = (unit: Unit, game: Game): boolean => isRecent(unit.get(FIRED_AT), game);

export const isUnderFire = (unit: Unit, game: Game): boolean => isRecent(unit.get(HIT_AT), game);
