/** More than the largest map has. */
export const MOST_PLACES = 1 << 21;

/**
 * A target is one int32: 0 for nothing, a place (an index into the map's layers, never 0),
 * or a unit's id counted from above the last place of the largest map.
 */
const FIRST_UNIT = MOST_PLACES;

export const isUnitTarget = (target: number): boolean => target >= FIRST_UNIT;
export const targetOf = (unit: { id: number } | undefined): number => (unit ? FIRST_UNIT + unit.id : 0);
export const unitIdOf = (target: number): number => target - FIRST_UNIT;
