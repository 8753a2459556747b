import type { Game } from '../sim/Game';
import { isUnitTarget } from '../sim/target';
import { ORDER, UNBUILT } from '../sim/unit/cells';
import { ORDER_NAMES, type OrderName } from '../sim/unit/Order';
import type { Unit } from '../sim/unit/Unit';

const DOING: Record<OrderName, string> = {
  idle: 'idle',
  move: 'moving',
  attack: 'attacking',
  hold: 'holding',
  attackMove: 'attack-moving',
  patrol: 'patrolling',
  harvest: 'harvesting',
  build: 'building',
  assist: 'building',
  repair: 'repairing',
  board: 'boarding',
  refit: 'going to be refitted',
};

/** What a unit is doing, or why it is doing nothing. */
export function statusOf(unit: Unit, game: Game): string {
  if (!unit.isFinished) return `being built, ${unit.get(UNBUILT)} work left`;
  const reports = unit.design.modules.flatMap((module) => module.describe?.(unit, game) ?? []);
  if (reports.length > 0) return reports.join(', ');
  const order = ORDER_NAMES[unit.get(ORDER)];
  if (order !== 'idle') return DOING[order];
  return `idle: ${game.orders.failureOf(unit) ?? (unit.design.can('produce') ? 'nothing is queued' : 'no orders')}`;
}

/** A cell's value in a player's words. */
export function cellText(unit: Unit, cell: number, game: Game): string {
  const type = unit.design.typeOf(cell);
  const value = type === 'target' ? game.readTarget(unit, cell) : unit.get(cell);
  if (type === 'number') return String(value);
  if (value === 0) return '-';
  if (type === 'design') return game.catalogue.design(value).name;
  const other = isUnitTarget(value) ? game.unitFor(unit, value) : undefined;
  return other ? `${other.design.name} ${other.x},${other.y}` : game.map.pointOf(value).join(',');
}
