import type { Area, Point } from '../../sim/map/Area';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';

/** The part of a frame that shows the map, addressed by map cells of two columns each. */
export class Canvas {
  constructor(
    readonly frame: Frame,
    /** On the screen, and on the map. */
    readonly box: Area,
    readonly view: Area,
  ) {}

  shows(x: number, y: number): boolean {
    const { view } = this;
    return x >= view.x && y >= view.y && x < view.x + view.width && y < view.y + view.height;
  }

  column(x: number): number {
    return this.box.x + 2 * (x - this.view.x);
  }

  row(y: number): number {
    return this.box.y + y - this.view.y;
  }

  pointAt(column: number, row: number): Point {
    return [this.view.x + ((column - this.box.x) >> 1), this.view.y + row - this.box.y];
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

  tint(x: number, y: number, paper: Colour, ink?: Colour): void {
    if (!this.shows(x, y)) return;
    this.frame.tint(this.column(x), this.row(y), paper, ink);
    this.frame.tint(this.column(x) + 1, this.row(y), paper, ink);
  }

  /** Visits the cells of an area that are on screen. */
  eachCell({ x, y, width, height }: Area, visit: (x: number, y: number) => void): void {
    const { view } = this;
    for (let row = Math.max(y, view.y); row < Math.min(y + height, view.y + view.height); row++)
      for (let column = Math.max(x, view.x); column < Math.min(x + width, view.x + view.width); column++)
        visit(column, row);
  }
}

/** The cells of a straight line, both ends left out. */
export function cellsBetween([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  return Array.from({ length: Math.max(0, steps - 1) }, (_, index) => {
    const share = (index + 1) / steps;
    return [Math.round(x1 + (x2 - x1) * share), Math.round(y1 + (y2 - y1) * share)];
  });
}
