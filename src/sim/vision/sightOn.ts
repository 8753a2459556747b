import type { GameMap } from '../map/GameMap';
import { FieldOfView } from './FieldOfView';
import { LineOfSight } from './LineOfSight';

const LARGEST_SHARED_MAP = 10_000;
const MOST_SHARED = { maps: 16, views: 16_000 };

/** What can be seen from where. It follows from the terrain alone. */
export class Sight {
  readonly lineOfSight: LineOfSight;
  readonly fieldOfView: FieldOfView;
  private readonly terrain: Uint8Array;

  constructor(private readonly map: GameMap) {
    this.lineOfSight = new LineOfSight(map);
    this.fieldOfView = new FieldOfView(map, this.lineOfSight);
    this.terrain = map.size <= LARGEST_SHARED_MAP ? map.terrain.slice() : map.terrain;
  }

  holdsOn({ width, height, terrain, terrainTable }: GameMap): boolean {
    const { map } = this;
    if (width !== map.width || height !== map.height || terrainTable[0] !== map.terrainTable[0]) return false;
    for (let place = 0; place < terrain.length; place++) if (terrain[place] !== this.terrain[place]) return false;
    return true;
  }
}

/** The latest first. */
const shared: Sight[] = [];

/** Bouts are fought by the thousand on a few small maps, so those share what has been worked out. */
export function sightOn(map: GameMap): Sight {
  if (map.size > LARGEST_SHARED_MAP) return new Sight(map);
  const index = shared.findIndex((sight) => sight.holdsOn(map));
  shared.unshift(index < 0 ? new Sight(map) : shared.splice(index, 1)[0]);
  const viewCount = () => shared.reduce((sum, { fieldOfView }) => sum + fieldOfView.keptCount, 0);
  while (shared.length > MOST_SHARED.maps || viewCount() > MOST_SHARED.views) shared.pop();
  return shared[0];
}
