/** A cell holds one unit in each layer: mines lie on the floor, aircraft fly above everything. */
export const FLOOR = 0;
export const GROUND = 1;
export const AIR = 2;

export type Layer = typeof FLOOR | typeof GROUND | typeof AIR;

export const LAYERS: readonly Layer[] = [FLOOR, GROUND, AIR];

export const layerBit = (layer: Layer): number => 1 << layer;

export const SURFACE_LAYERS = layerBit(FLOOR) | layerBit(GROUND);
export const ALL_LAYERS = SURFACE_LAYERS | layerBit(AIR);
