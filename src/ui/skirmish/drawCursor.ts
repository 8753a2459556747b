import { ghostArea, whyNotPlace } from '../../control/placing';
import { type Area, distanceSquared } from '../../sim/map/Area';
import { boxBetween } from '../../sim/map/spans';
import { blend } from '../drawing/blend';
import { type Canvas, LETTER } from '../drawing/Canvas';
import { drawShape } from '../drawing/drawShape';
import { BAD, BLACK, BRIGHT, KEY_CAP } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';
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
  if (canvas.isZoomed) drawSights(canvas, cursor);
  if (canvas.isFree(cursor.x, cursor.y)) canvas.tint(cursor.x, cursor.y, UNDER_CURSOR);
  drawBrackets(canvas, cursor, '[]', target && view.isEnemy(target) ? BAD : CURSOR);
}

/** On the edges of the view, so that the cursor can be found in a crowd. */
function drawSights(canvas: Canvas, { x, y }: Area): void {
  const { frame, box } = canvas;
  if (!canvas.shows(x, y)) return;
  if (canvas.claimAt(canvas.column(x), box.y) !== LETTER)
    frame.text(canvas.column(x), box.y, frame.hasHalfBlocks ? '▼' : '|', CURSOR);
  if (canvas.claimAt(box.x, canvas.row(y)) !== LETTER) frame.text(box.x, canvas.row(y), '▸', CURSOR);
}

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
