import { ghostArea, whyNotPlace } from '../../../control/placing';
import { type Area, distanceSquared } from '../../../sim/map/Area';
import { boxBetween } from '../../../sim/map/spans';
import { type Canvas, LETTER } from '../../drawing/Canvas';
import { CURSOR, drawBrackets } from '../../drawing/drawBrackets';
import { drawShape } from '../../drawing/drawShape';
import { BAD, BLACK, BRIGHT, KEY_CAP } from '../../drawing/theme';
import { colour } from '../../terminal/Colour';
import type { Scene } from '../Scene';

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
    drawShape(canvas, prompt.design, area, BRIGHT, whyNotPlace(data, prompt.design) ? MAY_NOT_BUILD : MAY_BUILD);
    drawBrackets(canvas, area, '[]', CURSOR);
    return;
  }
  if (prompt?.type === 'labels')
    for (const [letter, [x, y]] of prompt.labels) canvas.cell(x, y, `${letter} `, BLACK, KEY_CAP);

  const target = controls.menu.obviousOrder?.target;
  const snapped = target ?? controls.selector.candidate;
  if (snapped && !prompt && !canvas.isZoomed && distanceSquared(snapped, cursor) > 0)
    drawBrackets(canvas, snapped, '▸◂', target && view.isEnemy(target) ? BAD : BRIGHT);
  if (canvas.isZoomed) drawEdgeMarks(canvas, cursor);
  if (canvas.isFree(cursor.x, cursor.y)) canvas.tint(cursor.x, cursor.y, UNDER_CURSOR);
  drawBrackets(canvas, cursor, '[]', target && view.isEnemy(target) ? BAD : CURSOR);
}

/** On the edges of the view, so that the cursor can be found in a crowd. */
function drawEdgeMarks(canvas: Canvas, { x, y }: Area): void {
  const { frame, box } = canvas;
  if (!canvas.shows(x, y)) return;
  if (canvas.claimAt(canvas.column(x), box.y) !== LETTER)
    frame.text(canvas.column(x), box.y, frame.hasHalfBlocks ? '▼' : '|', CURSOR);
  if (canvas.claimAt(box.x, canvas.row(y)) !== LETTER) frame.text(box.x, canvas.row(y), '▸', CURSOR);
}
