import type { Game } from '../Game';
import { clamp, radiusOf } from '../measures';
import { MAX_PLAYERS } from '../Player';
import { lowestBit } from '../support/lowestBit';
import { CLEAR_TO } from '../unit/cells';
import { NEVER } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';
import { type Area, cellArea, gap } from './Area';
import type { GameMap } from './GameMap';
import { ALL_LAYERS, LAYERS } from './Layer';
import { BLOCK, BLOCK_SHIFT, type Proximity } from './Proximity';
import { Roster } from './Roster';

/** A test that a search puts to each unit that it finds. It must start no search of the same index. */
export interface Filter {
  accepts(game: Game, seeker: Unit, found: Unit): boolean;
}

/** A plane is one team in one layer; there are few enough for a set of them to be one int32. */
const PLANES = LAYERS.length * MAX_PLAYERS;
const TEAM_IN_EVERY_LAYER = 0x010101;

/** A search gives up after turning down this many, so that its cost does not grow with the army. */
const MOST_REJECTED = 256;
/** More than any hit points. */
const HP_SPAN = 0x80000000;

const NO_BITS = new Int32Array(0);

const PLANES_OF_LAYERS = Int32Array.from({ length: 1 << LAYERS.length }, (_, layers) =>
  LAYERS.reduce<number>(
    (planes, layer) => (layers & (1 << layer) ? planes | (0xff << (layer * MAX_PLAYERS)) : planes),
    0,
  ),
);

export const enemyPlanes = (team: number, layers: number): number =>
  PLANES_OF_LAYERS[layers] & ~(TEAM_IN_EVERY_LAYER << team);
export const friendPlanes = (team: number, layers: number): number =>
  PLANES_OF_LAYERS[layers] & (TEAM_IN_EVERY_LAYER << team);

/**
 * Finds units near a place. Blocks of 8 x 8 cells say which planes have anyone in them, which ends most searches at
 * once; the rest go through a plane's few units, or read one bit a cell, 32 cells at a time, outward from the middle.
 */
export class SpatialIndex {
  /** Of the last search: the squared distance to the nearest unit that it met, accepted or not, or else its reach + 1. */
  clearance = 0;

  private readonly wordsPerRow: number;
  private readonly blocksPerRow: number;
  /** Both are made when a plane gets its first unit. */
  private readonly bitsByPlane: Int32Array[] = new Array(PLANES).fill(NO_BITS);
  private readonly rosters: Roster[] = new Array(PLANES);
  private readonly cellsInBlock: Uint8Array;
  private readonly planesInBlock: Int32Array;
  private readonly map: GameMap;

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

  constructor(
    private readonly game: Game,
    private readonly proximity?: Proximity,
  ) {
    const { map } = game;
    this.map = map;
    // A spare word at each end lets 32 cells be read from anywhere in a row.
    this.wordsPerRow = ((map.width + 31) >> 5) + 2;
    this.blocksPerRow = (map.width >> BLOCK_SHIFT) + 1;
    this.planesInBlock = new Int32Array(this.blocksPerRow * ((map.height >> BLOCK_SHIFT) + 1));
    this.cellsInBlock = new Uint8Array(this.planesInBlock.length * PLANES);
  }

  add(unit: Unit): void {
    const plane = planeOf(unit);
    if (this.bitsByPlane[plane] === NO_BITS) {
      this.bitsByPlane[plane] = new Int32Array(this.wordsPerRow * this.map.height);
      this.rosters[plane] = new Roster(() => this.game.units.all.filter((other) => this.isIn(plane, other)));
    }
    this.rosters[plane].add(unit);
    this.toggle(unit, unit.x, unit.y, 1);
  }

  remove(unit: Unit): void {
    this.rosters[planeOf(unit)].remove(unit);
    this.toggle(unit, unit.x, unit.y, -1);
  }

  /** It has come from (x, y). */
  move(unit: Unit, x: number, y: number): void {
    const staysInBlock = ((x ^ unit.x) | (y ^ unit.y)) >> BLOCK_SHIFT === 0;
    if (staysInBlock && unit.width === 1 && unit.height === 1) {
      const bits = this.bitsByPlane[planeOf(unit)];
      bits[y * this.wordsPerRow + 1 + (x >> 5)] ^= 1 << x;
      bits[unit.y * this.wordsPerRow + 1 + (x >> 5)] ^= 1 << unit.x;
      return;
    }
    // In this order, or Proximity would lose a lone unit for a moment and wake all who are near it.
    this.toggle(unit, unit.x, unit.y, 1);
    this.toggle(unit, x, y, -1);
    if (!staysInBlock) this.proximity?.enteredBlock(unit);
  }

  /** True only if no enemy is within reach, and the unit will be woken before one is. */
  isCalm(unit: Unit, reach: number): boolean {
    const clearTo = unit.get(CLEAR_TO);
    return (clearTo !== 0 && reach <= clearTo) || this.proximity?.isCalm(unit, reach) === true;
  }

