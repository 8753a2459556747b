import type { GameMap } from '../map/GameMap';

/**
 * Marks the cells that can be seen from a place, by symmetric shadowcasting: each quarter of the
 * view is swept row by row between two slopes, which rock narrows. Slopes are kept as fractions.
 */
export class Shadowcaster {
  private readonly litIn: Int32Array;
  private round = 0;
  private origin = 0;
  private forward = 0;
  private sideways = 0;
  private depthLimit = 0;
  private firstColumn = 0;
  private lastColumn = 0;

  constructor(
    private readonly map: GameMap,
    private readonly opaque: Uint8Array,
  ) {
    this.litIn = new Int32Array(map.size);
  }

  darken(): void {
    this.round++;
  }

  isLit(place: number): boolean {
    return this.litIn[place] === this.round;
  }

  lightFrom(x: number, y: number, radius: number): void {
    const { width, height, stride } = this.map;
    const [left, right] = [Math.min(radius, x), Math.min(radius, width - 1 - x)];
    const [up, down] = [Math.min(radius, y), Math.min(radius, height - 1 - y)];
    this.origin = this.map.place(x, y);
    this.litIn[this.origin] = this.round;
    this.sweepQuarter(1, stride, right, up, down);
    this.sweepQuarter(-1, stride, left, up, down);
    this.sweepQuarter(stride, 1, down, left, right);
    this.sweepQuarter(-stride, 1, up, left, right);
  }

  private sweepQuarter(forward: number, sideways: number, depth: number, before: number, after: number): void {
    this.forward = forward;
    this.sideways = sideways;
    this.depthLimit = depth;
    this.firstColumn = 0 - before;
    this.lastColumn = after;
    this.sweep(1, -1, 1, 1, 1);
  }

  private sweep(depth: number, fromRise: number, fromRun: number, toRise: number, toRun: number): void {
    if (depth > this.depthLimit) return;
    const first = Math.max(this.firstColumn, Math.floor((2 * depth * fromRise + fromRun) / (2 * fromRun)) | 0);
    const last = Math.min(this.lastColumn, Math.ceil((2 * depth * toRise - toRun) / (2 * toRun)) | 0);
    const rowCentre = this.origin + depth * this.forward;
    let rise = fromRise;
    let run = fromRun;
    let isInGap = false;
    for (let column = first; column <= last; column++) {
      const place = rowCentre + column * this.sideways;
      if (this.opaque[place]) {
        this.litIn[place] = this.round;
        if (isInGap) this.sweep(depth + 1, rise, run, 2 * column - 1, 2 * depth);
        isInGap = false;
        rise = 2 * column + 1;
        run = 2 * depth;
      } else {
        if (column * run >= depth * rise && column * toRun <= depth * toRise) this.litIn[place] = this.round;
        isInGap = true;
      }
    }
    if (isInGap) this.sweep(depth + 1, rise, run, toRise, toRun);
  }
}
