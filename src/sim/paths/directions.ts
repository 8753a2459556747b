/** Directions run clockwise from east, so the odd ones are diagonal. */
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];

/** A bit for each direction that leads out of a rectangle, from a cell that is so far from each of its sides. */
export const leaving = (east: number, south: number, west: number, north: number): number =>
  (east > 0 ? 0 : 0b10000011) |
  (south > 0 ? 0 : 0b00001110) |
  (west > 0 ? 0 : 0b00111000) |
  (north > 0 ? 0 : 0b11100000);

/** 41 / 29 is within 0.03% of the square root of 2. */
export const STRAIGHT_LENGTH = 29;
const DIAGONAL_LENGTH = 41;

export const turn = (direction: number, eighths: number): number => (direction + eighths) & 7;

export const stepLength = (direction: number): number => (direction & 1 ? DIAGONAL_LENGTH : STRAIGHT_LENGTH);

/** The shortest walk across open ground. */
export function walkLength(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return STRAIGHT_LENGTH * Math.max(across, down) + (DIAGONAL_LENGTH - STRAIGHT_LENGTH) * Math.min(across, down);
}

/**
 * The next step towards an offset. It depends on nothing else, so a leg that was checked once
 * can be walked from any of its cells.
 */
export function steer(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  if (across >= 2 * down) return dx > 0 ? 0 : 4;
  if (down >= 2 * across) return dy > 0 ? 2 : 6;
  return dx > 0 ? (dy > 0 ? 1 : 7) : dy > 0 ? 3 : 5;
}

/** Positive for directions less than a right angle apart, negative for those more. */
export const agreement = (a: number, b: number): number => Math.imul(DX[a], DX[b]) + Math.imul(DY[a], DY[b]);
