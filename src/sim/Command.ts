import type { UnitDefinition } from './design/definitions';
import type { Point } from './map/Area';
import type { Gesture } from './map/MapDefinition';

export type PlaceOrder = 'move' | 'attackMove' | 'patrol' | 'harvest';
export type UnitOrder = 'attack' | 'repair' | 'assist' | 'board';

/** What an idle unit does about enemies: shoots and answers attacks, also goes for any that it sees, or does nothing. */
export const STANCES = ['defend', 'hunt', 'ceaseFire'] as const;
export type Stance = (typeof STANCES)[number];

/** What a player wants done. `units` are ids; `queue` adds the order behind those that they have. */
export type Intention =
  | { type: PlaceOrder; units: number[]; at: Point; queue?: boolean }
  | { type: UnitOrder; units: number[]; target: number; queue?: boolean }
  | { type: 'stop' | 'hold'; units: number[]; queue?: boolean }
  | { type: 'build'; units: number[]; design: string; at: Point; queue?: boolean }
  | { type: 'produce' | 'repeat' | 'refit'; units: number[]; design: string }
  | { type: 'press'; units: number[]; key: string; at: Point }
  | { type: 'stance'; units: number[]; stance: Stance }
  | { type: 'define'; definition: UnitDefinition }
  | { type: 'place'; design: string; at: Point }
  | { type: 'rally'; units: number[]; at: Point }
  | { type: 'cancel' | 'demolish' | 'unload'; units: number[] }
  | { type: 'signal'; did: Gesture }
  /** A verb of a mode in which the player is one hero. */
  | { type: 'act'; action: string; value?: number }
  | { type: 'surrender' };

/** Plain JSON, and the only way to change a match. */
export type Command = Intention & { player: number };
