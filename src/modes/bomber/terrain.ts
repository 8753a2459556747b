import { OPEN_TO_ALL, SHUT_TO_ALL, type Terrain } from '../../sim/map/Terrain';
import type { BomberGame } from './progress';

/** Who gets through a wall is the walker's business, so to the engine it is open. */
export const BOMBER_TERRAIN: readonly Terrain[] = [
  { name: 'grass', symbol: '.', going: OPEN_TO_ALL },
  { name: 'column', symbol: '#', going: SHUT_TO_ALL },
  { name: 'wall', symbol: '+', going: OPEN_TO_ALL },
  { name: 'outside', symbol: '_', going: SHUT_TO_ALL },
];

export const [GRASS, COLUMN, WALL, OUTSIDE] = BOMBER_TERRAIN.keys();

export const isSolid = ({ map }: BomberGame, place: number): boolean =>
  map.terrain[place] !== GRASS && map.terrain[place] !== WALL;
