import type { Canvas } from '../../drawing/Canvas';
import type { FieldScene } from '../Scene';
import { drawEffects, drawRemains } from './drawEffects';
import { drawPoints } from './drawPoints';
import { drawTerrain } from './drawTerrain';
import { drawUnits } from './drawUnits';

/** The land and all that is on it. `drawMarks` draws what lies on the ground, under the units. */
export function drawBattlefield(canvas: Canvas, scene: FieldScene, drawMarks = () => {}): void {
  drawTerrain(canvas, scene);
  drawRemains(canvas, scene);
  drawPoints(canvas, scene);
  drawMarks();
  drawUnits(canvas, scene);
  drawEffects(canvas, scene);
}
