import { type Area, cellArea, grown, type Point } from '../../sim/map/Area';
import { GameMap } from '../../sim/map/GameMap';
import { IMPASSABLE, type Terrain } from '../../sim/map/Terrain';
import { MAX_PLAYERS } from '../../sim/Player';
import type { Fields } from '../Draft';
import { UndoStack } from '../UndoStack';
import { YamlDraft } from '../yaml/YamlDraft';
import { type MapDefinition, pointsIn } from './MapDefinition';
import { MapText } from './MapText';
import { placesIn } from './mapPlaces';
import { MIRRORS, type Mirror, reflectionsOf } from './mirrors';
import { highGroundBeside, withoutStarts } from './readTerrain';

const GROUND = '.';

const isStart = (symbol: string) => symbol >= '0' && symbol <= '9';

/** A map's terrain as the editor paints it. The rest of its file is kept as it was, but moves with the terrain. */
export class MapDocument {
  mirror: Mirror = MIRRORS[0];
  name: string;
  /** Symbols as in the file, start positions included. */
  rows: readonly string[];
  /** How far resizing has moved what the file places. */
  private shift: Point = [0, 0];
  /** They share the rows that have not changed, so even a large map keeps many. */
  private readonly earlier = new UndoStack<{ rows: readonly string[]; shift: Point }>();
  private readonly firstName: string;
  private fields: Fields | undefined = undefined;
  private file: MapText | undefined = undefined;
  private written: { rows: readonly string[]; text: string } | undefined = undefined;

  constructor(
    map: Pick<MapDefinition, 'name' | 'rows' | 'starts'>,
    private readonly source: string,
    private readonly table: readonly Terrain[] = [],
  ) {
    this.name = this.firstName = map.name;
    this.rows = map.rows;
    for (const { player, at } of map.starts) this.put([at], String(player));
  }

  get width(): number {
    return this.rows[0].length;
  }

  get height(): number {
    return this.rows.length;
  }

  get starts(): MapDefinition['starts'] {
    return this.rows.flatMap((row, y) =>
      [...row.matchAll(/\d/g)].map(({ 0: digit, index }) => ({ player: Number(digit), at: [index, y] as const })),
    );
  }

  get text(): string {
    const { rows, shift } = this;
    const name = this.name === this.firstName ? undefined : this.name;
    if (this.file?.shift !== shift || this.file.name !== name) {
      this.file = new MapText(this.source, name, shift);
      this.written = undefined;
    }
    if (this.written?.rows !== rows) this.written = { rows, text: this.file.withRows(rows) };
    return this.written.text;
  }

  /** A point and those of its reflections that fall elsewhere. */
  imagesOf(point: Point): Point[] {
    const images = reflectionsOf(this.mirror, this).map((reflect) => reflect(point));
    return [...new Map(images.map((image) => [image.join(), image])).values()];
  }

  /** Call before each stroke that can be undone. */
  remember(): void {
    if (this.earlier.last?.rows !== this.rows) this.earlier.push({ rows: this.rows, shift: this.shift });
  }

  undo(): void {
    this.earlier.undo((state) => Object.assign(this, state));
  }

  /** A disc of a radius. It leaves start positions where they are. */
  paint([x, y]: Point, radius: number, symbol: string): void {
    const disc: Point[] = [];
    for (let dy = -radius; dy <= radius; dy++)
      for (let dx = -radius; dx <= radius; dx++)
        if (dx * dx + dy * dy <= radius * (radius + 1) && this.symbolAt([x + dx, y + dy])) disc.push([x + dx, y + dy]);
    this.putMirrored(disc, symbol);
  }

  /** All cells of one terrain that join up with this one. */
  fill(from: Point, symbol: string): void {
    this.putMirrored(regionAt(this.rows, from), symbol);
  }

  /** Its reflections get the next numbers. Where that player's start is already, they are all taken away. */
  toggleStart(point: Point, player: number): void {
    const isRemoving = this.symbolAt(point) === String(player);
    const images = this.imagesOf(point).slice(0, MAX_PLAYERS - player + 1);
    const moved = this.starts.filter((start) => start.player >= player && start.player < player + images.length);
    for (const { at } of moved) this.strip(at);
    if (!isRemoving) for (const [index, image] of images.entries()) this.put([image], String(player + index));
  }

  /** Places a point to hold, and its reflections, or takes them away. */
  togglePoint(point: Point, symbol: string): void {
    if (this.symbolAt(point) !== symbol) this.putMirrored([point], symbol);
    else for (const image of this.imagesOf(point)) if (this.symbolAt(image) === symbol) this.strip(image);
  }

