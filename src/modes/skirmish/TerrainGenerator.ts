import { createNoise2D } from 'simplex-noise';
import type { Point } from '../../sim/map/Area';
import type { Random } from '../../sim/Random';

/** The cosine and sine of one player's share of a turn, written out because trigonometry differs between machines. */
const TURNS: Readonly<Record<number, Point>> = {
  2: [-1, 0],
  3: [-0.5, 0.8660254037844386],
  4: [0, 1],
  5: [0.30901699437494745, 0.9510565162951535],
  6: [0.5, 0.8660254037844386],
  7: [0.6234898018587336, 0.7818314824680298],
  8: [Math.SQRT1_2, Math.SQRT1_2],
};

const ROAD_RADIUS = 2.3;
const RAMP_RADIUS = 2.7;
/** More than a cell's diagonal, so that there is no gap. */
const CLIFF_WIDTH = 1.45;

export const plus = ([x, y]: Point, [dx, dy]: Point, times = 1): Point => [x + dx * times, y + dy * times];
export const lengthOf = ([x, y]: Point) => Math.sqrt(x * x + y * y);
export const turned = ([x, y]: Point, [cos, sin]: Point): Point => [x * cos - y * sin, x * sin + y * cos];

/** Terrain symbols under construction. Each stroke is repeated round the middle, once for every player. */
export class TerrainGenerator {
  readonly width: number;
  readonly height: number;
  private readonly cells: string[];

  constructor(
    private readonly random: Random,
    private readonly players: number,
  ) {
    // The sides are odd, so that there is a middle cell for a point.
    const side = 1 + 2 * Math.round(players === 2 ? this.between(40, 46) : 29 + 5.5 * players + this.between(0, 3));
    this.width = side;
    this.height = players === 2 ? 1 + 2 * Math.round(this.between(28, 31)) : side;
    this.cells = Array(this.width * this.height).fill('.');
  }

  readonly between = (low: number, high: number): number => low + ((high - low) * this.random.below(10_000)) / 10_000;

  copiesOf(point: Point): Point[] {
    const copies = [point];
    while (copies.length < this.players) copies.push(turned(copies[copies.length - 1], TURNS[this.players]));
    return copies;
  }

  cellOf([x, y]: Point): Point {
    return [Math.floor(x + this.width / 2), Math.floor(y + this.height / 2)];
  }

  /** Lakes in the lows and rock on the highs of one noise, and forest by another. */
  raise(): void {
    const [relief, growth] = [this.noise(this.between(24, 32)), this.noise(20)];
    const [lakes, crags, woods] = [this.between(0.3, 0.5), this.between(0.32, 0.5), this.between(0.3, 0.5)];
    const isRound = this.players !== 2 && this.players !== 4;
    this.paint((point) => {
      // Where the map's corners would belong to some players only, they are sea.
      const shore = isRound ? Math.max(0, lengthOf(point) - (this.width / 2 - 6)) / 3 : 0;
      const level = relief(point) - shore * shore;
      return level < -lakes ? '~' : level > crags ? '#' : growth(point) > woods ? '^' : '.';
    });
  }

  disc(centre: Point, radius: number, symbol: string): void {
    for (const copy of this.copiesOf(centre))
      for (const index of this.cellsRound(copy, radius)) this.cells[index] = symbol;
  }

  /** High ground within a cliff, with a ramp towards each of `facing`. */
  plateau(centre: Point, radius: number, facing: readonly Point[]): void {
    this.disc(centre, radius, '%');
    this.disc(centre, radius - CLIFF_WIDTH, '+');
    for (const place of facing) {
      const way = plus(place, centre, -1);
      for (const copy of this.copiesOf(plus(centre, way, (radius - CLIFF_WIDTH / 2) / lengthOf(way))))
        for (const index of this.cellsRound(copy, RAMP_RADIUS)) if (this.cells[index] === '%') this.cells[index] = '=';
    }
  }

