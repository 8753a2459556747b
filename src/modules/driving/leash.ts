import type { Game } from '../../sim/Game';
import { boxBetween } from '../../sim/map/spans';
import { radiusOf, toReach } from '../../sim/measures';
import { ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK_MOVE, MOVE, PATROL } from './moveOrders';
import { legsOf } from './patrolRoute';
import { ANSWER, RETURN } from './reflexes';

/** How many cells beyond an enemy's range a defender may be drawn from its post. */
const LEASH = 16;

/** Sends a unit that has been drawn too far from its post or its beat straight back. Returns whether it did. */
export function turnBack(game: Game, unit: Unit, enemy: Unit): boolean {
  const order = unit.get(ORDER);
  if (order === ATTACK_MOVE) return false;
  const { map, orders, units } = game;
  const duty = orders.of(unit)[order === ANSWER ? 1 : 0];
  if ((duty?.kind !== RETURN && duty?.kind !== PATROL) || units.countOf(enemy.player) === 1) return false;
  const ends = [duty, ...legsOf(game, unit)].flatMap(({ target, detail }) => [target, detail || target]);
  const [xs, ys] = [ends.map((end) => map.xOf(end)), ends.map((end) => map.yOf(end))];
  const beat = boxBetween([Math.min(...xs), Math.min(...ys)], [Math.max(...xs), Math.max(...ys)]);
  if (unit.distanceTo(beat) <= toReach(LEASH + radiusOf(enemy.design.gunReach))) return false;
  orders.interrupt(unit, { kind: MOVE, target: duty.target, detail: 0 });
  return true;
}
