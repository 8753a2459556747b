import { AFTERGLOW_TICKS, type LogicLine } from '../../control/Inspector';
import { indented } from '../../modules/logic/lines';
import type { CellInfo } from '../../sim/design/CellTable';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import { GOAL } from '../../sim/unit/cells';
import { wrapLine } from '../drawing/drawLogic';
import { Panel } from '../drawing/Panel';
import { cut, widthOf } from '../drawing/text';
import { ACCENT, FAINT, GOOD, INFO, TEXT, WARNING } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';
import type { Scene } from './Scene';

const FEWEST_CHANGES = 2;
const MOST_CHANGES = 5;

/** A row of text, with a value against its right edge. */
type TextRow = Parameters<Panel['line']>;

/** Each line whole with the results of its queries under it or, if `isCut`, all in one row. */
function logicRows(lines: readonly LogicLine[], width: number, ticks: number, isCut: boolean): TextRow[] {
  const digits = String(lines.length).length;
  const margin = ' '.repeat(digits + 2);
  return lines.flatMap((line): TextRow[] => {
    const { number, queries, ticksSinceFired: since } = line;
    const ink = since === undefined ? FAINT : since <= AFTERGLOW_TICKS ? GOOD : TEXT;
    const lead = `${since === undefined ? ' ' : since === 0 ? '●' : '○'}${String(number).padStart(digits)} `;
    const results = cut(queries.map(({ result }) => `= ${result}`).join(' '), isCut ? width >> 1 : width);
    const resultInk = queries.some(({ tick }) => ticks - tick <= AFTERGLOW_TICKS) ? INFO : FAINT;
    if (isCut) return [[lead + indented(line), ink, results, resultInk]];
    const rows = wrapLine(line, width - margin.length).map(
      (row, index): TextRow => [(index ? margin : lead) + row, ink],
    );
    const [last] = rows[rows.length - 1];
    if (results === '') return rows;
    if (widthOf(`${last}  ${results}`) > width) return [...rows, ['', ink, results, resultInk]];
    return rows.with(-1, [last, ink, results, resultInk]);
  });
}

export function drawInspector(frame: Frame, box: Area, { inspector, view, controls }: Scene): void {
  const { unit } = inspector;
  const panel = new Panel(frame, box, inspector.scroll);
  frame.onMouse(box, ({ type }) => inspector.scrollBy(type === 'wheelUp' ? -1 : type === 'wheelDown' ? 1 : 0));
  panel.heading(unit ? `${unit.design.name} #${unit.id} · tick ${view.ticks}` : 'Inspector');
  if (!unit) {
    inspector.scroll = 0;
    panel.paragraph('Select one of your units to see its memory and its logic at work.', FAINT);
    return;
  }

  const details = inspector.detailsOf(unit);
  const drawCell = (cell: CellInfo, where = panel) => {
    const isWatched = inspector.isWatching(unit, cell);
    if (where.row >= box.y && where.rowsLeft > 0)
      frame.onClick(where.nextRow, () => inspector.setWatch(unit, isWatched ? undefined : cell));
    const value = cut(details.textOf(cell.index), where.box.width - Math.min(8, widthOf(cell.name)) - 1);
    where.line(`${isWatched ? '▸ ' : ''}${cell.name}`, isWatched ? ACCENT : TEXT, value, INFO);
    if (cell.index === GOAL) where.line(`  ${inspector.goalWriterOf(unit)}`, FAINT);
  };
  const { status, states, stateChanges, refusal } = details;
  panel.paragraph(status, INFO);
  if (refusal && !status.includes(refusal.reason))
    panel.paragraph(`tick ${refusal.tick}: ${refusal.order} refused: ${refusal.reason}`, WARNING);
  for (const { circuit, state } of states) panel.line(`${circuit} state`.trim(), TEXT, state, ACCENT);

  // To fit, the cells go into two columns, and then long lines are cut. If neither is enough, it scrolls.
  const cells = inspector.cellsOf(unit);
  const named = cells.filter(({ scope, index }) => scope !== 'internal' && index !== GOAL);
  for (const cell of cells) if (cell.index === GOAL) drawCell(cell);
  const lines = inspector.linesOf(unit);
  const room = panel.rowsLeft - inspector.scroll - 1 - (states.length > 0 ? 1 + FEWEST_CHANGES : 0);
  const whole = logicRows(lines, box.width, view.ticks, false);
  const half = Math.ceil(named.length / 2);
  const canFit = box.width >= 40 && half + lines.length <= room;
  if (canFit && named.length + whole.length > room) {
    const width = (box.width - 3) >> 1;
    [named.slice(0, half), named.slice(half)].forEach((some, index) => {
      const column = new Panel(frame, { ...box, x: box.x + index * (box.width - width), width }, box.y - panel.row);
      for (const cell of some) drawCell(cell, column);
    });
    panel.row += half;
  } else for (const cell of named) drawCell(cell);
  if (lines.length > 0) panel.heading('Logic: ● fired, ○ fired earlier');
  for (const row of canFit && half + whole.length > room ? logicRows(lines, box.width, view.ticks, true) : whole)
    panel.line(...row);

  if (stateChanges.length > 0) panel.heading('Last changes of state');
  const shown = clamp(panel.rowsLeft - inspector.scroll, FEWEST_CHANGES, MOST_CHANGES);
  for (const { circuit, from, to, tick } of stateChanges.slice(-shown).reverse())
    panel.line(`${circuit && `${circuit}: `}${from} → ${to}`, TEXT, `tick ${tick}`, FAINT);
  const ofModules = cells.filter(({ scope, index }) => scope === 'internal' && index !== GOAL);
  if (ofModules.length > 0) panel.heading('Modules');
  for (const cell of ofModules) drawCell(cell);

  const { keys } = controls;
  if (panel.rowsLeft < 0 || inspector.scroll > 0)
    frame.text(box.x + box.width - 6, box.y, ` ${keys.nameOf('scrollUp')} ${keys.nameOf('scrollDown')} `, ACCENT);
  inspector.scroll = Math.max(0, inspector.scroll - Math.max(0, panel.rowsLeft - 1));
}
