import type { Game } from '../Game';
import { clamp, radiusOf } from '../measures';
import { lowestBit } from '../support/lowestBit';
import { NEVER } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';
import { type Area, cellArea, gap } from './Area';
import { Bitboards, cellsFrom, enemyPlanes, friendPlanes } from './Bitboards';

export { enemyPlanes, friendPlanes };

/** A test that a search puts to each unit that it finds. It must start no search of the same index. */
export interface Filter {
  accepts(game: Game, seeker: Unit, found: Unit): boolean;
}

/** A search gives up after turning down this many, so that its cost does not grow with the army. */
const MOST_REJECTED = 256;
/** More than any hit points. */
const HP_SPAN = 0x80000000;

/**
 * Finds units near a place. The blocks end most searches at once. The rest go through a plane's few units, or read
 * its bits, 32 cells at a time, outward from the middle.
 */
export class SpatialIndex extends Bitboards {
  /** Of the last search: the squared distance to the nearest unit that it met, accepted or not, or else its reach + 1. */
  clearance = 0;

  // The search in hand.
  private area: Area = cellArea(0, 0);
  private filter: Filter | undefined = undefined;
  private reach = 0;
  /** Where it stops looking, which closes in as it finds units. */
  private limit = 0;
  private rejected = 0;
  private wanted = 0;
  private wantsNearest = false;
  private count = 0;
  /** Once it has as many as it wants: the one that a nearer would replace. */
  private furthest = 0;
  /** The ids of those found, and the rank of each: its distance, and then its hit points. */
  private found = new Int32Array(8);
  private ranks = new Float64Array(8);

  /** Of equally near ones, the weakest. To learn its `clearance`, it looks as far as `horizon`. */
  nearest(seeker: Unit, reach: number, planes: number, filter: Filter, horizon = reach): Unit | undefined {
    return this.search(seeker, reach, horizon, planes, filter, 1, true) > 0 ? this.unitAt(0) : undefined;
  }

  nearestEnemy(seeker: Unit, reach: number, layers: number, filter: Filter): Unit | undefined {
    return this.nearest(seeker, reach, enemyPlanes(seeker.team, layers), filter);
  }

  /** Puts the nearest `most` at the start of `out`, and returns how many there are. `rankAt` gives their order. */
  nearestUnits(seeker: Unit, reach: number, planes: number, most: number, filter: Filter, out: Unit[]): number {
    const count = this.search(seeker, reach, reach, planes, filter, most, true);
    for (let i = 0; i < count; i++) out[i] = this.unitAt(i);
    return count;
  }

  /** Of the last search: lower for a nearer unit, and of equally near ones for a weaker. */
  rankAt(index: number): number {
    return this.ranks[index];
  }

  /** Up to `most` of them, in no useful order. */
  within(area: Area, reach: number, planes: number, most = NEVER, filter?: Filter): Unit[] {
    const units: Unit[] = [];
    const count = this.search(area, reach, reach, planes, filter, most, false);
    for (let i = 0; i < count; i++) units.push(this.unitAt(i));
    return units;
  }

  enemiesWithin(area: Area, reach: number, team: number, layers: number): Unit[] {
    return this.within(area, reach, enemyPlanes(team, layers));
  }

  friendsWithin(area: Area, reach: number, team: number, layers: number): Unit[] {
    return this.within(area, reach, friendPlanes(team, layers));
  }

  private unitAt(index: number): Unit {
    return this.game.units.byId(this.found[index]) as Unit;
  }

  private search(
    area: Area,
    reach: number,
    horizon: number,
    planes: number,
    filter: Filter | undefined,
    wanted: number,
    wantsNearest: boolean,
  ): number {
    const radius = radiusOf(horizon);
    let rest = planes & this.planesNear(area, radius);
    this.clearance = horizon + 1;
    if (rest === 0) return 0;
    this.area = area;
    this.filter = filter;
    this.reach = reach;
    this.limit = horizon;
    this.wanted = wanted;
    this.wantsNearest = wantsNearest;
    this.count = this.rejected = 0;
    for (; rest !== 0; rest &= rest - 1) {
      const { few } = this.rosters[lowestBit(rest)];
      if (few) this.goThrough(few);
      else this.scan(lowestBit(rest), radius);
    }
    return this.count;
  }

