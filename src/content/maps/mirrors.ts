import type { Area, Point } from '../../sim/map/Area';

export const MIRRORS = ['half turn', 'left-right', 'top-bottom', 'four corners', 'quarter turn', 'off'] as const;
export type Mirror = (typeof MIRRORS)[number];

type Reflection = (point: Point) => Point;

/** The first leaves a point where it is. A quarter turn needs a square map, and is a half turn on any other. */
export function reflectionsOf(mirror: Mirror, { width, height }: Pick<Area, 'width' | 'height'>): Reflection[] {
  const [right, bottom] = [width - 1, height - 1];
  const same: Reflection = (point) => point;
  const half: Reflection = ([x, y]) => [right - x, bottom - y];
  const across: Reflection = ([x, y]) => [right - x, y];
  const down: Reflection = ([x, y]) => [x, bottom - y];
  const quarters: Reflection[] = width === height ? [([x, y]) => [bottom - y, x], ([x, y]) => [y, right - x]] : [];
  return {
    off: [same],
    'half turn': [same, half],
    'left-right': [same, across],
    'top-bottom': [same, down],
    'four corners': [same, half, across, down],
    'quarter turn': [same, half, ...quarters],
  }[mirror];
}
