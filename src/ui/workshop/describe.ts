import type { Problem } from '../../content/checking/Problem';
import type { LoadedModule } from '../../content/designs/checkModule';
import { flatten } from '../../modules/logic/lines';
import type { Design } from '../../sim/design/Design';
import type { PackDefinition } from '../../sim/design/definitions';
import { drawFigures, shortNumber } from '../drawing/drawFigures';
import { drawLogic } from '../drawing/drawLogic';
import type { Panel } from '../drawing/Panel';
import { cut, signed } from '../drawing/text';
import { ACCENT, BAD, BRIGHT, FAINT, GOLD, GOOD, INFO, SIDES, TEXT, WARNING } from '../drawing/theme';
import type { Searchable } from '../menus/searched';

function drawPortrait(panel: Panel, { definition, isMobile }: Design): void {
  for (const row of definition.shape.slice(0, Math.max(0, Math.min(4, panel.rowsLeft))))
    panel.frame.text(panel.box.x, panel.row++, row, BRIGHT, isMobile ? SIDES[0].unit : SIDES[0].building);
}

/** Price, speed and the three budgets, with how price and speed differ from `before`. */
export function drawBudgets(panel: Panel, design: Design, before = design): void {
  const { cost, speed, mass, body, power, slots, tier } = design;
  const change = (now: number, then: number) =>
    now === then ? '' : `(${now > then ? '+' : ''}${shortNumber(now - then)}) `;
  const budget = (label: string, used: number, total: number, overInk = BAD) =>
    panel.gauge(
      label,
      `${shortNumber(used)}/${shortNumber(total)}`,
      Math.min(1, used / total),
      used > total ? overInk : GOOD,
    );
  panel.line(`price, tier ${tier}`, TEXT, `${change(cost, before.cost)}◆${cost}`, GOLD);
  panel.line(
    'speed',
    TEXT,
    design.isMobile ? `${change(speed / 1000, before.speed / 1000)}${shortNumber(speed / 1000)}` : 'a building',
    INFO,
  );
  if (design.isMobile) budget('mass', mass, body.thrust, WARNING);
  budget('power', power.drawn, power.supplied);
  budget('slots', slots.used, slots.total);
}

export function describeDesign(panel: Panel, design: Design): void {
  panel.heading(`${design.name} · ${design.hp} hp`);
  drawPortrait(panel, design);
  panel.paragraph(design.definition.description);
  panel.gap();
  drawBudgets(panel, design);
  drawFigures(panel, design);
  panel.gap();
  for (const { module, inline } of design.definition.parts)
    if (inline) drawLogic(panel, flatten(module.figures.logic as unknown[]));
    else panel.line(module.name, TEXT, module.kind, FAINT);
}

export function describeModule(panel: Panel, { definition, kind }: LoadedModule): void {
  const { name, description, cost, mass, power, tier, ports, figures } = definition;
  const { logic = [], ...rest } = figures;
  panel.heading(`${name} · ${kind.name}`);
  panel.paragraph(description || kind.summary);
  panel.gap();
  panel.line(
    `◆${cost}, mass ${mass}, power ${signed(power)}, tier ${tier}${kind.takesNoSlot ? ', no slot' : ''}`,
    GOLD,
  );
  panel.paragraph(
    Object.entries(rest)
      .flatMap(([field, value]) => (value ? `${field} ${value}` : []))
      .join(', '),
    INFO,
  );
  drawLogic(panel, flatten(logic as unknown[]));
  const names = Object.keys({ ...kind.ports, ...ports });
  if (names.length > 0) panel.heading('Ports');
  for (const port of names)
    panel.paragraph(kind.ports?.[port]?.description ?? `by default ${ports[port]}`, FAINT, `${port}: `);
}

/** What comes of a design in the designer, and how it differs from the `original`. */
export function drawResult(
  panel: Panel,
  design: Design | undefined,
  original: Design | undefined,
  problems: readonly Problem[],
): void {
  if (design) {
    drawPortrait(panel, design);
    drawBudgets(panel, design, original);
  }
  panel.heading(problems.length === 0 ? 'Ready to build' : 'Problems', problems.length === 0 ? GOOD : ACCENT);
  for (const { message, isWarning, line } of problems)
    panel.paragraph(design || isWarning ? message : `line ${line}: ${message}`, isWarning ? WARNING : BAD, '▸ ');
  if (!design) return;
  if (design.isMobile && design.mass > design.body.thrust) panel.paragraph('The extra mass slows it.', WARNING);
  panel.line(`${design.hp} hp`, FAINT);
  drawFigures(panel, design);
  if (design.namedCells.length > 0) panel.heading('Cells of its logic', FAINT);
  for (const { name, index } of design.namedCells) panel.line(name, INFO, design.typeOf(index), FAINT);
}

/** The words besides its name by which a list finds a design. */
export const tagsOf = ({ id, tier, definition }: Design): string =>
  [id, `tier${tier}`, ...definition.parts.map(({ module }) => module.name)].join(' ');

export const searchableOf = (design: Design): Searchable => ({
  label: design.name,
  tags: tagsOf(design),
  hint: design.definition.description,
});

export function describePack(panel: Panel, { name, description, opening, units }: PackDefinition): void {
  panel.heading(name);
  panel.paragraph(description);
  panel.gap();
  const counts = [...new Set(opening)].map((id) => `${opening.filter((other) => other === id).length} ${id}`);
  panel.paragraph(counts.join(', '), INFO, 'Opens with ');
  panel.gap();
  for (const { id, parts } of units)
    panel.paragraph(
      parts.flatMap(({ module, inline }) => (inline ? [] : module.name)).join(', '),
      FAINT,
      `${cut(id, 16)}: `,
    );
}
