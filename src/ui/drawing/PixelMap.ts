import type { Area, Point } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';

/** A whole map shrunk into a box of the screen, two square pixels to a character. */
export class PixelMap {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** On the screen. */
  readonly box: Area;
  private readonly colours: Uint16Array;
  /** For a screen with no half blocks: the character of each pixel, and how much it matters. */
  private readonly marks: string[];
  private readonly ranks: Uint8Array;
  private readonly cellsPerPixel: number;

  constructor(
    room: Area,
    private readonly map: Pick<Area, 'width' | 'height'>,
  ) {
    const fitted = Math.max(map.width / room.width, map.height / (2 * room.height));
    this.cellsPerPixel = fitted >= 1 ? fitted : 1 / Math.floor(1 / fitted);
    this.width = Math.max(1, Math.round(map.width / this.cellsPerPixel));
    this.height = Math.max(1, Math.round(map.height / this.cellsPerPixel));
    const rows = Math.ceil(this.height / 2);
    this.box = {
      x: room.x + ((room.width - this.width) >> 1),
      y: room.y + ((room.height - rows) >> 1),
      width: this.width,
      height: rows,
    };
    this.colours = new Uint16Array(this.width * this.height);
    this.ranks = new Uint8Array(this.colours.length);
    this.marks = Array(this.colours.length).fill(' ');
  }

  /** The pixel's column or row for a cell's. */
  pixelX(x: number): number {
    return clamp(Math.floor((x + 0.5) / this.cellsPerPixel), 0, this.width - 1);
  }

  pixelY(y: number): number {
    return clamp(Math.floor((y + 0.5) / this.cellsPerPixel), 0, this.height - 1);
  }

  /** The cell in the middle of a pixel. */
  cellOf(pixelX: number, pixelY: number): Point {
    const along = (pixel: number, side: number) => clamp(Math.floor((pixel + 0.5) * this.cellsPerPixel), 0, side - 1);
    return [along(pixelX, this.map.width), along(pixelY, this.map.height)];
  }

  cellAt(column: number, row: number): Point {
    return this.cellOf(column - this.box.x, 2 * (row - this.box.y) + 0.5);
  }

  /** A pixel keeps whatever has the highest rank. */
  set(pixelX: number, pixelY: number, colour: Colour, mark: string, rank: number): void {
    const index = pixelY * this.width + pixelX;
    if (rank < this.ranks[index]) return;
    this.colours[index] = colour;
    this.marks[index] = mark;
    this.ranks[index] = rank;
  }

  draw(frame: Frame, paper: Colour): void {
    const { box, colours, ranks, width } = this;
    for (let row = 0; row < box.height; row++)
      for (let x = 0; x < width; x++) {
        const top = 2 * row * width + x;
        const hasBottom = top + width < colours.length;
        if (frame.hasHalfBlocks) {
          frame.pixels(box.x + x, box.y + row, colours[top], hasBottom ? colours[top + width] : paper);
        } else {
          const shown = hasBottom && ranks[top + width] > ranks[top] ? top + width : top;
          frame.text(box.x + x, box.y + row, this.marks[shown], colours[shown], paper);
        }
      }
  }
}
