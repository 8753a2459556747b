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
    this.left = scrolled(this.left, frame.width, TILE_WIDTH, field.width, focus?.x);
    this.top = scrolled(this.top, frame.height, TILE_HEIGHT, field.height, focus?.y);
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

/** Along one axis. `now`, `shown` and `tile` are in characters, and `cells` and `focus` in cells of the field. */
function scrolled(now: number, shown: number, tile: number, cells: number, focus: number | undefined): number {
  const hidden = cells * tile - shown;
  if (hidden <= 0) return hidden >> 1;
  if (focus === undefined) return clamp(now, 0, hidden);
  const at = Math.round((focus + 0.5) * tile);
  return clamp(clamp(now, at - Math.round(shown * (1 - SLACK)), at - Math.round(shown * SLACK)), 0, hidden);
}
