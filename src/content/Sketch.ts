import { Scalar } from 'yaml';
import type { Point } from '../sim/map/Area';
import type { MapDefinition } from '../sim/map/MapDefinition';
import { MAX_PLAYERS } from '../sim/Player';
import { editYaml } from './editYaml';

export const MIRRORS = ['half turn', 'left-right', 'top-bottom', 'four corners', 'quarter turn', 'off'] as const;
export type Mirror = (typeof MIRRORS)[number];

/** Old states share the rows that have not changed, so even a large map keeps many. */
const MOST_UNDOS = 200;
const GROUND = '.';

const isStart = (symbol: string) => /\d/.test(symbol);

/** A map's terrain as the editor paints it. The rest of its file, comments included, is kept as it was. */
export class Sketch {
  mirror: Mirror = MIRRORS[0];
  name: string;
  /** Symbols as in the file, start positions included. */
  rows: readonly string[];
  private readonly earlier: (readonly string[])[] = [];

  constructor(
    map: MapDefinition,
    private readonly source: string,
  ) {
    this.name = map.name;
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
    return editYaml(this.source, (document) => {
      const old = document.get('terrain', true);
      const terrain = Object.assign(old instanceof Scalar ? old : new Scalar(''), {
        value: `${this.rows.join('\n')}\n`,
        type: Scalar.BLOCK_LITERAL,
      });
      document.set('name', this.name);
      document.set('terrain', terrain);
    });
  }

  /** A point and its reflections. A quarter turn needs a square map, and is a half turn on any other. */
  imagesOf([x, y]: Point): Point[] {
    const [right, bottom] = [this.width - 1 - x, this.height - 1 - y];
    const half: Point[] = [
      [x, y],
      [right, bottom],
    ];
    const images: Record<Mirror, Point[]> = {
      off: [[x, y]],
      'half turn': half,
      'left-right': [
        [x, y],
        [right, y],
      ],
      'top-bottom': [
        [x, y],
        [x, bottom],
      ],
      'four corners': [...half, [right, y], [x, bottom]],
      'quarter turn': this.width === this.height ? [...half, [bottom, x], [y, right]] : half,
    };
    return [...new Map(images[this.mirror].map((point) => [point.join(), point])).values()];
  }

  /** Call before each stroke that can be undone. */
  remember(): void {
    if (this.earlier.at(-1) !== this.rows) this.earlier.push(this.rows);
    if (this.earlier.length > MOST_UNDOS) this.earlier.shift();
  }

  undo(): void {
    this.rows = this.earlier.pop() ?? this.rows;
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
    const old = this.symbolAt(from);
    const region: Point[] = [from];
    const seen = new Uint8Array(this.width * this.height);
    for (const [x, y] of region)
      for (const next of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ] as const)
        if (this.symbolAt(next) === old && !seen[next[1] * this.width + next[0]]) {
          seen[next[1] * this.width + next[0]] = 1;
          region.push(next);
        }
    this.putMirrored(region, symbol);
  }

  /** Its reflections get the next numbers. Where that player's start is already, they are all taken away. */
  toggleStart(point: Point, player: number): void {
    const isRemoving = this.symbolAt(point) === String(player);
    const images = this.imagesOf(point).slice(0, MAX_PLAYERS - player + 1);
    const moved = this.starts.filter((start) => start.player >= player && start.player < player + images.length);
    this.put(
      moved.map(({ at }) => at),
      GROUND,
    );
    if (!isRemoving) for (const [index, image] of images.entries()) this.put([image], String(player + index));
  }

  /** It grows and shrinks about its middle, so that what was mirrored stays so. */
  resize(width: number, height: number): void {
    const [left, top] = [(this.width - width) >> 1, (this.height - height) >> 1];
    this.rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.symbolAt([left + x, top + y]) ?? GROUND).join(''),
    );
  }

  symbolAt([x, y]: Point): string | undefined {
    return this.rows[y]?.[x];
  }

  private putMirrored(points: readonly Point[], symbol: string): void {
    this.put(
      points.flatMap((point) => this.imagesOf(point)).filter((point) => !isStart(this.symbolAt(point) ?? '')),
      symbol,
    );
  }

  private put(points: readonly Point[], symbol: string): void {
    const changed = new Map<number, string[]>();
    for (const [x, y] of points) {
      const row = changed.get(y) ?? [...this.rows[y]];
      row[x] = symbol;
      changed.set(y, row);
    }
    this.rows = this.rows.map((row, y) => changed.get(y)?.join('') ?? row);
  }
}
