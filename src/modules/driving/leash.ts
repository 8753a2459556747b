import type { Game } from '../../sim/Game';
import { boxBetween } from '../../sim/map/spans';
import { radiusOf, toReach } from '../../sim/measures';
import { ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { MOVE, PATROL } from './moveOrders';
import { ANSWER, RETURN } from './reflexes';

/** How many cells beyond an enemy's range a defender may be drawn from its post. */
const LEASH = 16;

/** Sends a unit that has been drawn too far from its post or its beat straight back. Returns whether it did. */
export function turnBack(game: Game, unit: Unit, enemy: Unit): boolean {
  const order = unit.get(ORDER);
  const { map, orders, units } = game;
  const kind = order === ANSWER ? orders.nextTask(unit).code : order;
  if ((kind !== RETURN && kind !== PATROL) || units.countOf(enemy.player) === 1) return false;
  const duties = orders.of(unit).slice(order === ANSWER ? 1 : 0);
  const [duty] = duties;
  const leash = toReach(LEASH + radiusOf(enemy.design.gunReach));
  if (unit.distanceTo(map.areaAt(duty.target)) <= leash) return false;
  const ends = duties.filter((each) => each.kind === kind).flatMap(({ target, detail }) => [target, detail || target]);
  const [xs, ys] = [ends.map((end) => map.xOf(end)), ends.map((end) => map.yOf(end))];
  const beat = boxBetween([Math.min(...xs), Math.min(...ys)], [Math.max(...xs), Math.max(...ys)]);
  if (unit.distanceTo(beat) <= leash) return false;
  orders.interrupt(unit, { kind: MOVE, target: duty.target, detail: 0 });
  return true;
}
