import { type Area, ringRound } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { GateSearch } from './GateSearch';
import type { GridSearch } from './GridSearch';
import { Sectors } from './Sectors';
import { straighten } from './straighten';
import { type Gait, NO_WAY, SECTOR, WalkGrid } from './WalkGrid';

/** Places this close are joined cell by cell, and travellers this close share a route. */
const NEAR = SECTOR;
/** How far outside the sectors of its ends a short way may stray. */
const MARGIN = 4;

/** Searching that may be done in this tick, counted in cells and gates. */
export interface Budget {
  left: number;
}

/** Finds routes for one gait. A route is a list of waypoints with a straight leg to each. */
export class Pathfinder {
  readonly grid: WalkGrid;
  readonly sectors: Sectors;
  readonly gates: GateSearch;
  /** Kept for one tick only, so a restored match has nothing to miss. */
  private recent: { from: number; to: number; waypoints: readonly number[] }[] = [];

  constructor(
    map: GameMap,
    gait: Gait,
    private readonly cells: GridSearch,
    private readonly budget: Budget,
    buildings = map.obstacles,
  ) {
    this.grid = new WalkGrid(map, gait, buildings);
    this.sectors = new Sectors(this.grid);
    this.gates = new GateSearch(this.grid, this.sectors);
  }

  obstacleChanged(area: Area): void {
    this.grid.refresh(area);
    this.sectors.invalidate(area);
    this.forgetRecent();
  }

  forgetRecent(): void {
    if (this.recent.length > 0) this.recent = [];
  }

  canReach(from: number, to: number): boolean {
    return from === to || (this.grid.canStand(from) && this.sectors.islandAt(from) === this.sectors.islandAt(to));
  }

  canTouch(from: number, area: Area): boolean {
    const { map } = this.grid;
    const eastOfIt = area.x + area.width;
    if (eastOfIt < map.width && this.canReach(from, map.place(eastOfIt, area.y))) return true;
    return this.placesBeside(area).some((place) => this.canReach(from, place));
  }

  /** Where the gait can stand touching an area. */
  placesBeside(area: Area): number[] {
    const { map, gait } = this.grid;
    const places: number[] = [];
    for (const beside of ringRound(area, gait)) {
      const place = map.place(beside.x, beside.y);
      if (map.contains(beside) && this.grid.canStand(place)) places.push(place);
    }
    return places;
  }

  /** A route to a place that can be reached, or the start of a very long one. Undefined when this tick's budget is spent. */
  route(from: number, to: number): number[] | undefined {
    if (this.grid.isPlainLeg(from, to)) return [to];
    const shared = this.joinRecent(from, to);
    if (shared || this.budget.left <= 0) return shared;
    return this.searchNear(from, to) ?? this.searchFar(from, to);
  }

  /** What the way to a place that can be reached costs. It spends no budget, and leaves nothing for `route`. */
  lengthOf(from: number, to: number): number {
    const { grid } = this;
    this.sectors.refresh();
    const cells = this.cellsNear(from, to) ?? this.gates.find(from, to);
    let length = grid.plainCostBetween(cells[cells.length - 1], to);
    for (let i = 1; i < cells.length; i++) length += grid.legCost(cells[i - 1], cells[i]);
    return length;
  }

  private searchNear(from: number, to: number): number[] | undefined {
    if (this.grid.stepsBetween(from, to) > NEAR) return undefined;
    const cells = this.cellsNear(from, to);
    this.budget.left -= this.cells.work;
    return cells && straighten(this.grid, cells);
  }

  private cellsNear(from: number, to: number): number[] | undefined {
    const { grid, cells, sectors } = this;
    if (grid.stepsBetween(from, to) > NEAR) return undefined;
    const [a, b] = [sectors.at(from), sectors.at(to)];
    const bounds = {
      x: Math.min(a.x, b.x) - MARGIN,
      y: Math.min(a.y, b.y) - MARGIN,
      width: Math.abs(a.x - b.x) + SECTOR + 2 * MARGIN,
      height: Math.abs(a.y - b.y) + SECTOR + 2 * MARGIN,
    };
    const reached = cells.run(grid, from, grid.map.areaAt(to), { bounds });
    return reached === to ? cells.cellsTo(grid, to) : undefined;
  }

  private searchFar(from: number, to: number): number[] {
    this.sectors.refresh();
    const cells = this.gates.find(from, to);
    this.budget.left -= this.gates.work + cells.length;
    const waypoints = straighten(this.grid, cells);
    this.recent.push({ from, to, waypoints });
    return [...waypoints];
  }

  /** A group's first search serves the rest, which also keeps them on the same side of every obstacle. */
  private joinRecent(from: number, to: number): number[] | undefined {
    const { grid } = this;
    if (grid.stepsBetween(from, to) <= NEAR) return undefined;
    const connect = (a: number, b: number) => (this.budget.left > 0 ? this.searchNear(a, b) : undefined);
    for (const { from: start, to: end, waypoints } of this.recent) {
      if (waypoints.length < 2 || grid.stepsBetween(from, start) > NEAR || grid.stepsBetween(to, end) > NEAR) continue;
      const head = grid.legCost(from, waypoints[0]) < NO_WAY ? [] : connect(from, start);
      if (head && waypoints.at(-1) !== end) return [...head, ...waypoints];
      const middle = waypoints.slice(0, -1);
      if (head && grid.legCost(middle[middle.length - 1], to) < NO_WAY) return [...head, ...middle, to];
      const tail = head && connect(end, to);
      if (head && tail) return [...head, ...waypoints, ...tail];
    }
    return undefined;
  }
}
