import { type Area, cellArea, distanceSquared, type Point } from '../sim/map/Area';
import { clamp } from '../sim/measures';

/** The view follows the cursor when it comes this close to the edge. */
const MARGIN = 4;
const WHEEL_CELLS = 3;

/** A cursor on a map, and the part of the map that is on screen. */
export class Viewport {
  cursor: Area = cellArea(0, 0);
  /** It may hang over the edges of a small map. */
  shown: Area = { x: 0, y: 0, width: 1, height: 1 };
  /** How many cells an arrow goes: more when it is zoomed out. */
  step = 1;

  constructor(private readonly bounds: Pick<Area, 'width' | 'height'>) {}

  get point(): Point {
    return [this.cursor.x, this.cursor.y];
  }

  /** The view scrolls as little as it can. */
  moveCursor(point: Point): void {
    this.placeCursor(point);
    const { cursor, shown } = this;
    this.scrollTo([
      clamp(shown.x, cursor.x + MARGIN + 1 - shown.width, cursor.x - MARGIN),
      clamp(shown.y, cursor.y + MARGIN + 1 - shown.height, cursor.y - MARGIN),
    ]);
  }

  /** The view stays as it is. */
  placeCursor([x, y]: Point): void {
    this.cursor = cellArea(clamp(x, 0, this.bounds.width - 1), clamp(y, 0, this.bounds.height - 1));
  }

  /** A place that is off screen comes to its middle. */
  jumpTo(point: Point): void {
    if (distanceSquared(this.shown, cellArea(...point)) > 0) this.centreOn(point);
    else this.moveCursor(point);
  }

  centreOn(point: Point): void {
    this.placeCursor(point);
    this.scrollTo([this.cursor.x - (this.shown.width >> 1), this.cursor.y - (this.shown.height >> 1)]);
  }

  /** The cursor keeps its spot on the screen. */
  scrollByWheel(isBackwards: boolean, isSideways: boolean): void {
    const { shown, cursor } = this;
    const by = (isBackwards ? -WHEEL_CELLS : WHEEL_CELLS) * this.step;
    this.scrollTo(isSideways ? [shown.x + by, shown.y] : [shown.x, shown.y + by]);
    this.placeCursor([cursor.x + this.shown.x - shown.x, cursor.y + this.shown.y - shown.y]);
  }

  resizeView(width: number, height: number): void {
    if (width === this.shown.width && height === this.shown.height) return;
    const isFirst = this.shown.width === 1;
    this.shown = { ...this.shown, width, height };
    if (isFirst) this.centreOn(this.point);
    else this.moveCursor(this.point);
  }

  private scrollTo([x, y]: Point): void {
    const { bounds, shown } = this;
    const within = (start: number, length: number, whole: number) =>
      length >= whole ? (whole - length) >> 1 : clamp(start, 0, whole - length);
    this.shown = { ...shown, x: within(x, shown.width, bounds.width), y: within(y, shown.height, bounds.height) };
  }
}
