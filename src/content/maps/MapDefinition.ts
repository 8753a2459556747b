import type { Point } from '../../sim/map/Area';

export interface Placement {
  readonly unit: string;
  readonly player: number;
  readonly at: readonly Point[];
  readonly order?: { readonly type: 'move' | 'attackMove'; readonly at: Point };
}

/** Things that a mission can ask a player to do at the keys. */
export const GESTURES = ['select', 'selectSeveral', 'group', 'twoGroups', 'groupFactory', 'inspect'] as const;
export type Gesture = (typeof GESTURES)[number];

/** One step of a mission. It has one of the conditions, `reach` to `do`. */
export interface Objective {
  readonly text: string;
  readonly message: string;
  /** These are given when the step begins. */
  readonly units: readonly Placement[];
  readonly ore?: number;
  readonly count: number;
  readonly within: number;
  readonly reach?: Point;
  readonly destroy?: string;
  readonly have?: string;
  readonly gather?: number;
  readonly survive?: number;
  readonly write?: number;
  readonly field?: number;
  readonly do?: Gesture;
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
  /** With these it is a mission, and `next` is the id of the one after it. */
  readonly objectives?: readonly Objective[];
  readonly next?: string;
}

/** The numbers of the players who have a start position or a unit, in order. */
export function seatsOf(map: MapDefinition): number[] {
  return [
    ...new Set(
      [...map.starts, ...map.units, ...(map.objectives ?? []).flatMap(({ units }) => units)].map(
        ({ player }) => player,
      ),
    ),
  ].sort((a, b) => a - b);
}
