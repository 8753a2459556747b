import type { CellInfo } from '../../sim/design/CellTable';
import type { Area } from '../../sim/map/Area';
import { GOAL } from '../../sim/unit/cells';
import { Panel } from '../drawing/Panel';
import { ACCENT, FAINT, GOOD, INFO, TEXT } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';
import type { Scene } from './Scene';

/** A line stays lit this long after it fires, so that an `if` can be seen at full speed. */
const AFTERGLOW_TICKS = 10;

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
  const drawCell = (cell: CellInfo) => {
    const isWatched = inspector.isWatching(unit, cell);
    if (panel.row >= box.y && panel.rowsLeft > 0)
      frame.onClick(panel.nextRow, () => inspector.setWatch(unit, isWatched ? undefined : cell));
    panel.line(`${isWatched ? '▸ ' : ''}${cell.name}`, isWatched ? ACCENT : TEXT, details.textOf(cell.index), INFO);
    if (cell.index === GOAL) panel.line(`  ${inspector.goalWriterOf(unit)}`, FAINT);
  };
  const cells = inspector.cellsOf(unit);
  const lines = inspector.linesOf(unit);
  panel.paragraph(details.status, INFO);
  cells.filter(({ scope }) => scope !== 'internal').forEach(drawCell);
  if (lines.length > 0) panel.heading('Logic: ● fired, ○ fired earlier');
  for (const { number, text, ticksSinceFired: since } of lines) {
    const ink = since === undefined ? FAINT : since <= AFTERGLOW_TICKS ? GOOD : TEXT;
    panel.paragraph(text, ink, `${since === undefined ? ' ' : since === 0 ? '●' : '○'}${number} `);
  }
  const ofModules = cells.filter(({ scope }) => scope === 'internal');
  if (ofModules.length > 0) panel.heading('Modules');
  ofModules.forEach(drawCell);

  const { keys } = controls;
  if (panel.rowsLeft < 0 || inspector.scroll > 0)
    frame.text(
      box.x + box.width - 6,
      box.y + box.height - 1,
      ` ${keys.nameOf('scrollUp')} ${keys.nameOf('scrollDown')} `,
      ACCENT,
    );
  inspector.scroll = Math.max(0, inspector.scroll - Math.max(0, panel.rowsLeft - 1));
}
