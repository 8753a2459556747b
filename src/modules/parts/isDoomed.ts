import type { Game } from '../../sim/Game';
import { HARM_IN_FLIGHT, HEADING, SHOTS_LAND_BY } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Shield } from '../kinds/Shield';

/** Whether the shots already fired will kill a unit. Those in flight count only while it stands still. */
export function isDoomed(unit: Unit, { ticks }: Game): boolean {
  const isInFlight = unit.get(SHOTS_LAND_BY) > ticks && unit.get(HEADING) === 0;
  let harm = unit.pendingDamage - unit.pendingHealing + (isInFlight ? unit.get(HARM_IN_FLIGHT) : 0);
  if (harm < unit.hp) return false;
  for (const shield of unit.design.modulesOf(Shield)) harm -= shield.chargeOf(unit);
  return harm >= unit.hp;
}
