import { radiusOf } from '../measures';
import { lowestBit } from '../support/lowestBit';
import type { Unit } from '../unit/Unit';
import { gap } from './Area';
import { Bitboards, cellsFrom } from './Bitboards';

/** Tells how far the nearest unit is from the bits alone, without a look at any other. */
export class DistanceIndex extends Bitboards {
  /** Of the last `closest`: no unit is nearer than this squared distance. */
  clearance = 0;
  /** Of the last `distanceTo`: a bit for each number of rows away at which a nearest lies. */
  private tiedRows = 0;

  /** It is no search, so a filter may ask. */
  hasAnyWithin(unit: Unit, reach: number, planes: number): boolean {
    const { x, y, width, height } = unit;
    const radius = radiusOf(reach);
    const bottom = Math.min(this.map.height, y + height + radius);
    for (let rest = planes & this.planesNear(x, y, width, height, radius); rest !== 0; rest &= rest - 1) {
      const bits = this.bitsByPlane[lowestBit(rest)];
      if (radius + width < 32) {
        if (this.distanceTo(bits, unit, reach) <= reach) return true;
        continue;
      }
      for (let row = Math.max(0, y - radius); row < bottom; row++) {
        const dy = gap(y, height, row, 1);
        const half = radiusOf(reach - dy * dy);
        const last = Math.min(this.map.width - 1, x + width - 1 + half);
        for (let from = Math.max(0, x - half); from <= last; from += 32)
          if (cellsFrom(bits, row * this.wordsPerRow, from) << Math.max(0, from + 31 - last) !== 0) return true;
      }
    }
    return false;
  }

  /**
   * Of equally near ones, the weakest. It reads one word to each side, so it looks no further than that. For a large
   * seeker it finds only the `clearance`.
   */
  protected closest(seeker: Unit, horizon: number, planes: number): Unit | undefined {
    const { x, y, width, height } = seeker;
    let least = smaller(horizon | 0, (32 - width) * (32 - width));
    let closest: Unit | undefined;
    let rest = planes & this.planesInUse;
    if (rest & (rest - 1)) rest &= this.planesNear(x, y, width, height, radiusOf(least));
    this.clearance = least + 1;
    for (; rest !== 0; rest &= rest - 1) {
      const plane = lowestBit(rest);
      const distance = this.distanceTo(this.bitsByPlane[plane], seeker, least) | 0;
      if (distance > least) continue;
      if (width * height === 1)
        closest = this.weakestAt(plane, x, y, distance, distance === least ? closest : undefined);
      this.clearance = least = distance;
    }
    return closest;
  }

  /** The least squared distance to a bit, or more than `limit`. The two rows that are equally far are read as one. */
  private distanceTo(bits: Int32Array, { x, y, width, height }: Unit, limit: number): number {
    const { wordsPerRow } = this;
    const first = 1 + (x >> 5);
    const last = (first + Math.imul(this.map.height - 1, wordsPerRow)) | 0;
    let least = (limit + 1) | 0;
    let tiedRows = 0;
    let above = (first + Math.imul(y, wordsPerRow)) | 0;
    let below = above;
    for (let turn = 1 - height, dy = 0; dy * dy <= least; dy = ++turn & ~(turn >> 31)) {
      const middle = bits[above] | bits[below];
      const east = (middle >>> x) | (((bits[above + 1] | bits[below + 1]) << 1) << ~x);
      const west = ((bits[above - 1] | bits[below - 1]) >>> x) | ((middle << 1) << ~x);
      const eastward = 33 - width - Math.clz32(~east & ((east - 1) | 0));
      const dx = smaller(eastward & ~(eastward >> 31), Math.clz32(west) + 1);
      const distance = (Math.imul(dx, dx) + Math.imul(dy, dy)) | 0;
      if (distance <= least) {
        tiedRows = (distance === least ? tiedRows : 0) | (1 << dy);
        least = distance;
      }
      // At the map's edge it reads the same row again, which is further off each time and so changes nothing.
      if (below < last) below = (below + wordsPerRow) | 0;
      if (above > first && turn >= 0) above = (above - wordsPerRow) | 0;
    }
    this.tiedRows = tiedRows;
    return least;
  }

  /** Of `rival` and those that `distanceTo` has just found round a cell. */
  private weakestAt(plane: number, x: number, y: number, distance: number, rival?: Unit): Unit | undefined {
    const bits = this.bitsByPlane[plane];
    let weakest = rival;
    for (let rows = this.tiedRows; rows !== 0; rows &= rows - 1) {
      const dy = lowestBit(rows);
      const dx = radiusOf(distance - dy * dy);
      const east = x + dx;
      const west = x - dx;
      const south = 1 + smaller(y + dy, this.map.height - 1) * this.wordsPerRow;
      const north = 1 + (y - smaller(y, dy)) * this.wordsPerRow;
      let corners =
        ((bits[south + (east >> 5)] >> east) & 1) |
        (((bits[south + (west >> 5)] >> west) & 1) << 1) |
        (((bits[north + (east >> 5)] >> east) & 1) << 2) |
        (((bits[north + (west >> 5)] >> west) & 1) << 3);
      for (; corners !== 0; corners &= corners - 1) {
        const corner = lowestBit(corners);
        const unit = this.unitOn(plane, east - (corner & 1) * 2 * dx, y + dy - (corner & 2) * dy);
        if (!weakest || (unit !== weakest && unit.hp < weakest.hp)) weakest = unit;
      }
    }
    return weakest;
  }
}

/** `Math.min`, without its branch. */
const smaller = (a: number, b: number) => (b + ((a - b) & ((a - b) >> 31))) | 0;
