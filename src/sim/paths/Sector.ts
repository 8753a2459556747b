import type { Area } from '../map/Area';
import { IMPASSABLE } from '../map/Terrain';
import { NO_WAY, SECTOR, type WalkGrid } from './WalkGrid';

/** An opening this wide gets a gate near each end instead of one in the middle. */
const WIDE_OPENING = 6;

/** The cells of the region in hand, by `Sector.indexOf`. */
const MET = new Uint8Array(SECTOR * SECTOR);

/** How to reach one gate from every cell of its sector, by `Sector.indexOf`. */
export interface Approach {
  readonly costs: Int32Array;
  readonly directions: Uint8Array;
}

/** A cell on a sector's edge from which a step leads into the next sector. */
export class Gate {
  /** The gate on the other side. */
  twin: Gate = this;
  approach: Approach | undefined = undefined;
  // Scratch for the search that has stamped `round`.
  round = 0;
  cost = NO_WAY;
  cameFrom: Gate | undefined = undefined;

  constructor(
    readonly sector: Sector,
    readonly place: number,
    readonly x: number,
    readonly y: number,
    readonly outward: number,
    readonly crossingCost: number,
  ) {}

  /** As `Sector.indexOf`. */
  get index(): number {
    return (this.y % SECTOR) * SECTOR + (this.x % SECTOR);
  }
}

/** A square of the map: its gates, and its regions, the sets of cells that join up without leaving it. */
export class Sector implements Area {
  gates: Gate[] = [];
  /** By region, from 1: the island that it is part of. */
  islands: number[] = [];
  /** By region: how many places it has. */
  sizes: number[] = [];
  /** No building bears on it. */
  isBare = true;
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly grid: WalkGrid,
    readonly x: number,
    readonly y: number,
  ) {
    this.width = Math.min(SECTOR, grid.map.width - x);
    this.height = Math.min(SECTOR, grid.map.height - y);
  }

  indexOf(x: number, y: number): number {
    return (y - this.y) * SECTOR + x - this.x;
  }

  /** `regions` is a layer of the whole map. */
  survey(regions: Uint8Array): void {
    const { map } = this.grid;
    const [right, bottom] = [this.x + this.width - 1, this.y + this.height - 1];
    this.labelRegions(regions);
    this.gates = [];
    this.findGates(map.place(right, this.y), map.stride, this.height, 0);
    this.findGates(map.place(this.x, bottom), 1, this.width, 2);
    this.findGates(map.place(this.x, this.y), map.stride, this.height, 4);
    this.findGates(map.place(this.x, this.y), 1, this.width, 6);
  }

  /** Both sides of an edge read the same pairs of cells, so they agree on where the gates are. */
  private findGates(first: number, along: number, length: number, outward: number): void {
    const { grid } = this;
    const crossingAt = (index: number) => {
      const place = first + index * along;
      return index < length && grid.canStand(place) && grid.canStep(place, outward) ? grid.stepCost(place, outward) : 0;
    };
    for (let start = 0, end = 1; start < length; end++) {
      const cost = crossingAt(start);
      if (end < length && crossingAt(end) === cost) continue;
      const indexes = end - start >= WIDE_OPENING ? [start + 1, end - 2] : [(start + end - 1) >> 1];
      for (const index of cost > 0 ? indexes : []) {
        const place = first + index * along;
        this.gates.push(new Gate(this, place, grid.map.xOf(place), grid.map.yOf(place), outward, cost));
      }
      start = end;
    }
  }

  /** Since no step cuts a corner, cells that join up do so by their sides. */
  private labelRegions(regions: Uint8Array): void {
    const { map, going, hindrances } = this.grid;
    const isOpen = hindrances[this.grid.sectorAt(this.x, this.y)] === 0;
    for (let y = this.y; y < this.y + this.height; y++)
      regions.fill(isOpen ? 1 : 0, map.place(this.x, y), map.place(this.x + this.width, y));
    this.islands = isOpen ? [0, 0] : [0];
    this.sizes = isOpen ? [0, this.width * this.height] : [0];
    this.isBare = isOpen || !this.grid.hasBuildingIn(this);
    if (isOpen) return;

    const { stride } = map;
    const corner = map.place(this.x, this.y);
    const [right, bottom] = [this.width - 1, this.height - 1];
    let [region, end] = [0, 0];
    const meet = (x: number, y: number) => {
      const place = corner + y * stride + x;
      if (regions[place] !== 0 || going[place] === IMPASSABLE) return;
      regions[place] = region;
      MET[end++] = y * SECTOR + x;
    };
    for (let row = 0; row <= bottom; row++)
      for (let column = 0; column <= right; column++) {
        region = this.islands.length;
        end = 0;
        meet(column, row);
        for (let i = 0; i < end; i++) {
          const x = MET[i] % SECTOR;
          const y = (MET[i] / SECTOR) | 0;
          if (x < right) meet(x + 1, y);
          if (x > 0) meet(x - 1, y);
          if (y < bottom) meet(x, y + 1);
          if (y > 0) meet(x, y - 1);
        }
        if (end === 0) continue;
        this.sizes.push(end);
        this.islands.push(0);
      }
  }
}
