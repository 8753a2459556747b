import type { Game } from '../../sim/Game';
import { ALL_LAYERS } from '../../sim/map/Layer';
import type { Filter } from '../../sim/map/SpatialIndex';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { MENDED_TO } from '../../sim/unit/cells';
import { isUnderFire } from '../../sim/unit/lately';
import type { Unit } from '../../sim/unit/Unit';
import type { Meter } from './Meter';

/** Under fire, so that no crew outlasts a battery. */
const MOST_MENDED_A_SECOND = 10;
const TICKS_FOR_A_POINT = TICKS_PER_SECOND / MOST_MENDED_A_SECOND;

/** Gives a patient some ticks of a unit's repair. Under fire that goes at half the rate, and all repair together is capped. */
export function mend(game: Game, unit: Unit, meter: Meter, ticks: number, patient: Unit): void {
  if (!isUnderFire(patient, game)) {
    game.damage.heal(patient, meter.run(unit, ticks));
    return;
  }
  const from = Math.max(patient.get(MENDED_TO), game.ticks - ticks);
  const hp = clamp(Math.floor((game.ticks - from) / TICKS_FOR_A_POINT), 0, meter.run(unit, ticks >> 1));
  patient.set(MENDED_TO, from + hp * TICKS_FOR_A_POINT);
  game.damage.heal(patient, hp);
}

export const SEEN_BY_TEAM: Filter = { accepts: ({ vision }, seeker, found) => vision.sees(seeker.team, found) };

/** The nearest that its team sees. */
export const enemyWithin = (unit: Unit, reach: number, { spatialIndex }: Game, layers = ALL_LAYERS): Unit | undefined =>
  spatialIndex.nearestEnemy(unit, reach, layers, SEEN_BY_TEAM);
