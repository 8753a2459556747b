export const DRIVES = ['ground', 'hover', 'air'] as const;
export type Drive = (typeof DRIVES)[number];

/** How long a cell takes to cross. */
export const IMPASSABLE = 0;
export const PLAIN = 2;
export const ROUGH = 3;

export const OPEN_TO_ALL = { ground: PLAIN, hover: PLAIN, air: PLAIN };
export const SHUT_TO_ALL = { ground: IMPASSABLE, hover: IMPASSABLE, air: IMPASSABLE };

export interface Terrain {
  readonly name: string;
  /** Its character in a map file. */
  readonly symbol: string;
  readonly going: Readonly<Record<Drive, number>>;
  readonly buildable?: boolean;
  /** Stops sight and direct fire. */
  readonly opaque?: boolean;
  /** Units on it are seen only from close by. */
  readonly hides?: boolean;
  readonly isHigh?: boolean;
  /** It lies on the land, and is as high as the land round it. */
  readonly isOverlay?: boolean;
  /** A point to hold. */
  readonly isPoint?: boolean;
  /** What a fresh cell holds. Once that is mined, the cell is bare ground. */
  readonly deposit?: number;
}

/** The frame round every map, which spares each loop a bounds check. */
export const EDGE: Terrain = {
  name: 'edge',
  symbol: '',
  going: SHUT_TO_ALL,
};
