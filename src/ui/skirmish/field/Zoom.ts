import { cycled } from '../../../control/cycled';
import type { PlayerData } from '../../../control/PlayerData';
import { type Area, cellArea, cornerOf, distanceSquared, grown, nearestTo, type Point } from '../../../sim/map/Area';
import { Canvas } from '../../drawing/Canvas';
import { ZoomedCanvas } from '../../drawing/ZoomedCanvas';
import type { Frame } from '../../terminal/Frame';

const LEVELS = ['text', 'halfBlocks', 'wholeMap'] as const;

/** How far a player's view is zoomed out. */
export class Zoom {
  level: (typeof LEVELS)[number] = 'text';
  /** Cells along a half block, at which the whole map just fits. */
  private fitted = 1;
  private drawnLevel = this.level;

  constructor(private readonly data: PlayerData) {}

  /** From the whole map it goes back in. A small one is whole in half blocks already. */
  stepOut(): void {
    this.level = this.level === 'halfBlocks' && this.fitted <= 1 ? 'text' : cycled(LEVELS, this.level);
  }

  /** Fits the player's view to a box of the screen. */
  canvasFor(frame: Frame, box: Area): Canvas {
    const { data, level } = this;
    const { map } = data.view;
    this.fitted = Math.max(map.width / box.width, map.height / (2 * box.height));
    const scale = level === 'wholeMap' ? Math.max(1, this.fitted) : 1;
    if (level === 'text') data.resizeView(box.width >> 1, box.height);
    else data.resizeView(Math.round(box.width * scale), Math.round(2 * box.height * scale));
    if (level !== this.drawnLevel) data.centreOn(data.point);
    this.drawnLevel = level;
    data.step = level === 'text' ? 1 : Math.round((data.prompt?.type === 'place' ? 1 : 2) * scale);
    return level === 'text' ? new Canvas(frame, box, data.shown) : new ZoomedCanvas(frame, box, data.shown, scale);
  }

  /** After an arrow. The map is cut into squares of one step, so each can be reached and none is left by snapping. */
  snapCursor(): void {
    const { step, cursor } = this.data;
    const square = { x: cursor.x - (cursor.x % step), y: cursor.y - (cursor.y % step), width: step, height: step };
    const point = step > 1 && this.snapTarget(square, cursor, () => true);
    if (point) this.data.placeCursor(point);
  }

  /** The cell that a click means: one character can stand for many. */
  pointAt(canvas: Canvas, column: number, row: number): Point {
    const point = canvas.pointAt(column, row);
    if (!canvas.isZoomed) return point;
    const isThere = (x: number, y: number) => canvas.column(x) === column && canvas.row(y) === row;
    return this.snapTarget(grown(cellArea(...point), this.data.step), cellArea(...point), isThere) ?? point;
  }

  /** A cell with a unit, or else with a remembered building, or else with ore. */
  private snapTarget(area: Area, near: Area, isThere: (x: number, y: number) => boolean): Point | undefined {
    const { view, prompt } = this.data;
    if (prompt?.type === 'place') return undefined;
    const { map } = view;
    const cells = map
      .placesIn(area)
      .map((place) => map.areaAt(place))
      .filter(({ x, y }) => isThere(x, y));
    const under = (things: readonly Area[]) => {
      const close = things.filter((thing) => distanceSquared(thing, area) === 0);
      return nearestTo(
        near,
        cells.filter((cell) => close.some((thing) => distanceSquared(thing, cell) === 0)),
      );
    };
    const found =
      under(view.unitsIn(area)) ??
      under(view.rememberedBuildings()) ??
      under(cells.filter(({ x, y }) => view.knownTerrain(map.place(x, y))?.deposit));
    return found && cornerOf(found);
  }
}
