import { type Area, grown, middleOf, nearestTo } from '../../sim/map/Area';
import type { GameMap } from '../../sim/map/GameMap';

/** Cells of ore this many steps apart are of one field. */
const WIDEST_GAP = 2;

export interface OreField {
  readonly cells: readonly Area[];
  /** Its cell nearest to its middle. */
  readonly middle: Area;
}

export function fieldsAmong(map: GameMap, ore: readonly number[]): OreField[] {
  const left = new Set(ore);
  const fields: OreField[] = [];
  for (const first of left) {
    const cells = [map.areaAt(first)];
    left.delete(first);
    for (const cell of cells)
      for (const place of map.placesIn(grown(cell, WIDEST_GAP))) if (left.delete(place)) cells.push(map.areaAt(place));
    fields.push({ cells, middle: nearestTo(middleOf(cells), cells) as Area });
  }
  return fields;
}
