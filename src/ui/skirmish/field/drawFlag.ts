import { cellArea, distanceSquared, grown } from '../../../sim/map/Area';
import { clamp } from '../../../sim/measures';
import type { Canvas } from '../../drawing/Canvas';
import { BLACK, GOOD, INFO, KEY_CAP } from '../../drawing/theme';
import { colour } from '../../terminal/Colour';
import type { FieldScene } from '../Scene';

const FLAGS = { objective: ['X', KEY_CAP], bonus: ['+', GOOD], wreck: ['?', INFO] } as const;
const AREA = colour(0x4a3a10, 58, 'yellow');

/** A flag on each place that the mission names, or on the edge of the view nearest to it. */
export function drawFlag(canvas: Canvas, scene: FieldScene): void {
  const { x, y, width, height } = canvas.shown;
  for (const { at, sort, area } of scene.view.mission?.flags ?? []) {
    const [flagX, flagY] = at;
    const [glyph, paper] = FLAGS[sort];
    const isEdge = (column: number, row: number) => area && distanceSquared(grown(area, -1), cellArea(column, row)) > 0;
    if (area) canvas.eachCell(area, (column, row) => isEdge(column, row) && canvas.tint(column, row, AREA));
    const arrow = flagX < x ? '←' : flagX >= x + width ? '→' : flagY < y ? '↑' : flagY >= y + height ? '↓' : ' ';
    canvas.cell(clamp(flagX, x, x + width - 1), clamp(flagY, y, y + height - 1), glyph + arrow, BLACK, paper);
  }
}
