import { IMPASSABLE, OPEN_TO_ALL, PLAIN, ROUGH, SHUT_TO_ALL, type Terrain } from '../../sim/map/Terrain';

const OPEN_TO_AIR = { ...SHUT_TO_ALL, air: PLAIN };

export const HIGH_GROUND: Terrain = {
  name: 'high ground',
  symbol: '+',
  going: OPEN_TO_ALL,
  buildable: true,
  isHigh: true,
};
export const CLIFF: Terrain = { name: 'cliff', symbol: '%', going: OPEN_TO_AIR };

/** Stored matches hold indexes into it, so new kinds go last. */
export const SKIRMISH_TERRAIN: readonly Terrain[] = [
  { name: 'ground', symbol: '.', going: OPEN_TO_ALL, buildable: true },
  { name: 'rock', symbol: '#', going: OPEN_TO_AIR, opaque: true },
  { name: 'water', symbol: '~', going: { ...OPEN_TO_ALL, ground: IMPASSABLE } },
  { name: 'forest', symbol: '^', going: { ground: ROUGH, hover: ROUGH, air: PLAIN }, hides: true, isOverlay: true },
  { name: 'ore', symbol: '$', going: OPEN_TO_ALL, deposit: 250, isOverlay: true },
  HIGH_GROUND,
  CLIFF,
  { name: 'ramp', symbol: '=', going: OPEN_TO_ALL },
  { name: 'point', symbol: '*', going: OPEN_TO_ALL, isOverlay: true, isPoint: true },
];
