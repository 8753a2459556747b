import type { Game } from '../Game';
import { MAX_PLAYERS } from '../Player';
import { lowestBit } from '../support/lowestBit';
import { CLEAR_TO } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import type { GameMap } from './GameMap';
import { ALL_LAYERS, LAYERS } from './Layer';
import { BLOCK, BLOCK_SHIFT, type Proximity } from './Proximity';

/** A plane is one team in one layer; there are few enough for a set of them to be one int32. */
const PLANES = LAYERS.length * MAX_PLAYERS;
const TEAM_IN_EVERY_LAYER = 0x010101;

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

/** Where units are: for each plane a bit for each cell, and for each block of 8 x 8 cells the planes that have anyone in it. */
export class Bitboards {
  /** Those that have ever had a unit. */
  protected planesInUse = 0;
  protected readonly wordsPerRow: number;
  private readonly blocksPerRow: number;
  /** Each is made when its plane gets its first unit. */
  protected readonly bitsByPlane: Int32Array[] = new Array(PLANES).fill(NO_BITS);
  private readonly cellsInBlock: Uint8Array;
  private readonly planesInBlock: Int32Array;
  protected readonly map: GameMap;

  constructor(
    protected readonly game: Game,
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
    this.planesInUse |= 1 << plane;
    if (this.bitsByPlane[plane] === NO_BITS)
      this.bitsByPlane[plane] = new Int32Array(this.wordsPerRow * this.map.height);
    this.toggle(unit, unit.x, unit.y, 1);
  }

  remove(unit: Unit): void {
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

  protected unitOn(plane: number, x: number, y: number): Unit {
    const { game, map } = this;
    return game.units.byId(map.occupants[plane >> 3][map.place(x, y)]) as Unit;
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

  protected planesNear(x: number, y: number, width: number, height: number, radius: number): number {
    const left = Math.max(0, x - radius) >> BLOCK_SHIFT;
    const right = Math.min(this.map.width - 1, x + width - 1 + radius) >> BLOCK_SHIFT;
    const bottom = Math.min(this.map.height - 1, y + height - 1 + radius) >> BLOCK_SHIFT;
    let planes = 0;
    for (let row = Math.max(0, y - radius) >> BLOCK_SHIFT; row <= bottom; row++)
      for (let column = left; column <= right; column++) planes |= this.planesInBlock[row * this.blocksPerRow + column];
    return planes;
  }
}

const planeOf = (unit: Unit) => unit.layer * MAX_PLAYERS + unit.team;

/** The 32 cells from column `x` on, in the row that starts at a word. The lowest bit is `x`. */
export const cellsFrom = (bits: Int32Array, row: number, x: number) =>
  (bits[row + 1 + (x >> 5)] >>> x) | ((bits[row + 2 + (x >> 5)] << 1) << ~x);
