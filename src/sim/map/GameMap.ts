import type { Action } from '../actions/Action';
import type { Scenario } from '../Game';
import { clamp } from '../measures';
import { type Area, cellArea, type Point } from './Area';
import { Deposits } from './Deposits';
import { highLayerOf } from './highLayerOf';
import { LAYERS, type Layer } from './Layer';
import { type Drive, EDGE, type Terrain } from './Terrain';
import type { UnitObj } from './UnitObj';

export const MAX_MAP_SIDE = 1024;

/** The grid, as one typed array for each layer. A place indexes them all, and a frame of EDGE surrounds it. */
export class GameMap {
  readonly stride: number;
  /** The length of every layer. */
  readonly size: number;
  readonly terrainTable: readonly Terrain[];
  /** Unit ids, by Layer. */
  readonly occupants: readonly Int32Array[];
  /** 1 under a building. */
  readonly obstacles: Uint8Array;
  readonly deposits: Deposits;
  /** The places of the points to hold, in reading order. */
  readonly points: readonly number[];
  readonly hasHighGround: boolean;
  private readonly high: Uint8Array;
  private readonly going: Readonly<Record<Drive, readonly number[]>>;
  /** The first of each cell's, which lead on to the rest. */
  private readonly firstActions = new Map<number, Action>();
  private readonly anyActions: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    terrainTable: readonly Terrain[],
    /** Indexes into the terrain table. */
    readonly terrain: Uint8Array,
    amounts: Uint16Array,
  ) {
    this.stride = width + 2;
    this.size = terrain.length;
    this.terrainTable = [...terrainTable, EDGE];
    const goingOf = (drive: Drive) => Array.from(this.terrainTable, ({ going }) => going[drive]);
    this.going = { ground: goingOf('ground'), hover: goingOf('hover'), air: goingOf('air') };
    this.occupants = Array.from(LAYERS, () => new Int32Array(this.size));
    this.obstacles = new Uint8Array(this.size);
    this.anyActions = new Uint8Array(this.size);
    this.deposits = new Deposits(this, amounts);
    // A stored match may be from when there were fewer kinds of terrain, and so another number for the frame.
    for (let y = 0; y <= height; y++) terrain.fill(terrainTable.length, this.place(width, y - 1), this.place(0, y));
    terrain.fill(terrainTable.length, 0, this.stride).fill(terrainTable.length, this.size - this.stride);
    this.points = this.placesOf(({ isPoint }) => isPoint);
    const plateaus = this.placesOf(({ isHigh }) => isHigh);
    this.hasHighGround = plateaus.length > 0;
    this.high = highLayerOf(this, plateaus);
  }

  static from({ rows }: Scenario, table: readonly Terrain[]): GameMap {
    const [width, height] = [rows[0].length, rows.length];
    const terrain = new Uint8Array((width + 2) * (height + 2));
    const amounts = new Uint16Array(terrain.length);
    // Bare ground is 0 already, and is most of a map.
    for (let kind = 1; kind < table.length; kind++) {
      const { symbol, deposit = 0 } = table[kind];
      for (let y = 0; y < height; y++)
        for (let x = rows[y].indexOf(symbol); x >= 0; x = rows[y].indexOf(symbol, x + 1)) {
          const place = (y + 1) * (width + 2) + 1 + x;
          terrain[place] = kind;
          amounts[place] = deposit;
        }
    }
    return new GameMap(width, height, table, terrain, amounts);
  }

  place(x: number, y: number): number {
    return ((y + 1) * this.stride + x + 1) | 0;
  }

  /** The place nearest to a point that may lie off the map. */
  placeNear(x: number, y: number): number {
    return this.place(clamp(x, 0, this.width - 1), clamp(y, 0, this.height - 1));
  }

  xOf(place: number): number {
    return ((place | 0) % this.stride) - 1;
  }

  yOf(place: number): number {
    return (((place | 0) / this.stride) | 0) - 1;
  }

  pointOf(place: number): Point {
    return [this.xOf(place), this.yOf(place)];
  }

  areaAt(place: number, width = 1, height = 1): Area {
    return { x: this.xOf(place), y: this.yOf(place), width, height };
  }

  hasPlace(place: number): boolean {
    return this.contains(this.areaAt(place));
  }

  contains({ x, y, width, height }: Area): boolean {
    return x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height;
  }

  /** The places of the part of an area that is on the map. */
  placesIn({ x, y, width, height }: Area): number[] {
    const places: number[] = [];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++)
      for (let column = Math.max(0, x); column < Math.min(this.width, x + width); column++)
        places.push(this.place(column, row));
    return places;
  }

  hasPoint([x, y]: Point): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && this.contains(cellArea(x, y));
  }

  terrainAt(place: number): Terrain {
    return this.terrainTable[this.terrain[place]];
  }

  /** By terrain: how slow it is for a drive. */
  goingOf(drive: Drive): readonly number[] {
    return drive === 'ground' ? this.going.ground : drive === 'air' ? this.going.air : this.going.hover;
  }

  isHigh(place: number): boolean {
    return this.hasHighGround && this.high[place] === 1;
  }

  /** Leaves bare ground, as high as what was there. */
  strip(place: number): void {
    this.terrain[place] = this.isHigh(place) ? this.terrainTable.findIndex(({ isHigh }) => isHigh) : 0;
  }

  /** The id of a unit other than `self` under a footprint at `place`, or 0. */
  occupantUnder(body: { width: number; height: number; layer: Layer }, place: number, self = 0): number {
    const ids = this.occupants[body.layer];
    for (let row = 0; row < body.height; row++)
      for (let column = 0; column < body.width; column++) {
        const id = ids[place + row * this.stride + column];
        if (id !== 0 && id !== self) return id;
      }
    return 0;
  }

  /** Says where a body is without putting it on any cell. */
  position(body: UnitObj, place: number): void {
    // One number that came boxed would make V8 box this field in every unit.
    body.place = place | 0;
    body.x = this.xOf(place);
    body.y = this.yOf(place);
  }

  add(body: UnitObj, place: number): void {
    this.position(body, place);
    this.stamp(body, body.id);
  }

  remove(body: UnitObj): void {
    this.stamp(body, 0);
  }

  hasActions(place: number): boolean {
    return this.anyActions[place] === 1;
  }

  actionsAt(place: number): Action[] {
    const actions: Action[] = [];
    if (this.hasActions(place))
      for (let action = this.firstActions.get(place); action; action = action.next) actions.push(action);
    return actions;
  }

  addAction(action: Action): void {
    const { place } = action.state;
    if (place === 0) return;
    const last = this.hasActions(place) ? this.actionsAt(place).at(-1) : undefined;
    if (last) last.next = action;
    else this.firstActions.set(place, action);
    action.next = undefined;
    this.anyActions[place] = 1;
  }

  removeAction(action: Action): void {
    const { place } = action.state;
    let before = this.firstActions.get(place);
    if (before !== action) {
      while (before && before.next !== action) before = before.next;
      if (before) before.next = action.next;
    } else if (action.next) this.firstActions.set(place, action.next);
    else {
      this.firstActions.delete(place);
      this.anyActions[place] = 0;
    }
  }

  /** Where the first terrain that passes a test lies. */
  private placesOf(test: (terrain: Terrain) => boolean | undefined): number[] {
    const { terrain } = this;
    const kind = this.terrainTable.findIndex(test);
    const places: number[] = [];
    for (let place = terrain.indexOf(kind); place >= 0; place = terrain.indexOf(kind, place + 1)) places.push(place);
    return places;
  }

  private stamp(body: UnitObj, id: number): void {
    const ids = this.occupants[body.layer];
    for (let row = 0; row < body.height; row++)
      for (let column = 0; column < body.width; column++) {
        const place = body.place + row * this.stride + column;
        ids[place] = id;
        if (body.isObstacle) this.obstacles[place] = id === 0 ? 0 : 1;
      }
  }
}
