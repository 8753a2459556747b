import type { Point } from '../../sim/map/Area';
import { type Fields, isFields, type Path } from '../Draft';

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

const fieldsIn = (list: unknown) => (Array.isArray(list) ? list : []).map((item) => (isFields(item) ? item : {}));
const isPoint = (value: unknown): value is Point => Array.isArray(value) && !Array.isArray(value[0]);

/** Units, their orders and objectives, and the units that objectives bring. */
export function* placesIn(fields: Fields, path: Path = []): Generator<Place> {
  if (isPoint(fields.reach)) yield { path: [...path, 'reach'], at: fields.reach, what: 'the objective' };
  for (const [index, { unit, at, block, order }] of fieldsIn(fields.units).entries()) {
    const entry = [...path, 'units', index];
    const units = { what: `the ${unit}`, unit: String(unit), block: block as Point | undefined };
    if (isPoint(at)) yield { ...units, path: [...entry, 'at'], at };
    else if (Array.isArray(at))
      for (const [which, point] of at.entries()) yield { ...units, path: [...entry, 'at', which], at: point };
    for (const [type, goal] of Object.entries(order ?? {}))
      yield { path: [...entry, 'order', type], at: goal as Point, what: `the ${unit}'s order` };
  }
  for (const [index, step] of fieldsIn(fields.objectives).entries()) yield* placesIn(step, ['objectives', index]);
}
