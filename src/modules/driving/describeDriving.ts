import { CLEARED_BY } from '../../sim/design/Output';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { WIDEST_THRONG } from '../../sim/movement/jams';
import { IDLE } from '../../sim/orders/Order';
import { DETOUR, ERRAND, GOAL_WRITER, HEADING, ORDER, ORDER_TARGET, STALLED, WAITS_UNTIL } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Factory } from '../kinds/Factory';
import { Repair } from '../kinds/Repair';
import { isWary } from './KnownGuns';

/** One that is this near to where it last followed its goal has not got away from it. `away` leads up to five cells. */
const TETHER = toReach(6);

/** Such an order has no errand, so that cell holds where the unit last followed its goal. */
export const leavesRoomForGoal = ({ task }: Unit) => (task.isFight || task.isReflex) && !task.isDirect;

/** On an attack-move or a patrol, an unarmed unit stops for the hurt as an armed one does for enemies. */
export const patientOf = (unit: Unit, game: Game) =>
  unit.design.gunReach === 0 && unit.design.can('repair')
    ? unit.design.modulesOf(Repair)[0].worstHurt(unit, game)
    : undefined;

/** Why a unit is not simply getting on with its order, if it is not. */
export function describeDriving(game: Game, unit: Unit, hasGoal: boolean): string | undefined {
  const turn = describeRefit(game, unit);
  if (turn) return turn;
  if (unit.task.perform) return 'waiting: it is reloading';
  if (unit.get(STALLED) >= TICKS_PER_SECOND) return 'held up by other units';
  const failure =
    (unit.task.persists || unit.task.approachesTarget || (unit.task.isFight && isWary(unit))) &&
    unit.get(HEADING) === 0 &&
    game.orders.failureOf(unit);
  if (failure) return `waiting: ${failure}`;
  if (unit.task.isFight && isWary(unit) && unit.get(DETOUR) > 0) return 'going round enemy guns';
  if (game.orders.overridesGoal(unit)) return undefined;
  if (hasGoal) return 'following its goal';
  const patient = unit.task.isFight && unit.get(HEADING) === 0 && patientOf(unit, game);
  if (patient) return `waiting: it is repairing ${patient.design.name}`;
  const pulledAt = leavesRoomForGoal(unit) && unit.get(ERRAND);
  if (pulledAt && unit.distanceTo(game.map.areaAt(pulledAt)) <= TETHER) return 'kept here by its logic';
  // A goal that is written on every tick is reached, and so cleared, on every tick.
  const isKept = unit.get(ORDER) !== IDLE && unit.get(HEADING) === 0 && unit.get(GOAL_WRITER) <= CLEARED_BY.arrival;
  return isKept && unit.get(WAITS_UNTIL) < game.ticks && !unit.task.isWork ? 'kept here by its logic' : undefined;
}

function describeRefit(game: Game, unit: Unit): string | undefined {
  const host = unit.task.targetAbility === 'produce' && game.unitFor(unit, unit.get(ORDER_TARGET));
  if (!host || unit.distanceTo(host) > toReach(WIDEST_THRONG)) return undefined;
  const client =
    host.design.modulesOf(Factory)[0]?.refits.clientOf(host, game) ?? game.orders.reportingTo(host, unit.get(ORDER))[0];
  return (
    client && (client === unit ? 'waiting: it is being refitted' : `waiting: ${client.design.name} is refitted first`)
  );
}
