import { type Area, centreOf, distanceSquared } from '../sim/map/Area';
import type { GameMap } from '../sim/map/GameMap';
import { DRIVES, type Drive, IMPASSABLE } from '../sim/map/Terrain';
import { lowest } from '../sim/support/lowest';

/** A flood stops after this many cells, so that a huge map does not stall a thought. */
const MOST_FLOODED = 40_000;
const MOST_CACHED_CELLS = 4_000_000;

/** Ways over the bare terrain, from one flood for each goal. Ask about goals that stay put. */
export class Routes {
  private readonly floods = new Map<number, Uint16Array>();
  private readonly queue = new Int32Array(MOST_FLOODED + 8);
  private readonly sides: readonly number[];
  private readonly neighbours: readonly number[];

  constructor(private readonly map: GameMap) {
    const { stride } = map;
    this.sides = [1, stride, -1, -stride];
    this.neighbours = [...this.sides, stride + 1, stride - 1, -stride - 1, 1 - stride];
  }

  /** About how long the way is. Where it knows of none, it guesses at a long way round. */
  cells(drive: Drive, from: Area, goal: Area): number {
    const straight = cellsBetween(from, goal);
    if (drive === 'air') return straight;
    const steps = this.floodFrom(drive, goal)[this.map.placeNear(from.x, from.y)];
    return steps === 0 ? 2 * straight : Math.max(straight, 0.8 * steps);
  }

  /** The place that lies some steps along the way. */
  along(drive: Drive, from: Area, goal: Area, steps: number): Area {
    const { map } = this;
    let place = map.placeNear(from.x, from.y);
    const flood = drive === 'air' ? undefined : this.floodFrom(drive, goal);
    if (!flood?.[place]) return this.straightOn(from, goal, steps);
    for (let step = 0; step < steps && flood[place] > 1; step++) {
      const here = place;
      const score = (offset: number) =>
        flood[here + offset] === 0 || flood[here + offset] >= flood[here]
          ? Infinity
          : flood[here + offset] * 1e7 + distanceSquared(map.areaAt(here + offset), goal);
      place += lowest(this.neighbours, score) ?? 0;
    }
    return map.areaAt(place);
  }

  /** The place `cells` along the straight line from one area to another, or back from it if that is negative. */
  straightOn(from: Area, to: Area, cells: number): Area {
    const share = Math.min(1, cells / Math.max(1, cellsBetween(from, to)));
    const [start, end] = [centreOf(from), centreOf(to)];
    const along = (axis: number) => Math.round(start[axis] + (end[axis] - start[axis]) * share) | 0;
    return this.map.areaAt(this.map.placeNear(along(0), along(1)));
  }

  /** 1 + the steps north, south, east or west from each place to the goal, or 0. */
  private floodFrom(drive: Drive, goal: Area): Uint16Array {
    const { map, floods, queue, sides } = this;
    const start = map.placeNear(goal.x, goal.y);
    const key = start * DRIVES.length + DRIVES.indexOf(drive);
    const known = floods.get(key);
    if (known) return known;
    if (floods.size > 8 && floods.size * map.size > MOST_CACHED_CELLS) floods.clear();
    const flood = new Uint16Array(map.size);
    const isOpen = Uint8Array.from(map.terrainTable, ({ going }) => going[drive]);
    flood[start] = 1;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail && tail < MOST_FLOODED; head++)
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + sides[side];
        if (flood[next] !== 0 || isOpen[map.terrain[next]] === IMPASSABLE) continue;
        flood[next] = flood[queue[head]] + 1;
        queue[tail++] = next;
      }
    floods.set(key, flood);
    return flood;
  }
}

export const cellsBetween = (a: Area, b: Area): number => Math.sqrt(distanceSquared(a, b));
