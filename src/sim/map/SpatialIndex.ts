import type { Game } from '../Game';
import { radiusOf } from '../measures';
import { MAX_PLAYERS } from '../Player';
import type { Unit } from '../unit/Unit';
import { type Area, gap } from './Area';
import type { GameMap } from './GameMap';
import { LAYERS } from './Layer';

/** A test that a search puts to each unit that it finds. */
export interface Filter {
  accepts(game: Game, seeker: Unit, found: Unit): boolean;
}

/** A plane is one team in one layer; there are few enough for a set of them to be one int32. */
const PLANES = LAYERS.length * MAX_PLAYERS;
const TEAM_IN_EVERY_LAYER = 0x010101;
const BLOCK_SHIFT = 3;

const PLANES_OF_LAYERS = Array.from({ length: 1 << LAYERS.length }, (_, layers) =>
  LAYERS.reduce<number>(
    (planes, layer) => (layers & (1 << layer) ? planes | (0xff << (layer * MAX_PLAYERS)) : planes),
    0,
  ),
);

const enemyPlanes = (team: number, layers: number) => PLANES_OF_LAYERS[layers] & ~(TEAM_IN_EVERY_LAYER << team);
const friendPlanes = (team: number, layers: number) => PLANES_OF_LAYERS[layers] & (TEAM_IN_EVERY_LAYER << team);
const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/**
 * Finds units near a place. Blocks of 8 x 8 cells say which planes have anyone in them, which ends
 * most searches at once; the rest read one bit a cell, 32 cells at a time.
 */
export class SpatialIndex {
  private readonly wordsPerRow: number;
  private readonly blocksPerRow: number;
  private readonly bitsByPlane: Int32Array[] = [];
  private readonly cellsInBlock: Uint8Array;
  private readonly planesInBlock: Int32Array;
  private readonly map: GameMap;

  constructor(
    private readonly game: Game,
    teams: readonly number[],
  ) {
    const { map } = game;
    this.map = map;
    this.wordsPerRow = (map.width + 31) >> 5;
    this.blocksPerRow = (map.width >> BLOCK_SHIFT) + 1;
    this.planesInBlock = new Int32Array(this.blocksPerRow * ((map.height >> BLOCK_SHIFT) + 1));
    this.cellsInBlock = new Uint8Array(this.planesInBlock.length * PLANES);
    for (let plane = 0; plane < PLANES; plane++)
      this.bitsByPlane.push(new Int32Array(teams.includes(plane % MAX_PLAYERS) ? this.wordsPerRow * map.height : 0));
  }

  add(unit: Unit): void {
    this.toggle(unit, 1);
  }

  remove(unit: Unit): void {
    this.toggle(unit, -1);
  }

  /** Of equally near ones, the weakest. */
  nearestEnemy(seeker: Unit, reach: number, layers: number, filter: Filter): Unit | undefined {
    const planes = this.planesNear(seeker, reach) & enemyPlanes(seeker.team, layers);
    return planes === 0 ? undefined : this.scan(seeker, reach, planes, filter, undefined);
  }

  enemiesWithin(area: Area, reach: number, team: number, layers: number): Unit[] {
    return this.collect(area, reach, enemyPlanes(team, layers));
  }

  friendsWithin(area: Area, reach: number, team: number, layers: number): Unit[] {
    return this.collect(area, reach, friendPlanes(team, layers));
  }

  private collect(area: Area, reach: number, planes: number): Unit[] {
    const found: Unit[] = [];
    const near = planes & this.planesNear(area, reach);
    if (near !== 0) this.scan(area, reach, near, undefined, found);
    return found;
  }

  private toggle(unit: Unit, change: number): void {
    const plane = unit.layer * MAX_PLAYERS + unit.team;
    const bits = this.bitsByPlane[plane];
    for (let y = unit.y; y < unit.y + unit.height; y++)
      for (let x = unit.x; x < unit.x + unit.width; x++) {
        bits[y * this.wordsPerRow + (x >> 5)] ^= 1 << (x & 31);
        const block = (y >> BLOCK_SHIFT) * this.blocksPerRow + (x >> BLOCK_SHIFT);
        const count = this.cellsInBlock[block * PLANES + plane] + change;
        this.cellsInBlock[block * PLANES + plane] = count;
        if (count === 0) this.planesInBlock[block] &= ~(1 << plane);
        else this.planesInBlock[block] |= 1 << plane;
      }
  }

  private planesNear(area: Area, reach: number): number {
    const radius = radiusOf(reach);
    const left = Math.max(0, area.x - radius) >> BLOCK_SHIFT;
    const right = Math.min(this.map.width - 1, area.x + area.width - 1 + radius) >> BLOCK_SHIFT;
    const top = Math.max(0, area.y - radius) >> BLOCK_SHIFT;
    const bottom = Math.min(this.map.height - 1, area.y + area.height - 1 + radius) >> BLOCK_SHIFT;
    let planes = 0;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) planes |= this.planesInBlock[row * this.blocksPerRow + column];
    return planes;
  }

  /** Reads rows outward from the area. It adds every unit to `all`, or else narrows down to the nearest. */
  private scan(area: Area, reach: number, planes: number, filter?: Filter, all?: Unit[]): Unit | undefined {
    const { map } = this;
    const { x: areaX, y: areaY, width, height } = area;
    let nearest: Unit | undefined;
    let limit = reach;
    for (let rest = planes; rest !== 0; rest &= rest - 1) {
      const plane = lowestBit(rest);
      const bits = this.bitsByPlane[plane];
      const ids = map.occupants[(plane / MAX_PLAYERS) | 0];
      for (let row = 0; ; row++) {
        const dy = row < height ? 0 : ((row - height) >> 1) + 1;
        if (dy * dy > limit) break;
        const y = row < height ? areaY + row : (row - height) & 1 ? areaY - dy : areaY + height - 1 + dy;
        if (y < 0 || y >= map.height) continue;
        const half = radiusOf(limit - dy * dy);
        const left = Math.max(0, areaX - half);
        const right = Math.min(map.width - 1, areaX + width - 1 + half);
        for (let word = left >> 5; word <= right >> 5; word++) {
          let cells = bits[y * this.wordsPerRow + word];
          if (word === left >> 5) cells &= -1 << (left & 31);
          if (word === right >> 5) cells &= -1 >>> (31 - (right & 31));
          for (; cells !== 0; cells &= cells - 1) {
            const x = (word << 5) + lowestBit(cells);
            const dx = gap(areaX, width, x, 1);
            const distance = dx * dx + dy * dy;
            if (distance > limit) continue;
            const unit = this.game.units.byId(ids[map.place(x, y)]) as Unit;
            if (all) {
              if (isNearestCell(unit, area, x, y)) all.push(unit);
            } else if (
              (!nearest || distance < limit || unit.hp < nearest.hp) &&
              filter?.accepts(this.game, area as Unit, unit)
            ) {
              nearest = unit;
              limit = distance;
            }
          }
        }
      }
    }
    return nearest;
  }
}

/** True of exactly one cell of a unit, so that a large one is found once. */
function isNearestCell(unit: Area, area: Area, x: number, y: number): boolean {
  return (
    x === Math.max(unit.x, Math.min(area.x, unit.x + unit.width - 1)) &&
    y === Math.max(unit.y, Math.min(area.y, unit.y + unit.height - 1))
  );
}
