import { type Area, centreOf, distanceSquared } from '../sim/map/Area';
import type { GameMap } from '../sim/map/GameMap';
import { DRIVES, type Drive, IMPASSABLE } from '../sim/map/Terrain';
import { lowest } from '../sim/support/lowest';
import { Flood } from './Flood';

/** A flood stops after this many cells, so that a huge map does not stall a thought. */
const MOST_FLOODED = 40_000;
/** Past either, the oldest flood is let go. */
const MOST_CACHED = { floods: 128, cells: 8_000_000 };

/** Ways over the bare terrain, from one flood for each goal. Ask about goals that stay put. */
export class Routes {
  private readonly floods = new Map<number, Flood>();
  private cachedCells = 0;
  /** All 0 between floods. */
  private readonly stepsByPlace: Uint16Array;
  private readonly queue = new Int32Array(MOST_FLOODED + 8);
  private readonly sides: readonly number[];
  private readonly neighbours: readonly number[];

  constructor(private readonly map: GameMap) {
    const { stride } = map;
    this.stepsByPlace = new Uint16Array(map.size);
    this.sides = [1, stride, -1, -stride];
    this.neighbours = [...this.sides, stride + 1, stride - 1, -stride - 1, 1 - stride];
  }

  /** About how long the way is. Where it knows of none, it guesses at a long way round. */
  cells(drive: Drive, from: Area, goal: Area): number {
    const straight = cellsBetween(from, goal);
    if (drive === 'air') return straight;
    const steps = this.floodFrom(drive, goal).at(this.map.placeNear(from.x, from.y));
    return steps === 0 ? 2 * straight : Math.max(straight, 0.8 * steps);
  }

  /** The place that lies some steps along the way. */
  along(drive: Drive, from: Area, goal: Area, steps: number): Area {
    const { map } = this;
    let place = map.placeNear(from.x, from.y);
    const flood = drive === 'air' ? undefined : this.floodFrom(drive, goal);
    if (!flood?.at(place)) return this.straightOn(from, goal, steps);
    for (let step = 0; step < steps && flood.at(place) > 1; step++) {
      const here = place;
      const stepsHere = flood.at(here);
      const score = (offset: number) => {
        const left = flood.at(here + offset);
        return left === 0 || left >= stepsHere
          ? Infinity
          : left * 1e7 + distanceSquared(map.areaAt(here + offset), goal);
      };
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

  private floodFrom(drive: Drive, goal: Area): Flood {
    const { map, floods } = this;
    const start = map.placeNear(goal.x, goal.y);
    const key = start * DRIVES.length + DRIVES.indexOf(drive);
    const known = floods.get(key);
    if (known) return known;
    for (const [oldest, { steps }] of floods) {
      if (floods.size < MOST_CACHED.floods && this.cachedCells < MOST_CACHED.cells) break;
      floods.delete(oldest);
      this.cachedCells -= steps.length;
    }
    const flood = this.flood(drive, start);
    floods.set(key, flood);
    this.cachedCells += flood.steps.length;
    return flood;
  }

  private flood(drive: Drive, start: number): Flood {
    const { map, queue, sides, stepsByPlace: steps } = this;
    const { terrain } = map;
    const going = Uint8Array.from(map.terrainTable, (kind) => kind.going[drive]);
    steps[start] = 1;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail && tail < MOST_FLOODED; head++)
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + sides[side];
        if (steps[next] !== 0 || going[terrain[next]] === IMPASSABLE) continue;
        steps[next] = steps[queue[head]] + 1;
        queue[tail++] = next;
      }
    const flood = new Flood(map, steps, queue.subarray(0, tail));
    for (let index = 0; index < tail; index++) steps[queue[index]] = 0;
    return flood;
  }
}

export const cellsBetween = (a: Area, b: Area): number => Math.sqrt(distanceSquared(a, b));
