import type { GameMap } from '../map/GameMap';
import { radiusOf } from '../measures';

/** Absorbs rounding, so that a line which only grazes a rock passes on every machine. */
const GRAZE = 1e-9;

/**
 * Works out what can be seen from a cell, row by row away from it. Rock is a diamond in its cell, and
 * cuts the slopes (columns over rows) that it covers out of those still open. Whole stretches of open
 * ground or rock are passed at once, so the cost grows with the radius and not with the area.
 */
export class Shadowcaster {
  /** For each place, how many cells from it on are as opaque as it is: going east, and going west. */
  private readonly stretches: readonly Uint16Array[];
  private open: number[] = [];
  private openCount = 0;
  private nextOpen: number[] = [];
  private nextOpenCount = 0;
  private readonly runs: number[] = [];
  private runCount = 0;
  /** The ends of the sight's disc in this row. A rock just outside it can still shade a cell inside. */
  private firstLit = 0;
  private lastLit = 0;

  constructor(
    private readonly map: GameMap,
    private readonly opaque: Uint8Array,
  ) {
    const [east, west] = [new Uint16Array(map.size), new Uint16Array(map.size)];
    for (let y = 0; y < map.height; y++) {
      const [first, last] = [map.place(0, y), map.place(map.width - 1, y)];
      for (let place = last; place >= first; place--)
        east[place] = 1 + (opaque[place] === opaque[place + 1] ? east[place + 1] : 0);
      for (let place = first; place <= last; place++)
        west[place] = 1 + (opaque[place] === opaque[place - 1] ? west[place - 1] : 0);
    }
    this.stretches = [east, west];
  }

  /** The offsets from the cell at which sight starts and stops, rising. */
  viewFrom(x: number, y: number, reach: number, isOverRock: boolean): number[] {
    const { map, runs } = this;
    const [east, south] = [map.width - 1 - x, map.height - 1 - y];
    // The northern half is the southern one turned round, so it comes out backwards.
    this.castHalf(map.place(x, y), -1, east, x, y, reach, isOverRock);
    const north = this.runCount;
    const view: number[] = [];
    for (let i = north - 1; i > 0; i--) view.push(1 - runs[i]);
    this.castHalf(map.place(x, y), 1, x, east, south, reach, isOverRock);
    for (let i = 1; i < this.runCount; i++) view.push(runs[i]);
    return view;
  }

  /** Columns count forwards in the direction `sign`; there are `before` and `after` of them on the map. */
  private castHalf(
    origin: number,
    sign: number,
    before: number,
    after: number,
    rows: number,
    reach: number,
    isOverRock: boolean,
  ): void {
    const radius = radiusOf(reach);
    const rockAhead = isOverRock ? Infinity : this.firstRock(origin, sign, after);
    const rockBehind = isOverRock ? Infinity : this.firstRock(origin, -sign, before);
    this.runCount = 0;
    [this.firstLit, this.lastLit] = [0, radius];
    this.light(0, Math.min(rockAhead, after));
    this.open[0] = -2 * Math.min(rockBehind, 2 * radius + 2);
    this.open[1] = 2 * Math.min(rockAhead, 2 * radius + 2);
    this.openCount = 2;

    for (let row = 1; row <= Math.min(rows, radius) && this.openCount > 0; row++) {
      const half = radiusOf(reach - row * row);
      const { open } = this;
      this.firstLit = row * this.map.stride - half;
      this.lastLit = row * this.map.stride + half;
      this.nextOpenCount = 0;
      for (let i = 0; i < this.openCount; i += 2)
        this.castRow(
          origin,
          sign,
          row,
          open[i],
          open[i + 1],
          0 - Math.min(half + 1, before),
          Math.min(half + 1, after),
          isOverRock,
        );
      this.open = this.nextOpen;
      this.openCount = this.nextOpenCount;
      this.nextOpen = open;
    }
  }

  private firstRock(origin: number, sign: number, room: number): number {
    const distance = this.stretches[sign > 0 ? 0 : 1][origin];
    return distance <= room ? distance : Infinity;
  }

  /** Lights what one open range of slopes meets in a row, and keeps what is left of it for the next. */
  private castRow(
    origin: number,
    sign: number,
    row: number,
    low: number,
    high: number,
    first: number,
    last: number,
    isOverRock: boolean,
  ): void {
    const stretches = this.stretches[sign > 0 ? 0 : 1];
    const offset = row * this.map.stride;
    const end = Math.min(last, Math.floor(high * row + Math.max(0.5, Math.abs(high) / 2)));
    let column = Math.max(first, Math.ceil(low * row - Math.max(0.5, Math.abs(low) / 2)));
    let openFrom = low;
    // In its own row, a rock hides only the cells further out than itself.
    let litFrom = low;
    while (column <= end) {
      const place = origin + sign * (offset + column);
      const stop = isOverRock ? end : Math.min(end, column + stretches[place] - 1);
      if (isOverRock || !this.opaque[place]) {
        const litTo = stop < end && stop < -1 ? Math.min(high, leastSlope(stop + 1, row)) : high;
        if (litTo - litFrom > GRAZE)
          this.light(
            offset + Math.max(column, Math.ceil(litFrom * row - GRAZE)),
            offset + Math.min(stop, Math.floor(litTo * row + GRAZE)),
          );
      } else {
        this.light(
          offset + Math.max(column, Math.ceil(low * row - 0.5 + GRAZE)),
          offset + Math.min(stop, Math.floor(high * row + 0.5 - GRAZE)),
        );
        this.keepOpen(openFrom, Math.min(high, leastSlope(column, row)));
        openFrom = Math.max(openFrom, -leastSlope(0 - stop, row));
        if (stop > 0) litFrom = openFrom;
      }
      column = stop + 1;
    }
    this.keepOpen(openFrom, high);
  }

  private keepOpen(low: number, high: number): void {
    if (high - low <= GRAZE) return;
    this.nextOpen[this.nextOpenCount++] = low;
    this.nextOpen[this.nextOpenCount++] = high;
  }

  /** Both ends are included. It joins the run before if they touch. */
  private light(from: number, to: number): void {
    const { runs, runCount } = this;
    const first = Math.max(from, this.firstLit);
    const last = Math.min(to, this.lastLit);
    if (last < first) return;
    if (runCount > 0 && first <= runs[runCount - 1]) {
      runs[runCount - 1] = Math.max(runs[runCount - 1], (last + 1) | 0);
    } else {
      runs[this.runCount++] = first | 0;
      runs[this.runCount++] = (last + 1) | 0;
    }
  }
}

/** Of the corners of a rock's diamond. */
function leastSlope(column: number, row: number): number {
  return Math.min((column - 0.5) / row, column / (row + 0.5), column / (row - 0.5));
}
