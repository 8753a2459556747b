import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { ALL_LAYERS } from '../../sim/map/Layer';
import type { Filter } from '../../sim/map/SpatialIndex';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { FIRED_AT, HIT_AT } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Gun } from '../kinds/Gun';

/** A unit counts as fighting, or as under fire, for this long after a shot. */
const LATELY = 3 * TICKS_PER_SECOND;

const isRecent = (stamp: number, { ticks }: Game) => stamp !== 0 && ticks - stamp < LATELY;

export const hasFiredLately = (unit: Unit, game: Game): boolean => isRecent(unit.get(FIRED_AT), game);

export const isUnderFire = (unit: Unit, game: Game): boolean => isRecent(unit.get(HIT_AT), game);

/** What some ticks of repair count as. Under fire it goes at half the rate, so that no crew outlasts a battery. */
export const mendingTicks = (patient: Unit, game: Game, ticks: number): number =>
  isUnderFire(patient, game) ? ticks >> 1 : ticks;

const SEEN: Filter = { accepts: ({ vision }, seeker, found) => vision.sees(seeker.team, found) };

/** The nearest that its team sees. */
export const enemyWithin = (unit: Unit, reach: number, { spatialIndex }: Game, layers = ALL_LAYERS): Unit | undefined =>
  spatialIndex.nearestEnemy(unit, reach, layers, SEEN);

/** The layers that a design's guns can aim at. */
export const layersHitBy = (design: Design): number =>
  design.modulesOf(Gun).reduce((layers, gun) => layers | gun.layers, 0);
