import type { CellInfo } from '../design/CellTable';
import type { Game } from '../Game';
import type { Order } from '../orders/Order';
import { DX } from '../paths/directions';
import { isUnitTarget } from '../target';
import { ABOARD, HEADING, ROUTE, SEES_FROM } from './cells';
import type { Unit } from './Unit';

/** The engine trusts every place and index, and for a place off the map its loops would never end. So a restored unit is checked. */
export function isValidUnit({ map, lists, orders, catalogue }: Game, unit: Unit, place: number): boolean {
  const { design, width, height, hp } = unit;
  const isTarget = (target: number) => target === 0 || isUnitTarget(target) || map.hasPlace(target);
  const fitsAt = (corner: number) => map.contains(map.areaAt(corner, width, height));
  const isValidCell = ({ slot: { type }, index }: CellInfo) => {
    const value = unit.get(index);
    return type === 'target' ? isTarget(value) : type !== 'design' || value === 0 || catalogue.has(value);
  };
  const isValidOrder = ({ kind, target, detail }: Order) => {
    const places = design.tasks[kind]?.places;
    return (
      places !== undefined &&
      (places.includes('target') ? map.hasPlace(target) : isTarget(target)) &&
      (!places.includes('detail') || detail === 0 || map.hasPlace(detail))
    );
  };
  return (
    (unit.get(ABOARD) !== 0 ||
      (fitsAt(place) && fitsAt(unit.get(SEES_FROM)) && map.occupantUnder(unit, place) === 0)) &&
    hp >= 0 &&
    hp <= unit.maxHp &&
    unit.get(HEADING) >= 0 &&
    unit.get(HEADING) <= DX.length &&
    design.cells.every(isValidCell) &&
    lists.read(unit, ROUTE).every((step) => map.hasPlace(step)) &&
    orders.of(unit).every(isValidOrder)
  );
}
