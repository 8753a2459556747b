import type { Area } from '../../sim/map/Area';
import { type Colour, colour } from '../terminal/Colour';
import { blend } from './blend';
import { type Canvas, LETTER } from './Canvas';
import { BLACK } from './theme';

export const CURSOR = colour(0xffe14d, 226, 'brightYellow', 'bold');

/** A bracket that would hide a letter goes inside, and if a letter is there too, that is lit up and the bracket goes further out. */
export function drawBrackets(canvas: Canvas, { x, y, width, height }: Area, [left, right]: string, ink: Colour): void {
  const { frame, box } = canvas;
  const row = canvas.row(y + (height >> 1));
  const [first, last] = [canvas.column(x), canvas.column(x + width - 1) + (canvas.isZoomed ? 0 : 1)];
  if (!canvas.shows(x, y + (height >> 1)) && !canvas.shows(x + width - 1, y + (height >> 1))) return;
  const isClear = (column: number) => canvas.claimAt(column, row) !== LETTER;
  const isOnScreen = (column: number) => column >= box.x && column < box.x + box.width;
  const place = (bracket: string, inside: number, outwards: number) => {
    const near = [inside + outwards, inside].find(isClear);
    if (near === undefined && isOnScreen(inside))
      frame.put(
        inside,
        row,
        frame.codes[row * frame.width + inside],
        CURSOR,
        blend(frame.paperAt(inside, row), BLACK, 50),
      );
    const column = near ?? [2, 3, 4].map((by) => inside + by * outwards).find(isClear);
    if (column !== undefined && isOnScreen(column)) frame.text(column, row, bracket, ink, BLACK);
  };
  place(left, first, -1);
  place(right, last, 1);
}
