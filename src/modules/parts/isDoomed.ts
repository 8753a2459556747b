import type { Game } from '../../sim/Game';
import { HEADING } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Shield } from '../kinds/Shield';

/** Whether the shots already fired will kill a unit. A team's in flight count only while it stands still. */
export function isDoomed(unit: Unit, team: number, { actions }: Game): boolean {
  const inFlight = unit.get(HEADING) === 0 ? actions.harmInFlight.of(team, unit) : 0;
  let harm = unit.pendingDamage - unit.pendingHealing + inFlight;
  if (harm < unit.hp) return false;
  for (const shield of unit.design.modulesOf(Shield)) harm -= shield.chargeOf(unit);
  return harm >= unit.hp;
}