  /** Turns the edge of the high ground that joins up with a cell into `symbol`, but for where a ramp meets it. */
  edge(from: Point, symbol: string): void {
    const { rows, table } = this;
    const map = GameMap.from({ rows: withoutStarts(rows, table) }, table);
    const isWayUp = (place: number) => {
      const { going, buildable, isOverlay } = map.terrainAt(place);
      const isRamp = going.ground !== IMPASSABLE && !buildable && !isOverlay;
      return going.hover !== IMPASSABLE && !isRamp && !map.isHigh(place);
    };
    const isEdge = ([x, y]: Point) => map.placesIn(grown(cellArea(x, y), 1)).some(isWayUp);
    this.putMirrored([...regionAt(rows, from)].filter(isEdge), symbol);
  }

  /** It grows and shrinks about its middle, so that what was mirrored stays so. */
  resize(width: number, height: number): void {
    const [left, top] = this.cornerOf(width, height);
    this.shift = [this.shift[0] - left, this.shift[1] - top];
    this.rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.symbolAt([left + x, top + y]) ?? GROUND).join(''),
    );
  }

  /** The first thing but terrain that a resize would leave off the map, and where it is now. */
  cutOffBy(
    width: number,
    height: number,
    footprintOf: (unit: string) => Pick<Area, 'width' | 'height'> | undefined,
  ): string | undefined {
    const [left, top] = this.cornerOf(width, height);
    const isOff = ([x, y]: Point, across = 1, down = 1) =>
      x < left || y < top || x + across > left + width || y + down > top + height;
    const start = this.starts.find(({ at }) => isOff(at));
    if (start) return `player ${start.player}'s start at [${start.at.join(', ')}]`;
    const point = pointsIn(this.rows, this.table).find((at) => isOff(at));
    if (point) return `the point at [${point.join(', ')}]`;
    this.fields ??= new YamlDraft('', '', this.source).fields;
    for (const { at, what, unit, block = [1, 1] } of placesIn(this.fields)) {
      const now: Point = [at[0] + this.shift[0], at[1] + this.shift[1]];
      const size = (unit && footprintOf(unit)) || { width: 1, height: 1 };
      if (isOff(now, block[0] * size.width, block[1] * size.height)) return `${what} at [${now.join(', ')}]`;
    }
    return undefined;
  }

  symbolAt([x, y]: Point): string | undefined {
    return this.rows[y]?.[x];
  }

  /** The cell that is the top left one after a resize. Growing and shrinking by the same amount cancel out. */
  private cornerOf(width: number, height: number): Point {
    return [Math.trunc((this.width - width) / 2), Math.trunc((this.height - height) / 2)];
  }

  private strip(point: Point): void {
    this.put([point], highGroundBeside(this.rows, point, this.table) ?? GROUND);
  }

  private putMirrored(points: Iterable<Point>, symbol: string): void {
    const reflections = reflectionsOf(this.mirror, this);
    this.change((put) => {
      for (const point of points)
        for (const reflect of reflections) {
          const image = reflect(point);
          if (!isStart(this.symbolAt(image) as string)) put(image, symbol);
        }
    });
  }

  private put(points: readonly Point[], symbol: string): void {
    this.change((put) => {
      for (const point of points) put(point, symbol);
    });
  }

  /** Only the rows that are painted on are made again. */
  private change(paint: (put: (point: Point, symbol: string) => void) => void): void {
    const changed: string[][] = [];
    paint((point, symbol) => {
      changed[point[1]] ??= this.rows[point[1]].split('');
      changed[point[1]][point[0]] = symbol;
    });
    this.rows = this.rows.map((row, y) => changed[y]?.join('') ?? row);
  }
}

/** The cells of one symbol that join up with a cell by their sides. */
function* regionAt(rows: readonly string[], [x, y]: Point): Generator<Point> {
  const symbol = rows[y][x];
  const { length: width } = rows[0];
  const isReached = new Uint8Array(width * rows.length);
  const open: number[] = [];
  const reach = (column: number, row: number) => {
    if (rows[row]?.[column] !== symbol || isReached[row * width + column]) return;
    isReached[row * width + column] = 1;
    open.push(row * width + column);
  };
  reach(x, y);
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    const column = cell % width;
    const row = (cell - column) / width;
    yield [column, row];
    reach(column, row + 1);
    reach(column, row - 1);
    reach(column + 1, row);
    reach(column - 1, row);
  }
}
