import type { Game } from '../Game';
import { clamp, radiusOf } from '../measures';
import { lowestBit } from '../support/lowestBit';
import { NEVER } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';
import { type Area, cellArea, gap } from './Area';
import { cellsFrom, enemyPlanes, friendPlanes } from './Bitboards';
import { DistanceIndex } from './DistanceIndex';

export { enemyPlanes, friendPlanes };

/** A test that a search puts to each unit that it finds. It must start no search of the same index. */
export interface Filter {
  accepts(game: Game, seeker: Unit, found: Unit): boolean;
}

/** A search gives up after turning down this many, so that its cost does not grow with the army. */
const MOST_REJECTED = 256;
/** More than any hit points. */
const HP_SPAN = 0x80000000;

/** Finds units near a place. The blocks end most searches at once, and the rest read bits, 32 cells at a time. */
export class SpatialIndex extends DistanceIndex {
  // The search in hand.
  private area: Area = cellArea(0, 0);
  private filter: Filter | undefined = undefined;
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
    // The closest of all is nearly always the answer, and is far quicker to find.
    const closest = this.closest(seeker, horizon, planes);
    if (this.clearance > reach) return undefined;
    if (closest && filter.accepts(this.game, seeker, closest)) return closest;
    return this.search(seeker, reach, planes, filter, 1, true) > 0 ? this.unitAt(0) : undefined;
  }

  nearestEnemy(seeker: Unit, reach: number, layers: number, filter: Filter): Unit | undefined {
    return this.nearest(seeker, reach, enemyPlanes(seeker.team, layers), filter);
  }

  /** Puts the nearest `most` at the start of `out`, and returns how many there are. `rankAt` gives their order. */
  nearestUnits(seeker: Unit, reach: number, planes: number, most: number, filter: Filter, out: Unit[]): number {
    const count = this.search(seeker, reach, planes, filter, most, true);
    for (let i = 0; i < count; i++) out[i] = this.unitAt(i);
    return count;
  }

  /** Of the last `nearestUnits`: lower for a nearer unit, and of equally near ones for a weaker. */
  rankAt(index: number): number {
    return this.ranks[index];
  }

  /** Up to `most` of them, in no useful order. */
  within(area: Area, reach: number, planes: number, most = NEVER, filter?: Filter): Unit[] {
    const units: Unit[] = [];
    const count = this.search(area, reach, planes, filter, most, false);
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
    planes: number,
    filter: Filter | undefined,
    wanted: number,
    wantsNearest: boolean,
  ): number {
    const { x, y, width, height } = area;
    let rest = planes & this.planesNear(x, y, width, height, radiusOf(reach));
    if (rest === 0) return 0;
    this.area = area;
    this.filter = filter;
    this.limit = reach;
    this.wanted = wanted;
    this.wantsNearest = wantsNearest;
    this.count = this.rejected = 0;
    for (; rest !== 0; rest &= rest - 1) this.scan(lowestBit(rest), x, y, width, height);
    return this.count;
  }

  /** Its own rows, and then by turns those below and above, so that the limit closes in early. */
  private scan(plane: number, left: number, top: number, width: number, height: number): void {
    const { map, wordsPerRow } = this;
    const bits = this.bitsByPlane[plane];
    const radius = radiusOf(this.limit);
    const first = Math.max(0, left - radius);
    const last = Math.min(map.width - 1, left + width - 1 + radius);
    const turns = 2 * Math.min(radius, map.height);
    for (let turn = -height; turn < turns; turn++) {
      const dy = turn < 0 ? 0 : (turn >> 1) + 1;
      if (dy * dy > this.limit) return;
      const y = turn < 0 ? top + height + turn : turn & 1 ? top - dy : top + height - 1 + dy;
      if (y < 0 || y >= map.height) continue;
      for (let from = first; from <= last; from += 32) {
        let cells = cellsFrom(bits, y * wordsPerRow, from);
        if (cells === 0) continue;
        const half = radiusOf(this.limit - dy * dy);
        cells &= bitsFrom(left - half - from) & ~bitsFrom(left + width + half - from);
        for (; cells !== 0; cells &= (cells - 1) | 0) {
          const x = from + lowestBit(cells);
          const dx = gap(left, width, x, 1);
          if (dx * dx + dy * dy > this.limit) continue;
          const unit = this.unitOn(plane, x, y);
          if (unit.width + unit.height === 2 || isNearestCell(unit, left, top, x, y))
            this.meet(unit, dx * dx + dy * dy);
        }
      }
    }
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

/** The bits from one on, which may lie outside the word. */
const bitsFrom = (bit: number) => (-1 << (bit & ~(bit >> 31))) & ((bit - 32) >> 31);

/** True of exactly one cell of a unit, so that a large one is found once. */
const isNearestCell = (unit: Unit, left: number, top: number, x: number, y: number) =>
  x === clamp(left, unit.x, unit.x + unit.width - 1) && y === clamp(top, unit.y, unit.y + unit.height - 1);
