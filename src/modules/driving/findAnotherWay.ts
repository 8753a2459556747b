import type { Game } from '../../sim/Game';
import { GROUND, layerBit } from '../../sim/map/Layer';
import { ORDER, ORDER_DETAIL, ORDER_TARGET } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Gun } from '../kinds/Gun';
import { ATTACK } from '../parts/attackOrders';
import { barrierTo, firingPlace } from './firingPlace';
import { threatOf } from './KnownGuns';
import { ATTACK_MOVE, MOVE } from './moveOrders';
import { BREACH } from './reflexes';

/**
 * For an attack or an attack-move that can get no closer. The unit goes to where it has a shot, or else at the enemy
 * building that shuts its way, and then takes the order up again. Returns whether it does either.
 */
export function findAnotherWay(game: Game, unit: Unit): boolean {
  const { map, orders } = game;
  const order = unit.get(ORDER);
  if (order !== ATTACK && order !== ATTACK_MOVE) return false;
  const enemy = game.unitFor(unit, unit.get(ORDER_TARGET));
  const place = enemy ? firingPlace(game, unit, threatOf(enemy, unit, true)) : 0;
  if (place !== 0 && place !== unit.place) return orders.interrupt(unit, { kind: MOVE, target: place, detail: 0 });
  const canRaze = (gun: Gun) => gun.layers & layerBit(GROUND) && !gun.figures.minRange && !gun.isHeld(unit, game);
  const goal = enemy ?? map.areaAt(unit.get(order === ATTACK ? ORDER_DETAIL : ORDER_TARGET));
  const barrier = unit.design.modulesOf(Gun).some(canRaze) && barrierTo(game, unit, goal);
  return (
    !!barrier && orders.interrupt(unit, { kind: BREACH, target: map.place(barrier.x, barrier.y), detail: barrier.id })
  );
}
