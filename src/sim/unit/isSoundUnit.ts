import { STANCES } from '../Command';
import type { CellInfo } from '../design/CellTable';
import type { Game } from '../Game';
import { DX } from '../paths/directions';
import { isUnitTarget } from '../target';
import { ABOARD, FAILURE, HEADING, ROUTE, SEES_FROM, STANCE } from './cells';
import { ATTACK_MOVE, BUILD, FAILURE_NAMES, HARVEST, MOVE, ORDER_NAMES, type Order, PATROL } from './Order';
import type { Unit } from './Unit';

/** The body's cells that index a table, each with the table's length. */
const INDEXES = [
  [HEADING, 1 + DX.length],
  [STANCE, STANCES.length],
  [FAILURE, 1 + FAILURE_NAMES.length],
] as const;

const TO_A_PLACE = [MOVE, ATTACK_MOVE, PATROL, HARVEST, BUILD];

/** The engine trusts every place and index, and for a place off the map its loops would never end. So a restored unit is checked. */
export function isSoundUnit({ map, lists, orders, catalogue }: Game, unit: Unit, place: number): boolean {
  const { design, width, height, hp } = unit;
  const isTarget = (target: number) => target === 0 || isUnitTarget(target) || map.hasPlace(target);
  const fitsAt = (corner: number) => map.contains({ ...map.areaAt(corner), width, height });
  const isSoundCell = ({ slot: { type }, index }: CellInfo) => {
    const value = unit.get(index);
    return type === 'target' ? isTarget(value) : type !== 'design' || value === 0 || catalogue.has(value);
  };
  const isSoundOrder = ({ kind, target, detail }: Order) =>
    kind in ORDER_NAMES &&
    (TO_A_PLACE.includes(kind) ? map.hasPlace(target) : isTarget(target)) &&
    (kind === PATROL || kind === HARVEST ? detail === 0 || map.hasPlace(detail) : true);
  return (
    (unit.get(ABOARD) !== 0 ||
      (fitsAt(place) && fitsAt(unit.get(SEES_FROM)) && map.occupantUnder(unit, place) === 0)) &&
    hp >= 0 &&
    hp <= design.hp &&
    INDEXES.every(([cell, length]) => unit.get(cell) >= 0 && unit.get(cell) < length) &&
    design.cells.every(isSoundCell) &&
    lists.read(unit, ROUTE).every((step) => map.hasPlace(step)) &&
    orders.of(unit).every(isSoundOrder)
  );
}
