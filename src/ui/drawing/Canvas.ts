import type { Area, Point } from '../../sim/map/Area';
import { spreadAlong } from '../../sim/map/spans';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { blend } from './blend';

/** What a character of the screen shows: nothing may be drawn over a unit's letter. */
export const GROUND_ONLY: number = 0;
export const BODY = 1;
export const LETTER = 2;

/** The part of a frame that shows the map, addressed by map cells of two columns each. */
export class Canvas {
  readonly isZoomed: boolean = false;
  private claims: Uint8Array | undefined = undefined;

  constructor(
    readonly frame: Frame,
    /** On the screen, and on the map. */
    readonly box: Area,
    readonly shown: Area,
  ) {}

  shows(x: number, y: number): boolean {
    const { shown } = this;
    return x >= shown.x && y >= shown.y && x < shown.x + shown.width && y < shown.y + shown.height;
  }

  column(x: number): number {
    return this.box.x + 2 * (x - this.shown.x);
  }

  row(y: number): number {
    return this.box.y + y - this.shown.y;
  }

  pointAt(column: number, row: number): Point {
    return [this.shown.x + ((column - this.box.x) >> 1), this.shown.y + row - this.box.y];
  }

  /** Up to two characters. With no paper, the cell keeps its own. */
  cell(x: number, y: number, text: string, ink: Colour, paper?: Colour): void {
    if (this.shows(x, y)) this.frame.text(this.column(x), this.row(y), text, ink, paper);
  }

  /** One character, `offset` columns from the cell's left. */
  mark(x: number, y: number, offset: number, character: string, ink: Colour, paper?: Colour): void {
    if (this.shows(x + Math.floor(offset / 2), y))
      this.frame.text(this.column(x) + offset, this.row(y), character, ink, paper);
  }

  tint(x: number, y: number, paper: Colour): void {
    if (!this.shows(x, y)) return;
    this.frame.tint(this.column(x), this.row(y), paper);
    this.frame.tint(this.column(x) + 1, this.row(y), paper);
  }

  /** Mixes a colour into a cell's paper. */
  shade(x: number, y: number, other: Colour, percent: number): void {
    if (this.shows(x, y)) this.tint(x, y, blend(this.frame.paperAt(this.column(x), this.row(y)), other, percent));
  }

  /** Both are by column and row of the screen. */
  claim(column: number, row: number, claim: number): void {
    this.claims ??= new Uint8Array(this.frame.codes.length);
    this.claims[row * this.frame.width + column] = claim;
  }

  claimAt(column: number, row: number): number {
    return this.claims?.[row * this.frame.width + column] ?? GROUND_ONLY;
  }

  /** It is on screen, and no unit is drawn there. */
  isFree(x: number, y: number): boolean {
    return this.shows(x, y) && this.claimAt(this.column(x), this.row(y)) === GROUND_ONLY;
  }

  /** Visits the cells of an area that are on screen. */
  eachCell({ x, y, width, height }: Area, visit: (x: number, y: number) => void): void {
    const { shown } = this;
    for (let row = Math.max(y, shown.y); row < Math.min(y + height, shown.y + shown.height); row++)
      for (let column = Math.max(x, shown.x); column < Math.min(x + width, shown.x + shown.width); column++)
        visit(column, row);
  }
}

/** The cells of a straight line, both ends left out. */
export function cellsBetween(from: Point, to: Point): Point[] {
  return spreadAlong(from, to, Infinity).slice(1, -1);
}
