import { hasWeapon } from '../../modules/roles';
import type { Game } from '../../sim/Game';
import { toTicks } from '../../sim/measures';
import { IS } from '../../sim/unit/Conditions';
import type { Unit } from '../../sim/unit/Unit';

/** The pace of a factory, which an opening could buy instead. */
const ORE_A_SECOND = 12;

/** Armed units that an opening has bought start stunned, for as long as a factory would take to make them, so that it gains no time. */
export function wakeInTurn(game: Game, units: readonly Unit[]): void {
  let ore = 0;
  for (const unit of units.filter(({ design }) => design.isMobile && hasWeapon(design))) {
    ore += unit.design.cost;
    game.conditions.set(unit, IS.stunned, game.ticks + toTicks(ore / ORE_A_SECOND));
  }
}
