import { DIGITS } from '../../../control/PlayerData';
import { byDesign } from '../../../control/Splitter';
import { Circuit } from '../../../modules/kinds/Circuit';
import { shortName } from '../../../sim/design/CellTable';
import type { Design } from '../../../sim/design/Design';
import type { SeenUnit } from '../../../view/SeenUnit';
import { drawLogic } from '../../drawing/drawLogic';
import { Panel } from '../../drawing/Panel';
import { FAINT, healthColour, INFO } from '../../drawing/theme';
import { type Hovered, isInSight } from '../field/hovered';
import type { Scene } from '../Scene';
import { drawCard } from './drawCard';

export const glyphOf = ({ width, height, definition }: Design) =>
  width * height === 1 ? [...definition.shape[0]][0] : '■';

/** Such as "T3 r2 Factory". */
export function summaryOf(units: readonly SeenUnit[]): string {
  return byDesign(units)
    .map(({ 0: { design }, length }) =>
      design.isMobile && design.width === 1
        ? `${glyphOf(design)}${length}`
        : design.name + (length > 1 ? `×${length}` : ''),
    )
    .join(' ');
}

/** An enemy's card takes about this many rows. */
const CARD_ROWS = 11;

/** The selection, and under it the card of what the cursor is on. An enemy's card leaves the selection what it can spare. */
export function drawSelection(panel: Panel, scene: Scene, hovered: Hovered | undefined): void {
  const { selection } = scene.data;
  const other = hovered && !(selection.length === 1 && selection[0] === hovered) ? hovered : undefined;
  const isPressing = other !== undefined && !scene.view.owns(other);
  const rows = panel.rowsLeft - (isPressing ? CARD_ROWS : 0);
  const top = new Panel(panel.frame, { ...panel.nextRow, height: rows });
  if (selection.length > 0 && isPressing && rows < 3) panel.line(`▸ ${summaryOf(selection)}`, INFO);
  else if (selection.length > 0) {
    if (selection.length > 1) drawGroup(top, scene);
    if (selection.length === 1 || !other) drawCard(top, scene, selection[0]);
    if (!other && selection.every(({ design }) => design === selection[0].design))
      drawLogicAndCells(top, scene, selection[0]);
    panel.row = Math.min(top.row, top.box.y + rows);
  }
  if (other) drawCard(panel, scene, other);
  if (other && isInSight(other)) drawLogicAndCells(panel, scene, other);
}

function drawGroup(panel: Panel, { data }: Scene): void {
  const { selection } = data;
  const group = DIGITS.find(
    (digit) => data.group(digit).length === selection.length && data.holdsAll(data.group(digit)),
  );
  panel.heading(`${group === undefined ? '' : `Group ${group} · `}${selection.length} units`);
  for (const alike of byDesign(selection)) {
    const { design } = alike[0];
    const share = alike.reduce((sum, unit) => sum + unit.hp / unit.design.hp, 0) / alike.length;
    if (panel.rowsLeft > 0)
      panel.frame.onClick(panel.nextRow, () => {
        data.selection = alike;
      });
    panel.gauge(`${glyphOf(design)} ${design.name}`, `×${alike.length}`, share, healthColour(share));
  }
}

function drawLogicAndCells(panel: Panel, { view }: Scene, unit: SeenUnit): void {
  const { design } = unit;
  const details = view.detailsOf(unit);
  const lines = design.modulesOf(Circuit).flatMap(({ lines }) => lines);
  if (!details || lines.length === 0) return;
  panel.gap();
  drawLogic(panel, lines);
  for (const cell of design.namedCells) panel.line(shortName(cell), FAINT, details.textOf(cell.index), INFO);
}
