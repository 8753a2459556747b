import type { Area } from '../map/Area';
import { type Approach, SectorGround } from './SectorGround';
import { NO_WAY, SECTOR, type WalkGrid } from './WalkGrid';

/** An opening this wide gets a gate near each end instead of one in the middle. */
const WIDE_OPENING = 6;

/** A cell on a sector's edge from which a step leads into the next sector. */
export class Gate {
  /** The gate on the other side. */
  twin: Gate = this;
  /** As `Sector.indexOf`. */
  readonly index: number;
  readonly region: number;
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
  ) {
    this.index = sector.indexOf(x, y);
    this.region = sector.ground.regions[this.index];
  }
}

/** A square of the map: its ground, and the gates that lead out of it. */
export class Sector implements Area {
  gates: Gate[] = [];
  /** By region, from 1: the island that it is part of. */
  islands: number[] = [];
  /** Set by `survey`. */
  ground!: SectorGround;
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

  /** How many regions it has, and which of its neighbours' each leads to. Islands follow from these alone. */
  get links(): string {
    const links = new Set(this.gates.map(({ region, outward, twin }) => `${region} ${outward} ${twin.region}`));
    return [this.islands.length, ...links].join();
  }

  indexOf(x: number, y: number): number {
    return (y - this.y) * SECTOR + x - this.x;
  }

  /** 0 where the gait cannot stand. */
  islandAt(x: number, y: number): number {
    return this.islands[this.ground.regions[this.indexOf(x, y)]];
  }

  survey(): void {
    const { map } = this.grid;
    const [right, bottom] = [this.x + this.width - 1, this.y + this.height - 1];
    this.ground = SectorGround.of(this.grid, this);
    this.islands = Array(this.ground.sizes.length).fill(0);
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
}
