import { IMPASSABLE, OPEN_TO_ALL, PLAIN, ROUGH, type Terrain } from '../../sim/map/Terrain';

export const SKIRMISH_TERRAIN: readonly Terrain[] = [
  { name: 'ground', symbol: '.', going: OPEN_TO_ALL, buildable: true },
  { name: 'rock', symbol: '#', going: { ground: IMPASSABLE, hover: IMPASSABLE, air: PLAIN }, opaque: true },
  { name: 'water', symbol: '~', going: { ...OPEN_TO_ALL, ground: IMPASSABLE } },
  { name: 'forest', symbol: '^', going: { ground: ROUGH, hover: ROUGH, air: PLAIN }, hides: true },
  { name: 'ore', symbol: '$', going: OPEN_TO_ALL, deposit: 250 },
];
