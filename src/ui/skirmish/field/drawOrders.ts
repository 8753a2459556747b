import type { PlayerData } from '../../../control/PlayerData';
import { ghostRow, offersFields } from '../../../control/placing';
import { spanOf } from '../../../control/spanning';
import { type Area, cellArea, centreOf, grown, ringRound } from '../../../sim/map/Area';
import { boxBetween, spreadAlong } from '../../../sim/map/spans';
import { type Canvas, cellsBetween } from '../../drawing/Canvas';
import { drawShape } from '../../drawing/drawShape';
import { BAD, FAINT, GOLD, GOOD, INFO } from '../../drawing/theme';
import type { Colour } from '../../terminal/Colour';
import type { Scene } from '../Scene';

/** More lines than this would hide the map. */
const MOST_LINES = 3;
/** Not a cross, which in ASCII is a letter. */
const GOAL_MARK = '+';
/** Round a depot in hand, also where it is unexplored. */
const ORE_SHOWN_WITHIN = 16;

/** Where the selected units are bound, and where their factories rally. */
export function drawOrders(canvas: Canvas, { view, data, effects }: Scene): void {
  const { commanded } = data;
  drawPrompt(canvas, data);
  // With no colour or in ASCII, dots would be taken for shots.
  const hasDots = canvas.frame.hasHalfBlocks || !effects.isFighting;
  const every = Math.ceil(commanded.length / MOST_LINES);
  commanded.forEach((unit, index) => {
    if (index % every !== 0 && unit.design.isMobile) return;
    let from: Area = unit;
    const details = view.detailsOf(unit);
    for (const { task, area } of details?.orders ?? []) {
      // A harvester's trips would only clutter its field.
      if (!area || (task.isWork && task.isEndless)) continue;
      drawLine(canvas, from, area, !task.isFight ? GOOD : task.isEndless ? INFO : BAD, GOAL_MARK, hasDots);
      from = area;
    }
    const rallyPoint = details?.production?.rallyPoint;
    if (rallyPoint) drawLine(canvas, unit, rallyPoint, GOLD, '▸');
  });
}

/** What an order that is being given would cover. Marks, and not only colours, show it. */
function drawPrompt(canvas: Canvas, data: PlayerData): void {
  const { prompt, view } = data;
  if (prompt?.type === 'place' && offersFields(prompt))
    canvas.eachCell(grown(data.cursor, ORE_SHOWN_WITHIN), (x, y) => {
      if (view.map.contains(cellArea(x, y)) && view.menu.hasUnexploredOre(view.map.place(x, y)))
        canvas.cell(x, y, '◆?', FAINT);
    });
  if (prompt?.type === 'place' && prompt.anchor) {
    for (const area of ghostRow(data, prompt))
      if (view.menu.whyNotPlan(prompt.design, area)) canvas.eachCell(area, (x, y) => canvas.cell(x, y, '××', BAD));
      else drawShape(canvas, prompt.design, area, GOOD);
  } else if (prompt?.type === 'line') {
    drawLine(canvas, cellArea(...prompt.anchor), data.cursor, GOOD, GOAL_MARK);
    for (const [x, y] of spreadAlong(prompt.anchor, data.point, prompt.offer.units.length))
      canvas.cell(x, y, GOAL_MARK, GOOD);
  } else if (prompt?.type === 'area') {
    const box = boxBetween(...spanOf(data, prompt));
    for (const { x, y } of ringRound(grown(box, -1), data.cursor)) canvas.cell(x, y, '::', GOOD);
  } else if (prompt?.type === 'route' && prompt.points.length > 0) {
    drawLine(canvas, cellArea(...prompt.points[prompt.points.length - 1]), data.cursor, INFO, GOAL_MARK);
  }
}

/** Dots are counted from the far end, so they stay still as the unit moves. */
function drawLine(canvas: Canvas, from: Area, to: Area, ink: Colour, end: string, hasDots = true): void {
  cellsBetween(centreOf(to), centreOf(from)).forEach(([x, y], index) => {
    if (hasDots && index % 2 === 1) canvas.cell(x, y, '·', ink);
  });
  canvas.cell(...centreOf(to), end, ink);
}
