/** Turns the seconds and cells of YAML into the integers that the simulation runs on. */

export const TICKS_PER_SECOND = 20;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** Rates are kept in thousandths a second, so adding one every tick reaches this once for each whole. */
export const WHOLE = 1000 * TICKS_PER_SECOND;

export const toThousandths = (amount: number): number => Math.round(amount * 1000);

export const toTicks = (seconds: number): number => Math.max(1, Math.round(seconds * TICKS_PER_SECOND));

/** A reach is a squared distance, which is a whole number between any two cells. */
export const toReach = (cells: number): number => Math.floor(cells * cells + 1e-6);

/** The reach of the eight cells round a footprint. */
export const TOUCHING = 2;

export const radiusOf = (reach: number): number => Math.sqrt(reach) | 0;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Minutes and seconds, such as 04:37. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
