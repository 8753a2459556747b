import { type ControlPoint, SECONDS_TO_TAKE } from '../../../modules/economy/ControlPoints';
import type { Canvas } from '../../drawing/Canvas';
import { drawPoint, drawPointLetter } from '../../drawing/drawPoint';
import type { PixelMap } from '../../drawing/PixelMap';
import type { SideColours } from '../../drawing/theme';
import type { Frame } from '../../terminal/Frame';
import type { FieldScene } from '../Scene';

const BLINK_TICKS = 10;

/** Everyone knows where they are and whose, so they show through the fog. */
export function drawPoints(canvas: Canvas, { view, sides }: FieldScene): void {
  for (const point of view.points.all)
    drawPoint(canvas, point, sides[point.holder], sides[point.taker], point.seconds / SECONDS_TO_TAKE);
}

export function drawPointLetters(pixels: PixelMap, frame: Frame, scene: FieldScene): void {
  for (const point of scene.view.points.all) drawPointLetter(pixels, frame, point, sideShown(point, scene));
}

/** One that is being taken blinks between its holder and its taker. */
export const sideShown = ({ holder, taker }: ControlPoint, { view, sides }: FieldScene): SideColours | undefined =>
  sides[taker !== 0 && Math.floor(view.ticks / BLINK_TICKS) % 2 === 1 ? taker : holder];
