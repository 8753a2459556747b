import { ATTACK_MOVE, MOVE } from '../../modules/driving/moveOrders';
import { ATTACK, Gun } from '../../modules/kinds/Gun';
import type { Game } from '../../sim/Game';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import { GIVER, IDLE } from '../../sim/orders/Order';
import { GOAL, ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';

const EARSHOT = toReach(6);

/** Idle fighters near a unit that is shot at go for the shooter if they cannot reach it, and then go back. */
export function defend(game: Game, victim: Unit, attacker: Unit): void {
  const order = victim.get(ORDER);
  if (order === ATTACK_MOVE || order === ATTACK || order === MOVE || victim.team === attacker.team) return;
  for (const unit of game.spatialIndex.friendsWithin(victim, EARSHOT, victim.team, ALL_LAYERS)) {
    const { design } = unit;
    if (!design.isMobile || design.gunReach === 0 || unit.get(ORDER) !== IDLE || unit.get(GOAL) !== 0) continue;
    const guns = design.modulesOf(Gun).filter((gun) => gun.canAimAt(attacker) && !gun.isHeld(unit, game));
    if (guns.length === 0 || guns.some((gun) => gun.canHit(unit, attacker, game))) continue;
    game.orders.begin(unit, { kind: ATTACK_MOVE, target: attacker.place, detail: 0 });
    game.orders.give(unit, { kind: ATTACK_MOVE, target: unit.place, detail: 0, giver: GIVER.itself }, true);
  }
}
