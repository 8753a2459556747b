import { POINT_RADIUS } from '../../modules/economy/ControlPoints';
import type { Area, Point } from '../../sim/map/Area';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import type { Canvas } from './Canvas';
import type { PixelMap } from './PixelMap';
import { BLACK, BRIGHT, type SideColours, TEXT } from './theme';

type Marked = Area & { readonly name: string };

/** The cells at the edge of a point's reach, clockwise from the top. */
const RING: readonly Point[] = [0, 1, 2, 3].flatMap((quarter) =>
  [
    [0, -POINT_RADIUS],
    [1, -POINT_RADIUS],
    [POINT_RADIUS - 1, 1 - POINT_RADIUS],
    [POINT_RADIUS, -1],
  ].map(
    ([x, y]) =>
      (
        [
          [x, y],
          [-y, x],
          [-x, -y],
          [y, -x],
        ] as const
      )[quarter],
  ),
);

/** Ink and paper for the letter of a point that a side holds, or that nobody does. */
export const pointColours = (side?: SideColours): [Colour, Colour] => (side ? [BRIGHT, side.unit] : [BLACK, TEXT]);

/** A flag with its letter, in a ring that fills with the colour of a side that is taking it. */
export function drawPoint(
  canvas: Canvas,
  { x, y, name }: Marked,
  holder?: SideColours,
  taker?: SideColours,
  share = 0,
): void {
  RING.forEach(([dx, dy], index) => {
    const isTaken = taker && index < share * RING.length;
    canvas.mark(x + dx, y + dy, Number(dx > 0), isTaken ? '●' : '•', isTaken ? taker.dot : (holder?.dot ?? TEXT));
  });
  canvas.cell(x, y, `⚑${name}`, ...pointColours(holder));
}

/** On a minimap or a preview that has been drawn. */
export function drawPointLetter(pixels: PixelMap, frame: Frame, { x, y, name }: Marked, holder?: SideColours): void {
  frame.text(pixels.box.x + pixels.pixelX(x), pixels.box.y + (pixels.pixelY(y) >> 1), name, ...pointColours(holder));
}
