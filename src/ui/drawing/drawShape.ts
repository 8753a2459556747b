import type { Design } from '../../sim/design/Design';
import type { Area } from '../../sim/map/Area';
import type { Colour } from '../terminal/Colour';
import type { Canvas } from './Canvas';

const shapes = new WeakMap<Design, string[][]>();

/** The two characters of one cell of a design. */
export function faceOf(design: Design, column: number, row: number): string {
  let shape = shapes.get(design);
  if (!shape) {
    shape = design.definition.shape.map((line) => line.match(/../gsu) ?? []);
    shapes.set(design, shape);
  }
  return shape[row][column];
}

export function drawShape(canvas: Canvas, design: Design, area: Area, ink: Colour, paper?: Colour): void {
  canvas.eachCell(area, (x, y) => {
    if (!canvas.isZoomed) canvas.cell(x, y, faceOf(design, x - area.x, y - area.y), ink, paper);
    else if (canvas.frame.hasHalfBlocks) canvas.tint(x, y, paper ?? ink);
    else canvas.cell(x, y, '=', ink, paper);
  });
}
