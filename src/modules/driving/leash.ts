import type { Game } from '../../sim/Game';
import { AIR } from '../../sim/map/Layer';
import { boxBetween } from '../../sim/map/spans';
import { radiusOf, toReach } from '../../sim/measures';
import { NO_WAY, plainCost } from '../../sim/paths/WalkGrid';
import { Ways } from '../../sim/paths/Ways';
import { ORDER, STALLED } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK_MOVE, MOVE, PATROL } from './moveOrders';
import { ANSWER, BREACH, RETURN } from './reflexes';

/** How many cells beyond an enemy's range a defender may be drawn from its post. */
export const LEASH = 16;

/** A side's last unit is chased when it runs, and without a leash, or a match that nobody commands would never end. */
export const isRunDown = ({ units }: Game, unit: Unit): boolean => units.countOf(unit.player) === 1;

/** Whether the way to an enemy is too short to lead a defender past its leash. An attack-move has none. */
export function isWithinLeash(game: Game, unit: Unit, enemy: Unit): boolean {
  if (unit.get(ORDER) === ATTACK_MOVE || unit.get(ORDER) === BREACH || unit.layer === AIR) return true;
  const longest = plainCost(2 * LEASH + radiusOf(enemy.design.gunReach), 0);
  const { grid } = game.navigation.of(unit.design, unit.team);
  return (
    grid.legCost(unit.place, enemy.place) !== NO_WAY || game.cache(Ways).length(unit, unit.place, enemy) <= longest
  );
}

/** Sends a unit that has been drawn too far from its post or its beat straight back. Returns whether it did. */
export function turnBack(game: Game, unit: Unit, enemy: Unit): boolean {
  if (unit.get(STALLED) > 0) return false;
  const order = unit.get(ORDER);
  const { map, orders } = game;
  const kind = order === ANSWER ? orders.nextTask(unit).code : order;
  if ((kind !== RETURN && kind !== PATROL) || isRunDown(game, enemy)) return false;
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