  private goThrough(units: readonly Unit[]): void {
    const { x, y, width, height } = this.area;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const dx = gap(x, width, unit.x, unit.width);
      const dy = gap(y, height, unit.y, unit.height);
      const distance = dx * dx + dy * dy;
      if (distance <= this.limit && this.isInReach(distance)) this.meet(unit, distance);
    }
  }

  /** Rows outwards from the seeker, and each row outwards too, so that the limit closes in early. */
  private scan(plane: number, radius: number): void {
    const { map, wordsPerRow } = this;
    const { x: left, y: top, width, height } = this.area;
    const right = left + width - 1;
    const bits = this.bitsByPlane[plane];
    const first = Math.max(0, left - radius);
    const last = Math.min(map.width - 1, right + radius);
    for (let row = 0; ; row++) {
      const dy = row < height ? 0 : ((row - height) >> 1) + 1;
      if (dy * dy > this.limit) return;
      const y = row < height ? top + row : (row - height) & 1 ? top - dy : top + height - 1 + dy;
      if (y < 0 || y >= map.height || !this.hasAnyInRow(bits, y, left, right, this.limit - dy * dy)) continue;
      east: for (let from = left; from <= last; from += 32)
        for (let cells = cellsFrom(bits, y * wordsPerRow, from); cells !== 0; cells &= (cells - 1) | 0) {
          const x = from + lowestBit(cells);
          const dx = x > right ? x - right : 0;
          if (dx * dx + dy * dy > this.limit) break east;
          this.meetAt(plane, x, y, dx * dx + dy * dy);
        }
      west: for (let to = left; to > first; to -= 32)
        for (let cells = cellsFrom(bits, y * wordsPerRow, to - 32); cells !== 0; ) {
          const bit = 31 - Math.clz32(cells);
          const dx = left - (to - 32 + bit);
          if (dx * dx + dy * dy > this.limit) break west;
          this.meetAt(plane, left - dx, y, dx * dx + dy * dy);
          cells ^= 1 << bit;
        }
    }
  }

  private isInReach(distance: number): boolean {
    if (distance < this.clearance) this.clearance = distance;
    if (distance > this.reach) this.limit = distance - 1;
    return distance <= this.reach;
  }

  private meetAt(plane: number, x: number, y: number, distance: number): void {
    if (!this.isInReach(distance)) return;
    const unit = this.unitOn(plane, x, y);
    if ((unit.width === 1 && unit.height === 1) || isNearestCell(unit, this.area, x, y)) this.meet(unit, distance);
  }

  private meet(unit: Unit, distance: number): void {
    if (this.count === this.found.length) this.grow();
    const { game, area, found, ranks, wanted } = this;
    const rank = distance * HP_SPAN + unit.hp;
    const isFull = this.count === wanted;
    if (isFull && rank >= ranks[this.furthest]) return;
    if (this.filter && !this.filter.accepts(game, area as Unit, unit)) {
      if (++this.rejected === MOST_REJECTED) this.limit = -1;
      return;
    }
    const at = isFull ? this.furthest : this.count++;
    found[at] = unit.id;
    ranks[at] = rank;
    if (this.count < wanted) return;
    let furthest = 0;
    for (let i = 1; i < wanted; i++) if (ranks[i] >= ranks[furthest]) furthest = i;
    this.furthest = furthest;
    this.limit = this.wantsNearest ? (ranks[furthest] / HP_SPAN) | 0 : -1;
  }

  private grow(): void {
    const { found, ranks } = this;
    this.found = new Int32Array(2 * found.length);
    this.found.set(found);
    this.ranks = new Float64Array(2 * ranks.length);
    this.ranks.set(ranks);
  }
}

/** True of exactly one cell of a unit, so that a large one is found once. */
function isNearestCell(unit: Area, area: Area, x: number, y: number): boolean {
  return x === clamp(area.x, unit.x, unit.x + unit.width - 1) && y === clamp(area.y, unit.y, unit.y + unit.height - 1);
}
