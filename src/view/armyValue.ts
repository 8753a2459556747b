import { isWorker } from '../modules/roles';
import { IS } from '../sim/unit/Conditions';
import type { SeenUnit } from './SeenUnit';

/** What a unit adds to its side's army, in ore. Drones come with their bay. */
export const armyValueOf = (unit: SeenUnit): number =>
  unit.design.isMobile && !isWorker(unit.design) && !unit.is(IS.tethered) ? unit.design.cost : 0;
