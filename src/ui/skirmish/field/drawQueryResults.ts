import { AFTERGLOW_TICKS } from '../../../control/Inspector';
import { cellArea } from '../../../sim/map/Area';
import type { Canvas } from '../../drawing/Canvas';
import { BLACK, KEY_CAP } from '../../drawing/theme';
import type { FieldScene } from '../Scene';

/** Points at what each query of the inspected unit has just found, with the number of its line. */
export function drawQueryResults(canvas: Canvas, { inspector, view }: FieldScene): void {
  const { unit } = inspector;
  if (!inspector.isOpen || !unit) return;
  const taken = new Set<string>();
  for (const { number, queries } of inspector.linesOf(unit))
    for (const { area, tick } of queries) {
      if (!area || view.ticks - tick > AFTERGLOW_TICKS) continue;
      const { x, y, width, height } = area;
      const cells = Math.ceil((1 + String(number).length) / 2);
      const sides = [
        { x: x + width, y, text: `◂${number}` },
        { x: x - cells, y, text: `${number}▸`.padStart(2 * cells) },
        { x, y: y - 1, text: `▼${number}` },
        { x, y: y + height, text: `▲${number}` },
      ].filter(
        (side) =>
          canvas.shows(side.x, side.y) && canvas.shows(side.x + cells - 1, side.y) && !taken.has(`${side.x},${side.y}`),
      );
      // It hides no unit if it can help it.
      const side =
        sides.find((each) => view.unitsIn({ ...cellArea(each.x, each.y), width: cells }).length === 0) ?? sides[0];
      if (!side) continue;
      taken.add(`${side.x},${side.y}`);
      canvas.cell(side.x, side.y, side.text, BLACK, KEY_CAP);
    }
}
