import { clamp } from '../measures';
import { lowest } from '../support/lowest';
import type { GameMap } from './GameMap';

export type Point = readonly [x: number, y: number];

/** A rectangle of cells, placed by its top left one. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const cellArea = (x: number, y: number): Area => ({ x: x | 0, y: y | 0, width: 1, height: 1 });

/** How many cells apart two stretches of one axis are. */
export function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  const after = otherStart - start - length + 1;
  const before = start - otherStart - otherLength + 1;
  // Whichever is above 0. `Math.max` compiles to branches, which searches would guess wrong half the time.
  return (after & ~(after >> 31)) | (before & ~(before >> 31));
}

/** Between the nearest cells of the two. */
export function distanceSquared(a: Area, b: Area): number {
  const dx = gap(a.x, a.width, b.x, b.width);
  const dy = gap(a.y, a.height, b.y, b.height);
  return dx * dx + dy * dy;
}

/** The cell of `area` nearest to `other`. */
export function nearestPlace(map: GameMap, area: Area, other: Area): number {
  const x = clamp(other.x + (other.width >> 1), area.x, area.x + area.width - 1);
  const y = clamp(other.y + (other.height >> 1), area.y, area.y + area.height - 1);
  return map.place(x, y);
}

/** The top left cells from which a footprint would overlap `area`. */
export function overlapping({ x, y, width, height }: Area, footprint: Pick<Area, 'width' | 'height'>): Area {
  const [left, up] = [footprint.width - 1, footprint.height - 1];
  return { x: x - left, y: y - up, width: width + left, height: height + up };
}

/** Every way that a footprint can lie exactly `steps` outside an area. */
export function ringRound(area: Area, { width, height }: Pick<Area, 'width' | 'height'>, steps = 1): Area[] {
  const [left, top] = [area.x - width - steps + 1, area.y - height - steps + 1];
  const [right, bottom] = [area.x + area.width + steps - 1, area.y + area.height + steps - 1];
  const ring: Area[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x += y === top || y === bottom ? 1 : right - left)
      ring.push({ x, y, width, height });
  return ring;
}

export const centreOf = (area: Area): Point => [area.x + (area.width >> 1), area.y + (area.height >> 1)];

export const nearestTo = <Item extends Area>(from: Area, items: Iterable<Item>): Item | undefined =>
  lowest(items, (item) => distanceSquared(from, item));

/** With a margin on every side. */
export const grown = ({ x, y, width, height }: Area, margin: number): Area => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The top left cell if there are none. */
export function middleOf(areas: readonly Area[]): Area {
  const mean = (value: (area: Area) => number) =>
    Math.round(areas.reduce((sum, area) => sum + value(area), 0) / areas.length) | 0;
  return cellArea(
    mean((area) => area.x),
    mean((area) => area.y),
  );
}

/** Its top left cell. */
export const cornerOf = ({ x, y }: Area): Point => [x, y];

export const isWithin = (cells: number, a: Area, b: Area): boolean => distanceSquared(a, b) <= cells * cells;
