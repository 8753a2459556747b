import type { Point } from './map/Area';

export type PlaceOrder = 'move' | 'attackMove' | 'patrol' | 'harvest';
export type UnitOrder = 'attack' | 'repair' | 'assist';

/** What a player wants done. `units` are ids; `queue` adds the order behind those that they have. */
export type Intention =
  | { type: PlaceOrder; units: number[]; at: Point; queue?: boolean }
  | { type: UnitOrder; units: number[]; target: number; queue?: boolean }
  | { type: 'stop' | 'hold'; units: number[]; queue?: boolean }
  | { type: 'build'; units: number[]; design: string; at: Point; queue?: boolean }
  | { type: 'produce'; units: number[]; design: string }
  | { type: 'rally'; units: number[]; at: Point }
  | { type: 'cancel' | 'demolish'; units: number[] }
  | { type: 'surrender' };

/** Plain JSON, and the only way to change a match. */
export type Command = Intention & { player: number };
