import type { Game } from '../../sim/Game';
import { IMPASSABLE, PLAIN, type Terrain } from '../../sim/map/Terrain';

const SOLID = { ground: IMPASSABLE, hover: IMPASSABLE, air: IMPASSABLE };
const OPEN = { ground: PLAIN, hover: PLAIN, air: PLAIN };

/** Who gets through a wall is the walker's business, so to the engine it is open. */
export const BOMBER_TERRAIN: readonly Terrain[] = [
  { name: 'grass', symbol: '.', going: OPEN },
  { name: 'column', symbol: '#', going: SOLID },
  { name: 'wall', symbol: '+', going: OPEN },
  { name: 'outside', symbol: '_', going: SOLID },
];

export const [GRASS, COLUMN, WALL, OUTSIDE] = BOMBER_TERRAIN.keys();

export const isSolid = ({ map }: Game, place: number): boolean =>
  map.terrain[place] !== GRASS && map.terrain[place] !== WALL;