  /** It bends once, and cuts through rock and water but not forest. */
  road(from: Point, to: Point): void {
    const way = plus(to, from, -1);
    const bend = this.between(-0.6, 0.6);
    const steps = Math.ceil(lengthOf(way));
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      for (const copy of this.copiesOf(plus(plus(from, way, share), [-way[1], way[0]], bend * share * (1 - share))))
        for (const index of this.cellsRound(copy, ROAD_RADIUS)) if (this.cells[index] !== '^') this.cells[index] = '.';
    }
  }

  /** Takes away specks and whiskers: cells with open ground on three sides. */
  smooth(): void {
    const { cells } = this;
    for (let pass = 0; pass < 2; pass++) {
      const isOpen = cells.map((symbol) => symbol === '.');
      cells.forEach((_, index) => {
        if (this.neighboursOf(index).filter((next) => isOpen[next]).length >= 3) cells[index] = '.';
      });
    }
  }

  /** Every copy gets the same number of cells. */
  patch(centre: Point, count: number, symbol: string): void {
    for (const copy of this.copiesOf(centre))
      for (const index of this.cellsRound(copy, 6).slice(0, count)) this.cells[index] = symbol;
  }

  /** Ground that cannot be walked to becomes forest, so nothing that looks open is a trap. */
  overgrowAllBut([x, y]: Point): void {
    const { cells, width } = this;
    const reached = new Set([y * width + x]);
    for (const index of reached)
      for (const next of this.neighboursOf(index)) if ('.^$+=*'.includes(cells[next])) reached.add(next);
    cells.forEach((symbol, index) => {
      if (symbol === '.' && !reached.has(index)) cells[index] = '^';
    });
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.cells.slice(y * this.width, (y + 1) * this.width).join(''),
    );
  }

  /** Adding a noise to its own turned copies makes it symmetric with no seam. Whole numbers add up the same in any order. */
  private noise(scale: number): (point: Point) => number {
    const noise = createNoise2D(() => this.between(0, 1));
    const sample = ([x, y]: Point) =>
      Math.round(1000 * (noise(x / scale + 9, y / scale + 9) + 0.2 * noise((2.5 * x) / scale, (2.5 * y) / scale + 40)));
    return (point) =>
      this.copiesOf(point).reduce((sum, copy) => sum + sample(copy), 0) / (1000 * Math.sqrt(this.players));
  }

  private neighboursOf(index: number): number[] {
    const { width, cells } = this;
    const beside = [index - 1, index + 1].filter((next) => Math.floor(next / width) === Math.floor(index / width));
    return [...beside, index - width, index + width].filter((next) => next >= 0 && next < cells.length);
  }

  private pointOf(index: number): Point {
    return [(index % this.width) + 0.5 - this.width / 2, Math.floor(index / this.width) + 0.5 - this.height / 2];
  }

  private paint(symbolAt: (point: Point) => string): void {
    for (let index = 0; index < this.cells.length; index++) this.cells[index] = symbolAt(this.pointOf(index));
  }

  /** Nearest first. */
  private cellsRound(centre: Point, radius: number): number[] {
    const [left, top] = this.cellOf(plus(centre, [radius, radius], -1));
    const near: { index: number; distance: number }[] = [];
    for (let y = Math.max(0, top); y < Math.min(this.height, top + 2 * radius + 2); y++)
      for (let x = Math.max(0, left); x < Math.min(this.width, left + 2 * radius + 2); x++) {
        const index = y * this.width + x;
        const distance = lengthOf(plus(this.pointOf(index), centre, -1));
        if (distance <= radius) near.push({ index, distance });
      }
    // A tie is broken the same way in every copy.
    const aside = ({ index }: { index: number }) => turned(this.pointOf(index), [centre[0], -centre[1]])[1];
    return near.sort((a, b) => a.distance - b.distance || aside(a) - aside(b)).map(({ index }) => index);
  }
}
