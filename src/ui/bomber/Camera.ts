import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { Frame } from '../terminal/Frame';
import { TILE_HEIGHT, TILE_WIDTH, type Tile } from './looks';

/** How near to the edge of the screen the hero comes before it scrolls, as a share of it. */
const SLACK = 0.4;

/** The camera: where on a frame the field is drawn. A field that fits is in the middle. */
export class Camera {
  private left = 0;
  private top = 0;

  /** In cells, which may be fractions. */
  follow(frame: Frame, field: Pick<Area, 'width' | 'height'>, focus: { x: number; y: number } | undefined): void {
    const scrolled = (now: number, shown: number, whole: number, at: number | undefined) => {
      if (whole <= shown) return (whole - shown) >> 1;
      const kept =
        at === undefined ? now : clamp(now, at - Math.round(shown * (1 - SLACK)), at - Math.round(shown * SLACK));
      return clamp(kept, 0, whole - shown);
    };
    this.left = scrolled(
      this.left,
      frame.width,
      field.width * TILE_WIDTH,
      focus && Math.round((focus.x + 0.5) * TILE_WIDTH),
    );
    this.top = scrolled(
      this.top,
      frame.height,
      field.height * TILE_HEIGHT,
      focus && Math.round((focus.y + 0.5) * TILE_HEIGHT),
    );
  }

  /** The cells that show, some of which may be off the field. */
  viewOf({ width, height }: Frame): Area {
    const [x, y] = [Math.floor(this.left / TILE_WIDTH), Math.floor(this.top / TILE_HEIGHT)];
    return { x, y, width: Math.ceil(width / TILE_WIDTH) + 1, height: Math.ceil(height / TILE_HEIGHT) + 1 };
  }

  /** With `isCutOut`, the spaces round each row leave what is behind them. */
  draw(frame: Frame, x: number, y: number, { rows, ink, paper }: Tile, isCutOut = false): void {
    rows.forEach((row, index) => {
      const indent = isCutOut ? row.length - row.trimStart().length : 0;
      const column = Math.round(x * TILE_WIDTH) - this.left + indent;
      frame.text(column, Math.round(y * TILE_HEIGHT) - this.top + index, isCutOut ? row.trim() : row, ink, paper);
    });
  }
}
