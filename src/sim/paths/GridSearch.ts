import FlatQueue from 'flatqueue';
import { type Area, gap } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { lowestBit } from '../support/lowestBit';
import { DX, DY, leaving, turn } from './directions';
import { NO_WAY, plainCost, type WalkGrid } from './WalkGrid';

export interface SearchLimits {
  /** It is enough to come this close to the goal. */
  readonly reach?: number;
  readonly bounds?: Area;
  readonly maxCells?: number;
  /** Where other units are in the way. */
  readonly isTaken?: (place: number) => boolean;
}

/** Cell-by-cell search, for short ways. Its results hold until the next search. */
export class GridSearch {
  /** How many cells the last search looked at. */
  work = 0;
  private readonly costs: Int32Array;
  private readonly cameBy: Uint8Array;
  /** `round` where a place is reached, and one more once its cost is final. */
  private readonly marks: Int32Array;
  private round = 0;
  private start = 0;
  private readonly open = new FlatQueue<number>();

  constructor(private readonly map: GameMap) {
    this.costs = new Int32Array(map.size);
    this.cameBy = new Uint8Array(map.size);
    this.marks = new Int32Array(map.size);
  }

  /** A* towards `goal`. Returns the nearest place to it that was reached. */
  run(
    grid: WalkGrid,
    from: number,
    goal: Area,
    { reach = 0, bounds, maxCells = NO_WAY, isTaken }: SearchLimits,
  ): number {
    const { map, costs, marks, open } = this;
    const round = this.begin(from);
    const [left, top] = [bounds?.x ?? 0, bounds?.y ?? 0];
    const [right, bottom] = [left + (bounds?.width ?? map.width), top + (bounds?.height ?? map.height)];
    const { x: goalX, y: goalY, width, height } = goal;
    let nearest = from;
    let leastLeft = NO_WAY;
    open.clear();
    open.push(from, 0);
    while (open.length > 0 && this.work < maxCells) {
      const place = open.pop() as number;
      if (marks[place] > round) continue;
      marks[place] = round + 1;
      this.work++;
      const x = map.xOf(place);
      const y = map.yOf(place);
      const dx = gap(x, 1, goalX, width);
      const dy = gap(y, 1, goalY, height);
      if (dx * dx + dy * dy <= reach) return place;
      if (dx * dx + dy * dy < leastLeft) {
        nearest = place;
        leastLeft = dx * dx + dy * dy;
      }
      const barred = leaving(right - 1 - x, bottom - 1 - y, x - left, y - top);
      for (let steps = grid.stepsFrom(place) & ~barred; steps !== 0; steps &= steps - 1) {
        const direction = lowestBit(steps);
        const next = place + grid.offsets[direction];
        if (marks[next] > round) continue;
        const cost = costs[place] + grid.stepCost(place, direction);
        if (marks[next] === round && cost >= costs[next]) continue;
        // Each place is asked about once, and one that is taken is done with.
        if (marks[next] !== round) marks[next] = isTaken?.(next) ? round + 1 : round;
        if (marks[next] > round) continue;
        costs[next] = cost;
        this.cameBy[next] = direction;
        // The extra 1/64 breaks ties towards the goal, so open ground is crossed without spreading out.
        const estimate = plainCost(gap(x + DX[direction], 1, goalX, width), gap(y + DY[direction], 1, goalY, height));
        open.push(next, cost + estimate + (estimate >> 6));
      }
    }
    return nearest;
  }

  /** Every cell from the start to a reached place, both included. */
  cellsTo(grid: WalkGrid, end: number): number[] {
    const cells = [end];
    for (let place = end; place !== this.start; cells.push(place)) place += grid.offsets[turn(this.cameBy[place], 4)];
    return cells.reverse();
  }

  /** Places in order of steps from `from`, itself first, until there are `count` or `steps` are used up. */
  flood(grid: WalkGrid, from: number, count: number, steps = NO_WAY, isTaken?: SearchLimits['isTaken']): number[] {
    const { costs, marks } = this;
    const round = this.begin(from);
    const places = [from];
    for (let i = 0; i < places.length && places.length < count && costs[places[i]] < steps; i++)
      for (let open = grid.stepsFrom(places[i]); open !== 0; open &= open - 1) {
        const next = places[i] + grid.offsets[lowestBit(open)];
        if (marks[next] === round) continue;
        marks[next] = round;
        if (isTaken?.(next)) continue;
        costs[next] = costs[places[i]] + 1;
        places.push(next);
      }
    this.work = places.length;
    return places;
  }

  private begin(from: number): number {
    this.round += 2;
    this.work = 0;
    this.start = from | 0;
    this.costs[from] = 0;
    this.marks[from] = this.round;
    return this.round;
  }
}
