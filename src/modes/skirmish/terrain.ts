import { IMPASSABLE, PLAIN, ROUGH, type Terrain } from '../../sim/map/Terrain';

const OPEN = { ground: PLAIN, hover: PLAIN, air: PLAIN };

export const SKIRMISH_TERRAIN: readonly Terrain[] = [
  { name: 'ground', symbol: '.', going: OPEN, buildable: true },
  { name: 'rock', symbol: '#', going: { ground: IMPASSABLE, hover: IMPASSABLE, air: PLAIN }, opaque: true },
  { name: 'water', symbol: '~', going: { ...OPEN, ground: IMPASSABLE } },
  { name: 'forest', symbol: '^', going: { ground: ROUGH, hover: ROUGH, air: PLAIN }, hides: true },
  { name: 'ore', symbol: '$', going: OPEN, ore: 250 },
];
