/** Lines and boxes from one point to another. */

import type { Area, Point } from './Area';

export function boxBetween([x1, y1]: Point, [x2, y2]: Point): Area {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x1 - x2) + 1, height: Math.abs(y1 - y2) + 1 };
}

export const stepsBetween = ([x1, y1]: Point, [x2, y2]: Point): number =>
  Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));

export const pointAlong = ([x1, y1]: Point, [x2, y2]: Point, share: number): Point => [
  Math.round(x1 + (x2 - x1) * share),
  Math.round(y1 + (y2 - y1) * share),
];

/** Evenly spread from end to end, or as many as there are cells. A single one is in the middle. */
export function spreadAlong(from: Point, to: Point, most: number): Point[] {
  const count = Math.min(most, stepsBetween(from, to) + 1);
  return Array.from({ length: count }, (_, index) => pointAlong(from, to, count === 1 ? 0.5 : index / (count - 1)));
}
