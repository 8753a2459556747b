import type { Area } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { type Drive, IMPASSABLE, PLAIN } from '../map/Terrain';
import { DX, DY, steer, stepLength, walkLength } from './directions';

const SECTOR_SHIFT = 4;
export const SECTOR = 1 << SECTOR_SHIFT;

/** The cost of a leg that cannot be walked. */
export const NO_WAY = 0x3fffffff;

const STRAIGHTS = 0b01010101;

export interface Gait {
  readonly drive: Drive;
  readonly width: number;
  readonly height: number;
}

/** What a walk would cost on plain ground, which no walk beats. */
export const plainCost = (dx: number, dy: number): number => 2 * PLAIN * walkLength(dx, dy);

/** The map as one gait finds it: where its top left cell can be, and how slow it is there. Units are not on it. */
export class WalkGrid {
  readonly going: Uint8Array;
  /** From a place to its neighbour, by direction. */
  readonly offsets: readonly number[];
  readonly sectorsPerRow: number;
  /** By sector: how many of its cells are not plain. */
  readonly hindrances: Int32Array;
  /** By place: what `stepsFrom` gave, or 0 until it is asked. */
  private readonly steps: Uint8Array;

  constructor(
    readonly map: GameMap,
    readonly gait: Gait,
    /** Not 0 under each building that it knows of. */
    readonly buildings = map.obstacles,
  ) {
    this.going = new Uint8Array(map.size);
    this.steps = new Uint8Array(map.size);
    // What `map` makes changes its layout once V8 has compiled the caller, and every reader is then compiled again.
    this.offsets = Array.from(DX, (dx, direction) => dx + DY[direction] * map.stride);
    this.sectorsPerRow = Math.ceil(map.width / SECTOR);
    this.hindrances = new Int32Array(this.sectorsPerRow * Math.ceil(map.height / SECTOR));
    for (let y = 0; y < map.height; y++) this.going.fill(PLAIN, map.place(0, y), map.place(map.width, y));
    this.refresh({ x: 0, y: 0, width: map.width, height: map.height });
  }

  sectorAt(x: number, y: number): number {
    return (y >> SECTOR_SHIFT) * this.sectorsPerRow + (x >> SECTOR_SHIFT);
  }

  /** Reads the map again for every footprint that overlaps an area. */
  refresh(area: Area): void {
    const { map, gait, going, buildings } = this;
    const isSmall = gait.width * gait.height === 1;
    const byTerrain = map.goingOf(gait.drive);
    const left = Math.max(0, area.x - gait.width + 1);
    const right = Math.min(map.width, area.x + area.width);
    for (let y = Math.max(0, area.y - gait.height + 1); y < Math.min(map.height, area.y + area.height); y++)
      for (let x = left, place = map.place(x, y); x < right; x++, place++) {
        const fresh =
          isSmall && buildings[place] === 0 ? byTerrain[map.terrain[place]] : this.slowestUnder(place, byTerrain);
        if (fresh === going[place]) continue;
        this.hindrances[this.sectorAt(x, y)] += (fresh === PLAIN ? 0 : 1) - (going[place] === PLAIN ? 0 : 1);
        going[place] = fresh;
        for (let direction = 0; direction < 8; direction++) this.steps[place + this.offsets[direction]] = 0;
      }
  }

  canStand(place: number): boolean {
    return this.going[place] !== IMPASSABLE;
  }

  canStep(place: number, direction: number): boolean {
    return ((this.stepsFrom(place) >> direction) & 1) === 1;
  }

  /** A bit for each direction in which a step can be taken. A diagonal one never cuts a corner. */
  stepsFrom(place: number): number {
    return this.steps[place] || this.findSteps(place);
  }

  stepCost(place: number, direction: number): number {
    return (this.going[place] + this.going[place + this.offsets[direction]]) * stepLength(direction);
  }

  direction(from: number, to: number): number {
    const { map } = this;
    return steer(map.xOf(to) - map.xOf(from), map.yOf(to) - map.yOf(from));
  }

  /** In steps, on open ground. */
  stepsBetween(a: number, b: number): number {
    const { map } = this;
    return Math.max(Math.abs(map.xOf(a) - map.xOf(b)), Math.abs(map.yOf(a) - map.yOf(b)));
  }

  /** What steering straight from one place to another costs, or NO_WAY. It looks at most `steps` ahead. */
  legCost(from: number, to: number, steps = NO_WAY): number {
    const { map } = this;
    const x = map.xOf(from);
    const y = map.yOf(from);
    let dx = map.xOf(to) - x;
    let dy = map.yOf(to) - y;
    if (steps === NO_WAY && this.isAllPlain(x, y, x + dx, y + dy)) return plainCost(dx, dy);
    let cost = 0;
    for (let place = from, left = steps; place !== to && left > 0; left--) {
      const direction = steer(dx, dy);
      if (!this.canStep(place, direction)) return NO_WAY;
      cost += this.stepCost(place, direction);
      place += this.offsets[direction];
      dx -= DX[direction];
      dy -= DY[direction];
    }
    return cost;
  }

  /** Whether steering straight is as quick as any way could be. */
  isPlainLeg(from: number, to: number): boolean {
    return this.legCost(from, to) === this.plainCostBetween(from, to);
  }

  plainCostBetween(from: number, to: number): number {
    const { map } = this;
    return plainCost(map.xOf(to) - map.xOf(from), map.yOf(to) - map.yOf(from));
  }

  private findSteps(place: number): number {
    const { going, offsets } = this;
    let free = 0;
    for (let direction = 0; direction < 8; direction++)
      free |= Math.min(1, going[place + offsets[direction]]) << direction;
    this.steps[place] = free & (STRAIGHTS | ((free << 1) & ((free >> 1) | (free << 7))));
    return this.steps[place];
  }

  private isAllPlain(x1: number, y1: number, x2: number, y2: number): boolean {
    const left = Math.min(x1, x2) >> SECTOR_SHIFT;
    const right = Math.max(x1, x2) >> SECTOR_SHIFT;
    const top = Math.min(y1, y2) >> SECTOR_SHIFT;
    const bottom = Math.max(y1, y2) >> SECTOR_SHIFT;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (this.hindrances[row * this.sectorsPerRow + column] > 0) return false;
    return true;
  }

  private slowestUnder(corner: number, byTerrain: readonly number[]): number {
    const { map, gait } = this;
    let slowest = PLAIN;
    for (let row = 0; row < gait.height; row++)
      for (let column = 0; column < gait.width; column++) {
        const place = corner + row * map.stride + column;
        const going = byTerrain[map.terrain[place]];
        if (going === IMPASSABLE || (this.buildings[place] && gait.drive !== 'air')) return IMPASSABLE;
        slowest = Math.max(slowest, going);
      }
    return slowest;
  }
}
