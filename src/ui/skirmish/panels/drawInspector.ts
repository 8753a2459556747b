import { AFTERGLOW_TICKS, type LogicLine } from '../../../control/Inspector';
import { indented } from '../../../modules/logic/lines';
import type { CellInfo } from '../../../sim/design/CellTable';
import type { Area } from '../../../sim/map/Area';
import { clamp } from '../../../sim/measures';
import { GOAL } from '../../../sim/unit/cells';
import { wrapLine } from '../../drawing/drawLogic';
import { Panel } from '../../drawing/Panel';
import { cut, widthOf } from '../../drawing/text';
import { ACCENT, FAINT, GOOD, INFO, TEXT, WARNING } from '../../drawing/theme';
import type { Frame } from '../../terminal/Frame';
import type { Scene } from '../Scene';

/** From this many columns on, two things fit in a row. */
const WIDE = 40;
const FEWEST_CHANGES = 2;
const MOST_CHANGES = 5;

/** A row of text, with a value against its right edge. */
type TextRow = Parameters<Panel['line']>;

/** A line with the results of its queries: whole, and cut to one row. */
function formsOf(line: LogicLine, digits: number, width: number, ticks: number): { whole: TextRow[]; short: TextRow } {
  const { number, queries, ticksSinceFired: since } = line;
  const ink = since === undefined ? FAINT : since <= AFTERGLOW_TICKS ? GOOD : TEXT;
  const lead = `${since === undefined ? ' ' : since === 0 ? '●' : '·'}${String(number).padStart(digits)} `;
  const results = queries.map(({ result }) => `= ${result}`).join(' ');
  const resultInk = queries.some(({ tick }) => ticks - tick <= AFTERGLOW_TICKS) ? INFO : FAINT;
  const rows = wrapLine(line, width - lead.length).map((row, index) => (index ? ' '.repeat(lead.length) : lead) + row);
  if (results && widthOf(`${rows.at(-1)}  ${results}`) > width) rows.push('');
  return {
    whole: rows.map((row, index) => [row, ink, index === rows.length - 1 ? cut(results, width - 2) : '', resultInk]),
    short: [lead + indented(line), ink, cut(results, width >> 1), resultInk],
  };
}

export function drawInspector(frame: Frame, box: Area, { inspector, view, controls }: Scene): void {
  const { unit } = inspector;
  const panel = new Panel(frame, box, inspector.scroll);
  frame.onMouse(box, ({ type }) => inspector.scrollBy(type === 'wheelUp' ? -1 : type === 'wheelDown' ? 1 : 0));
  if (!unit) {
    inspector.scroll = 0;
    panel.heading('Inspector');
    panel.paragraph('Select one of your units to see its memory and its logic at work.', FAINT);
    return;
  }

  const details = inspector.detailsOf(unit);
  const drawCell = (cell: CellInfo, where = panel) => {
    const isWatched = inspector.isWatching(unit, cell);
    if (where.row > box.y && where.rowsLeft > 0)
      frame.onClick(where.nextRow, () => inspector.setWatch(unit, isWatched ? undefined : cell));
    const value = cut(details.textOf(cell.index), where.box.width - Math.min(8, widthOf(cell.name)) - 1);
    const name = `${isWatched ? '▸ ' : ''}${cell.name}`;
    const writer = cell.index === GOAL ? inspector.goalWriterOf(unit) : '';
    const isBeside = writer && box.width >= WIDE;
    where.line(isBeside ? `${name} · ${writer}` : name, isWatched ? ACCENT : TEXT, value, INFO);
    if (writer && !isBeside) where.line(`  ${writer}`, FAINT);
  };
  panel.gap();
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
  const forms = lines.map((line) => formsOf(line, String(lines.length).length, box.width, view.ticks));
  const rowsLeft = () => panel.rowsLeft - inspector.scroll;
  const reserved = 1 + lines.length + (states.length > 0 ? FEWEST_CHANGES : 0);
  const half = Math.ceil(named.length / 2);
  const canFit = box.width >= WIDE && half + reserved <= rowsLeft();
  if (canFit && forms.reduce((rows, { whole }) => rows + whole.length - 1, named.length + reserved) > rowsLeft()) {
    const width = (box.width - 3) >> 1;
    [named.slice(0, half), named.slice(half)].forEach((some, index) => {
      const column = new Panel(frame, { ...box, x: box.x + index * (box.width - width), width }, box.y - panel.row);
      for (const cell of some) drawCell(cell, column);
    });
    panel.row += half;
  } else for (const cell of named) drawCell(cell);
  let spare = canFit ? rowsLeft() - reserved : Infinity;
  if (lines.length > 0) panel.heading('Logic: ● fired, · earlier');
  for (const { whole, short } of forms) {
    const rows = whole.length - 1 <= spare ? whole : [short];
    spare -= rows.length - 1;
    for (const row of rows) panel.line(...row);
  }

  if (stateChanges.length > 0 && (!canFit || spare > 0)) panel.heading('Last changes of state');
  const shown = canFit ? clamp(rowsLeft(), FEWEST_CHANGES, MOST_CHANGES) : MOST_CHANGES;
  for (const { circuit, from, to, tick } of stateChanges.slice(-shown).reverse())
    panel.line(`${circuit && `${circuit}: `}${from} → ${to}`, TEXT, `tick ${tick}`, FAINT);
  const ofModules = cells.filter(({ scope, index }) => scope === 'internal' && index !== GOAL);
  if (ofModules.length > 0) panel.heading('Modules');
  for (const cell of ofModules) drawCell(cell);

  // It stays in sight, over what has scrolled under it.
  new Panel(frame, box).heading(`${unit.design.name} #${unit.id} · tick ${view.ticks}`);
  const { keys } = controls;
  if (panel.rowsLeft < 0 || inspector.scroll > 0)
    frame.text(box.x + box.width - 6, box.y, ` ${keys.nameOf('scrollUp')} ${keys.nameOf('scrollDown')} `, ACCENT);
  inspector.scroll = Math.max(0, inspector.scroll - Math.max(0, panel.rowsLeft - 1));
}
