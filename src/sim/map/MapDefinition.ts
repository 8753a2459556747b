import type { Point } from './Area';

export const MAX_MAP_SIDE = 1024;

export interface Placement {
  readonly unit: string;
  readonly player: number;
  readonly at: readonly Point[];
  readonly order?: { readonly type: 'move' | 'attackMove'; readonly at: Point };
}

/** A checked map file, as plain data. */
export interface MapDefinition {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Terrain symbols, all rows of one length, with start positions turned into bare ground. */
  readonly rows: readonly string[];
  readonly starts: readonly { readonly player: number; readonly at: Point }[];
  readonly units: readonly Placement[];
}

/** The numbers of the players who have a start position or a unit, in order. */
export function seatsOf(map: MapDefinition): number[] {
  return [...new Set([...map.starts, ...map.units].map(({ player }) => player))].sort((a, b) => a - b);
}
