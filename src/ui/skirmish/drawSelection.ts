import { DIGITS } from '../../control/PlayerData';
import { Circuit } from '../../modules/kinds/Circuit';
import { shortName } from '../../sim/design/CellTable';
import type { Design } from '../../sim/design/Design';
import type { SeenUnit } from '../../view/SeenUnit';
import { drawFigures } from '../drawing/drawFigures';
import { drawLogic } from '../drawing/drawLogic';
import type { Panel } from '../drawing/Panel';
import { FAINT, healthColour, INFO, TEXT } from '../drawing/theme';
import type { Scene } from './Scene';

const glyphOf = ({ width, height, definition }: Design) => (width * height === 1 ? [...definition.shape[0]][0] : '■');

function byDesign(units: readonly SeenUnit[]): SeenUnit[][] {
  const groups = new Map<string, SeenUnit[]>();
  for (const unit of units) {
    const alike = groups.get(unit.design.id);
    if (alike) alike.push(unit);
    else groups.set(unit.design.id, [unit]);
  }
  return [...groups.values()];
}

/** Such as "T3 r2 Factory". */
export function summaryOf(units: readonly SeenUnit[]): string {
  return byDesign(units)
    .map(([{ design }, ...rest]) =>
      design.isMobile && design.width === 1
        ? `${glyphOf(design)}${rest.length + 1}`
        : design.name + (rest.length > 0 ? `×${rest.length + 1}` : ''),
    )
    .join(' ');
}

export function drawSelection(panel: Panel, scene: Scene): void {
  const { data, controls } = scene;
  const { selection } = data;
  if (selection.length > 1) {
    const selected = new Set(selection);
    const group = DIGITS.find(
      (digit) => data.group(digit).length === selection.length && data.group(digit).every((unit) => selected.has(unit)),
    );
    panel.heading(`${group === undefined ? '' : `Group ${group} · `}${selection.length} units`);
    for (const alike of byDesign(selection)) {
      const { design } = alike[0];
      const share = alike.reduce((sum, unit) => sum + unit.hp / unit.design.hp, 0) / alike.length;
      const row = panel.nextRow;
      if (panel.rowsLeft > 0)
        panel.frame.onClick(row, () => {
          data.selection = alike;
        });
      panel.gauge(`${glyphOf(design)} ${design.name}`, `×${alike.length}`, share, healthColour(share));
    }
  }
  const unit = selection[0] ?? controls.selector.candidate;
  if (unit) drawUnit(panel, scene, unit);
}

/** Only a friend's thoughts are shown; of an enemy, what anyone could see. */
function drawUnit(panel: Panel, { view, data, sides }: Scene, unit: SeenUnit): void {
  const { design } = unit;
  const details = view.detailsOf(unit);
  panel.heading(
    !data.view.isEnemy(unit) ? design.name : `Enemy ${design.name}`,
    data.view.owns(unit) ? undefined : sides[unit.player].light,
  );
  panel.gauge('hp', `${unit.hp}/${design.hp}`, unit.hp / design.hp, healthColour(unit.hp / design.hp));
  for (const { charge, capacity } of view.shieldsOf(unit))
    panel.gauge('shield', String(charge), charge / capacity, INFO);
  if (details) panel.paragraph(details.status, INFO);
  for (const { circuit, state } of details?.states ?? []) panel.line(`${circuit} state`.trim(), FAINT, state, INFO);
  const queue = details?.production?.queue.slice(1) ?? [];
  if (queue.length > 0) panel.paragraph(queue.map(({ name }) => name).join(', '), TEXT, 'next: ');
  drawFigures(panel, design);
  if (!details) return;

  const lines = design.modulesOf(Circuit).flatMap(({ lines }) => lines);
  if (lines.length === 0) return;
  panel.gap();
  drawLogic(panel, lines);
  for (const cell of design.namedCells) panel.line(shortName(cell), FAINT, details.textOf(cell.index), INFO);
}
