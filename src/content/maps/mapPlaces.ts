import type { Point } from '../../sim/map/Area';
import { type Fields, isFields, type Path, valueAt } from '../Draft';
import { CLAUSE_LISTS } from './checkMission';

/** A place that a map's file names outside its terrain. */
export interface Place {
  readonly path: Path;
  readonly at: Point;
  /** In a player's words. */
  readonly what: string;
  /** For a place that units stand on: which, and how many across and down. */
  readonly unit?: string;
  readonly block?: Point;
}

const MISSION_PLACES = [
  [['reach'], 'the objective'],
  [['unless', 'reach'], 'the objective'],
  [['mark'], 'the flag'],
  [['wave', 'from'], 'the wave'],
  [['wave', 'to'], "the wave's goal"],
  [['send', 'to'], 'the order'],
] as const;

const fieldsIn = (list: unknown) => (Array.isArray(list) ? list : []).map((item) => (isFields(item) ? item : {}));
const isPoint = (value: unknown): value is Point => Array.isArray(value) && !Array.isArray(value[0]);

/** Units and their orders, and all the places of a mission. */
export function* placesIn(fields: Fields, path: Path = []): Generator<Place> {
  for (const [inner, what] of MISSION_PLACES) {
    const at = valueAt(fields, inner);
    if (isPoint(at)) yield { path: [...path, ...inner], at, what };
    else if (Array.isArray(at))
      for (const [which, point] of at.entries()) yield { path: [...path, ...inner, which], at: point, what };
  }
  for (const [name, area] of Object.entries(isFields(fields.areas) ? fields.areas : {}))
    if (isFields(area) && isPoint(area.at))
      yield { path: ['areas', name, 'at'], at: area.at, block: area.size as Point, what: `the area "${name}"` };
  for (const [index, { unit, at, block, order }] of fieldsIn(fields.units).entries()) {
    const entry = [...path, 'units', index];
    const units = { what: `the ${unit}`, unit: String(unit), block: block as Point | undefined };
    if (isPoint(at)) yield { ...units, path: [...entry, 'at'], at };
    else if (Array.isArray(at))
      for (const [which, point] of at.entries()) yield { ...units, path: [...entry, 'at', which], at: point };
    for (const [type, goal] of Object.entries(order ?? {}))
      yield { path: [...entry, 'order', type], at: goal as Point, what: `the ${unit}'s order` };
  }
  for (const list of CLAUSE_LISTS)
    for (const [index, clause] of fieldsIn(fields[list]).entries()) yield* placesIn(clause, [list, index]);
}
