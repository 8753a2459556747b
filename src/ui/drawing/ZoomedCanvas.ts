import type { Area, Point } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { blend } from './blend';
import { Canvas } from './Canvas';

/** The map in half blocks, each a square of `scale` cells. Text shrinks to one character, which covers two of them. */
export class ZoomedCanvas extends Canvas {
  override readonly isZoomed = true;

  constructor(
    frame: Frame,
    box: Area,
    shown: Area,
    readonly scale: number,
  ) {
    super(frame, box, shown);
  }

  override column(x: number): number {
    return this.box.x + this.pixelAt(x - this.shown.x, this.box.width);
  }

  override row(y: number): number {
    return this.box.y + (this.pixelY(y) >> 1);
  }

  override pointAt(column: number, row: number): Point {
    const { box, shown } = this;
    return [shown.x + this.cellAt(column - box.x), shown.y + this.cellAt(2 * (row - box.y))];
  }

  override cell(x: number, y: number, text: string, ink: Colour, paper?: Colour): void {
    const [first = ' '] = text.match(/\p{L}/u) ?? text.trim();
    super.cell(x, y, first, ink, paper);
  }

  override mark(x: number, y: number, offset: number, character: string, ink: Colour, paper?: Colour): void {
    this.cell(x + (offset >> 1), y, character, ink, paper);
  }

  override tint(x: number, y: number, paper: Colour): void {
    if (this.shows(x, y)) this.paint(x, y, paper);
  }

  override shade(x: number, y: number, other: Colour, percent: number): void {
    if (!this.shows(x, y)) return;
    this.paint(x, y, blend(this.frame.pixelsAt(this.column(x), this.row(y))[this.pixelY(y) & 1], other, percent));
  }

  /** One cell for each half block. */
  override eachCell({ x, y, width, height }: Area, visit: (x: number, y: number) => void): void {
    const { shown, box } = this;
    const along = (start: number, length: number, origin: number, extent: number, pixels: number) => {
      const [first, last] = [Math.max(0, start - origin), Math.min(extent, start + length - origin) - 1];
      const cells: number[] = [];
      for (let pixel = this.pixelAt(first, pixels); first <= last && pixel <= this.pixelAt(last, pixels); pixel++)
        cells.push(origin + clamp(this.cellAt(pixel), first, last));
      return cells;
    };
    const columns = along(x, width, shown.x, shown.width, box.width);
    for (const row of along(y, height, shown.y, shown.height, 2 * box.height))
      for (const column of columns) visit(column, row);
  }

  private paint(x: number, y: number, colour: Colour): void {
    const { frame } = this;
    const [column, row] = [this.column(x), this.row(y)];
    if (!frame.hasHalfBlocks) frame.tint(column, row, colour);
    else if (this.pixelY(y) & 1) frame.pixels(column, row, frame.paperAt(column, row), colour);
    else frame.pixels(column, row, colour, frame.pixelsAt(column, row)[1]);
  }

  private pixelY(y: number): number {
    return this.pixelAt(y - this.shown.y, 2 * this.box.height);
  }

  private pixelAt(cells: number, pixels: number): number {
    return Math.min(pixels - 1, Math.floor((cells + 0.5) / this.scale));
  }

  private cellAt(pixel: number): number {
    return Math.floor((pixel + 0.5) * this.scale);
  }
}
