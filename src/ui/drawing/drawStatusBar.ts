import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { widthOf } from './text';
import { BAR, TEXT } from './theme';

export type Figure = readonly [text: string, ink: Colour];

/** The top row of a match: figures from the left, `gap` apart, and a note at the right. */
export function drawStatusBar(frame: Frame, figures: readonly Figure[], note = '', gap = 3): void {
  frame.fill({ x: 0, y: 0, width: frame.width, height: 1 }, BAR);
  figures.reduce((x, [text, ink]) => frame.text(x, 0, text, ink) + gap, 1);
  if (note !== '') frame.text(frame.width - widthOf(note) - 2, 0, ` ${note} `, TEXT);
}
