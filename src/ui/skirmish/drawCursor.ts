import { ghostArea, whyNotPlace } from '../../control/prompts';
import { boxBetween } from '../../control/Selector';
import { type Area, distanceSquared } from '../../sim/map/Area';
import type { Canvas } from '../drawing/Canvas';
import { drawShape } from '../drawing/drawShape';
import { BAD, BLACK, BRIGHT, KEY_CAP } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';
import { drawRange } from './drawOrders';
import type { Scene } from './Scene';

const CURSOR = colour(0xffe14d, 226, 'brightYellow', 'bold');
const UNDER_CURSOR = colour(0x8a7a2e, 100, 'yellow', 'inverse');
const IN_BOX = colour(0x2f5560, 23, 'green', 'underline');
const MAY_BUILD = colour(0x2e8b47, 28, 'green', 'inverse');
const MAY_NOT_BUILD = colour(0xb02525, 124, 'red');

/** Drawn under the units, so that they show in it. */
export function drawBox(canvas: Canvas, { data }: Scene): void {
  if (data.prompt?.type === 'box')
    canvas.eachCell(boxBetween(data.prompt.anchor, data.point), (x, y) => canvas.tint(x, y, IN_BOX));
}

export function drawCursor(canvas: Canvas, { view, data, controls }: Scene): void {
  const { prompt, cursor } = data;
  if (prompt?.type === 'place') {
    const area = ghostArea(data, prompt.design);
    drawRange(canvas, area, prompt.design.gunReach);
    drawShape(canvas, prompt.design, area, BRIGHT, whyNotPlace(data, prompt.design) ? MAY_NOT_BUILD : MAY_BUILD);
    drawBrackets(canvas, area, '[]', CURSOR);
    return;
  }
  if (prompt?.type === 'labels')
    for (const [letter, [x, y]] of prompt.labels) canvas.cell(x, y, `${letter} `, BLACK, KEY_CAP);

  const target = controls.menu.obviousOrder?.target;
  const snapped = target ?? controls.selector.candidate;
  const isOnUnit = view.unitsIn(cursor).length > 0;
  if (snapped && !prompt && distanceSquared(snapped, cursor) > 0)
    drawBrackets(canvas, snapped, '▸◂', target && view.isEnemy(target) ? BAD : BRIGHT);
  if (!isOnUnit) canvas.tint(cursor.x, cursor.y, UNDER_CURSOR);
  drawBrackets(canvas, cursor, '[]', target && view.isEnemy(target) ? BAD : CURSOR);
}

export function drawBrackets(canvas: Canvas, { x, y, width, height }: Area, [left, right]: string, ink: Colour): void {
  canvas.mark(x, y + (height >> 1), -1, left, ink, BLACK);
  canvas.mark(x, y + (height >> 1), 2 * width, right, ink, BLACK);
}
