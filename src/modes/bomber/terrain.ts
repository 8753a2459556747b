import type { Game } from '../../sim/Game';
import { OPEN_TO_ALL, SHUT_TO_ALL, type Terrain } from '../../sim/map/Terrain';

/** Who gets through a wall is the walker's business, so to the engine it is open. */
export const BOMBER_TERRAIN: readonly Terrain[] = [
  { name: 'grass', symbol: '.', going: OPEN_TO_ALL },
  { name: 'column', symbol: '#', going: SHUT_TO_ALL },
  { name: 'wall', symbol: '+', going: OPEN_TO_ALL },
  { name: 'outside', symbol: '_', going: SHUT_TO_ALL },
];

export const [GRASS, COLUMN, WALL, OUTSIDE] = BOMBER_TERRAIN.keys();

export const isSolid = ({ map }: Game, place: number): boolean =>
  map.terrain[place] !== GRASS && map.terrain[place] !== WALL;
