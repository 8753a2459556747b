import { columnsOf, isNarrow } from '../../content/text';
import type { Area } from '../../sim/map/Area';
import type { Colour, ColourDepth } from './Colour';
import { codeOf, WIDE, WIDE_TAIL } from './cellCodes';
import type { Mouse } from './events';

const SPACE = 0x20;
/** In many fonts the upper half block leaves a hairline above it. */
const LOWER_HALF = 0x2584;

const INK = 0xffff;
const PAPER_SHIFT = 16;

export const inkOf = (style: number): Colour => style & INK;
export const paperOf = (style: number): Colour => style >> PAPER_SHIFT;

export interface Hotspot {
  readonly area: Area;
  readonly onMouse: (mouse: Mouse) => void;
}

/** One screenful of characters and colours, and the parts of it that answer the mouse. Drawing off it does nothing. */
export class Frame implements Area {
  readonly x = 0;
  readonly y = 0;
  readonly codes = new Int32Array(this.width * this.height);
  /** Paper in the high half, ink in the low. */
  readonly styles = new Int32Array(this.width * this.height);
  readonly hotspots: Hotspot[] = [];
  hasHalfBlocks = true;
  colours: ColourDepth = 'truecolor';
  /** Until then, every cell holds a plain code point. */
  hasWideText = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** `code` must be of a character known to fill one column. With no paper, the cell keeps its own. */
  put(x: number, y: number, code: number, ink: Colour, paper?: Colour): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    this.codes[index] = code;
    this.styles[index] =
      (paper === undefined ? this.styles[index] & ~INK : paper << PAPER_SHIFT) | (code === SPACE ? 0 : ink);
  }

  /** Any text at all. Returns the column after it. */
  text(x: number, y: number, text: string, ink: Colour, paper?: Colour): number {
    let column = x;
    for (const character of text) {
      if (!isNarrow(character)) return this.wideText(x, y, text, ink, paper);
      this.put(column++, y, character.codePointAt(0) as number, ink, paper);
    }
    return column;
  }

  /** Blanks what is left of each wide character that was half drawn over, or cut by an edge. */
  dropHalves(): void {
    if (!this.hasWideText) return;
    const { codes, styles, width } = this;
    for (let index = 0; index < codes.length; index++) {
      if (codes[index] & WIDE && codes[index + 1] === WIDE_TAIL && (index + 1) % width > 0) {
        styles[index + 1] = styles[index];
        index++;
      } else if (codes[index] & (WIDE | WIDE_TAIL)) this.put(index % width, Math.floor(index / width), SPACE, 0);
    }
  }

  fill({ x, y, width, height }: Area, paper: Colour): void {
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width)];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      this.codes.fill(SPACE, row * this.width + left, row * this.width + right);
      this.styles.fill(paper << PAPER_SHIFT, row * this.width + left, row * this.width + right);
    }
  }

  /** Changes a cell's paper and keeps its character. */
  tint(x: number, y: number, paper: Colour): void {
    const index = y * this.width + x;
    this.put(x, y, this.codes[index], inkOf(this.styles[index]), paper);
  }

  /** Two square pixels in one cell. */
  pixels(x: number, y: number, top: Colour, bottom: Colour): void {
    this.put(x, y, top === bottom ? SPACE : LOWER_HALF, bottom, top);
  }

  paperAt(x: number, y: number): Colour {
    return paperOf(this.styles[y * this.width + x]);
  }

  /** The top and the bottom half of a cell. One that holds text counts as its paper. */
  pixelsAt(x: number, y: number): [top: Colour, bottom: Colour] {
    const index = y * this.width + x;
    const style = this.styles[index];
    return [paperOf(style), this.codes[index] === LOWER_HALF ? inkOf(style) : paperOf(style)];
  }

  /** Lets something that fills a frame be drawn in a part of this one. */
  inset(area: Area, draw: (inner: Frame) => void): void {
    const { x, y, width, height } = area;
    const inner = new Frame(width, height);
    inner.hasHalfBlocks = this.hasHalfBlocks;
    inner.colours = this.colours;
    draw(inner);
    this.hasWideText ||= inner.hasWideText;
    for (let row = 0; row < height; row++) {
      this.codes.set(inner.codes.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);
      this.styles.set(inner.styles.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);
    }
    for (const { area: spot, onMouse } of inner.hotspots)
      this.onMouse({ ...spot, x: spot.x + x, y: spot.y + y }, (mouse) =>
        onMouse({ ...mouse, x: mouse.x - x, y: mouse.y - y }),
      );
  }

  /** Later ones lie on top. */
  onMouse(area: Area, onMouse: (mouse: Mouse) => void): void {
    this.hotspots.push({ area, onMouse });
  }

  onClick(area: Area, onClick: () => void): void {
    this.onMouse(area, ({ type }) => type === 'press' && onClick());
  }

  /** A row of a list, which the wheel steps through. */
  onRow(area: Area, onClick: (isRightButton: boolean, x: number) => void, step: (by: number) => void): void {
    this.onMouse(area, ({ type, x }) => {
      if (type === 'press' || type === 'rightPress') onClick(type === 'rightPress', x);
      else if (type === 'wheelUp' || type === 'wheelDown') step(type === 'wheelUp' ? -1 : 1);
    });
  }

  private wideText(x: number, y: number, text: string, ink: Colour, paper?: Colour): number {
    const columns = columnsOf(text);
    this.hasWideText = true;
    columns.forEach((grapheme, at) => {
      this.put(x + at, y, codeOf(grapheme) | (columns[at + 1] === '' ? WIDE : 0), ink, paper);
    });
    return x + columns.length;
  }
}