  /** No enemy is within 16 cells. */
  isFarFromEnemies(unit: Unit): boolean {
    return unit.width === 1 && unit.height === 1 && this.proximity?.isNearEnemy(unit) === false;
  }

  alertEnemiesIn(block: number, team: number, ring: number): void {
    const { map, wordsPerRow, blocksPerRow } = this;
    for (let rest = this.planesInBlock[block] & enemyPlanes(team, ALL_LAYERS); rest !== 0; rest &= rest - 1) {
      const plane = lowestBit(rest);
      const left = (block % blocksPerRow) * BLOCK;
      const top = ((block / blocksPerRow) | 0) * BLOCK;
      for (let y = top; y < Math.min(map.height, top + BLOCK); y++)
        for (
          let cells = cellsFrom(this.bitsByPlane[plane], y * wordsPerRow, left) & 0xff;
          cells !== 0;
          cells &= cells - 1
        )
          this.proximity?.alert(this.unitOn(plane, left + lowestBit(cells), y), ring);
    }
  }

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

  /** It is no search, so a filter may ask. */
  hasAnyWithin(area: Area, reach: number, planes: number): boolean {
    const { x, y, width, height } = area;
    const radius = radiusOf(reach);
    const bottom = Math.min(this.map.height, y + height + radius);
    for (let rest = planes & this.planesNear(area, radius); rest !== 0; rest &= rest - 1) {
      const bits = this.bitsByPlane[lowestBit(rest)];
      for (let row = Math.max(0, y - radius); row < bottom; row++) {
        const dy = gap(y, height, row, 1);
        if (this.hasAnyInRow(bits, row, x, x + width - 1, reach - dy * dy)) return true;
      }
    }
    return false;
  }

  /** Within `reach` of the columns from `left` to `right`. */
  private hasAnyInRow(bits: Int32Array, y: number, left: number, right: number, reach: number): boolean {
    const half = radiusOf(reach);
    const last = Math.min(this.map.width - 1, right + half);
    for (let from = Math.max(0, left - half); from <= last; from += 32)
      if (cellsFrom(bits, y * this.wordsPerRow, from) << Math.max(0, from + 31 - last) !== 0) return true;
    return false;
  }

  private unitAt(index: number): Unit {
    return this.game.units.byId(this.found[index]) as Unit;
  }

  private unitOn(plane: number, x: number, y: number): Unit {
    const { game, map } = this;
    return game.units.byId(map.occupants[plane >> 3][map.place(x, y)]) as Unit;
  }

  private isIn(plane: number, unit: Unit): boolean {
    if (planeOf(unit) !== plane || this.map.occupants[unit.layer][unit.place] !== unit.id) return false;
    return (cellsFrom(this.bitsByPlane[plane], unit.y * this.wordsPerRow, unit.x) & 1) === 1;
  }

  private toggle(unit: Unit, left: number, top: number, change: number): void {
    const { width, height, team } = unit;
    const plane = planeOf(unit);
    const bits = this.bitsByPlane[plane];
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) {
        bits[y * this.wordsPerRow + 1 + (x >> 5)] ^= 1 << x;
        const block = (y >> BLOCK_SHIFT) * this.blocksPerRow + (x >> BLOCK_SHIFT);
        const count = this.cellsInBlock[block * PLANES + plane];
        this.cellsInBlock[block * PLANES + plane] = count + change;
        if (count !== 0 && count + change !== 0) continue;
        this.planesInBlock[block] ^= 1 << plane;
        if ((this.planesInBlock[block] & (TEAM_IN_EVERY_LAYER << team) & ~(1 << plane)) === 0)
          this.proximity?.update(block, team, change);
      }
  }

  private planesNear({ x, y, width, height }: Area, radius: number): number {
    const left = Math.max(0, x - radius) >> BLOCK_SHIFT;
    const right = Math.min(this.map.width - 1, x + width - 1 + radius) >> BLOCK_SHIFT;
    const bottom = Math.min(this.map.height - 1, y + height - 1 + radius) >> BLOCK_SHIFT;
    let planes = 0;
    for (let row = Math.max(0, y - radius) >> BLOCK_SHIFT; row <= bottom; row++)
      for (let column = left; column <= right; column++) planes |= this.planesInBlock[row * this.blocksPerRow + column];
    return planes;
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

const planeOf = (unit: Unit) => unit.layer * MAX_PLAYERS + unit.team;

/** The 32 cells from column `x` on, in the row that starts at a word. The lowest bit is `x`. */
const cellsFrom = (bits: Int32Array, row: number, x: number) =>
  (bits[row + 1 + (x >> 5)] >>> x) | ((bits[row + 2 + (x >> 5)] << 1) << ~x);

/** True of exactly one cell of a unit, so that a large one is found once. */
function isNearestCell(unit: Area, area: Area, x: number, y: number): boolean {
  return x === clamp(area.x, unit.x, unit.x + unit.width - 1) && y === clamp(area.y, unit.y, unit.y + unit.height - 1);
}
