import { hasWeapon } from '../../../modules/roles';
import type { Design } from '../../../sim/design/Design';
import type { OwnedDesign } from '../../../view/LedgerView';
import type { SeenUnit } from '../../../view/SeenUnit';
import type { Canvas } from '../../drawing/Canvas';
import { drawFigures, figuresOf, withCounts } from '../../drawing/drawFigures';
import { Panel } from '../../drawing/Panel';
import { grouped, wrap } from '../../drawing/text';
import { FAINT, GOOD, healthColour, INFO, PANEL, TEXT, WARNING } from '../../drawing/theme';
import { CONDITION_MARKS, conditionsOf } from '../field/conditionMarks';
import { type Hovered, isInSight } from '../field/hovered';
import type { Scene } from '../Scene';

const MOST_COUNTERS = 6;

export function titleOf({ view }: Scene, { player, design }: OwnedDesign): string {
  if (view.owns({ player })) return design.name;
  const isOnlyEnemy = view.isEnemy({ player }) && view.players.length === 2;
  return `${isOnlyEnemy ? 'Enemy' : `P${player}${view.isEnemy({ player }) ? ' enemy' : ''}`} ${design.name}`;
}

/** Only a friend's orders and states are shown; of an enemy, what anyone could see. */
export function drawCard(panel: Panel, scene: Scene, unit: Hovered): void {
  const { view, sides } = scene;
  const { design } = unit;
  panel.heading(titleOf(scene, unit), view.owns(unit) ? undefined : sides[unit.player].light);
  if (isInSight(unit)) drawState(panel, scene, unit);
  else panel.line('remembered', FAINT, `?/${design.hp} hp`);
  drawDesign(panel, scene, unit);
}

function drawState(panel: Panel, { view }: Scene, unit: SeenUnit): void {
  const share = unit.hp / unit.design.hp;
  const details = view.detailsOf(unit);
  panel.gauge('hp', `${unit.hp}/${unit.design.hp}`, share, healthColour(share));
  for (const { charge, capacity } of view.shieldsOf(unit))
    panel.gauge('shield', String(charge), charge / capacity, INFO);
  panel.paragraph(
    conditionsOf(unit)
      .map((name) => `${name} ${CONDITION_MARKS[name][0]}`)
      .join(', '),
    WARNING,
  );
  if (!details) return;
  panel.paragraph(details.status, INFO);
  for (const { circuit, state } of details.states) panel.line(`${circuit} state`.trim(), FAINT, state, INFO);
  const queue = details.production?.queue.slice(1) ?? [];
  if (queue.length > 0) panel.paragraph(queue.map(({ name }) => name).join(', '), TEXT, 'next: ');
}

/** Anything beats an unarmed building. */
const needsCounters = ({ view }: Scene, owned: OwnedDesign) =>
  view.isEnemy(owned) && (owned.design.isMobile || hasWeapon(owned.design));

function partsOf({ definition, cost }: Design): string {
  const modules = definition.parts.flatMap(({ module, inline }) => (inline ? [] : module.name));
  return `◆${grouped(cost)}: ${withCounts(modules).join(', ') || 'no modules'}`;
}

/** Its figures and modules, and for an enemy's, what beats it. That keeps its rows when not all of it fits. */
export function drawDesign(panel: Panel, scene: Scene, owned: OwnedDesign): void {
  const { design } = owned;
  const hasCounters = needsCounters(scene, owned);
  const reserved = hasCounters ? Math.min(2, panel.rowsLeft) : 0;
  const facts = new Panel(panel.frame, { ...panel.nextRow, height: panel.rowsLeft - reserved });
  drawFigures(facts, design);
  facts.paragraph(partsOf(design), TEXT);
  panel.row = Math.min(facts.row, facts.box.y + facts.box.height);
  if (hasCounters) drawCounters(panel, scene, design);
}

function drawCounters(panel: Panel, { counters, view }: Scene, enemy: Design): void {
  const { winners, tried, all, hasFailed } = counters.against(enemy.base ?? enemy);
  const nameOf = ({ name, tier, isMobile }: Design) =>
    `${isMobile ? '' : '■ '}${name}${tier > view.economy.tier ? ` (T${tier})` : ''}`;
  const none = hasFailed ? 'its bouts failed' : tried < all ? 'still testing' : 'nothing that you have';
  if (panel.rowsLeft < 3) {
    const text = `Beaten by: ${winners.map(({ design }) => nameOf(design)).join(', ') || none}`;
    const [first, ...rest] = panel.rowsLeft > 1 ? wrap(text, panel.box.width) : [text];
    for (const line of [first, rest.join(' ')]) panel.line(line, GOOD);
    return;
  }
  panel.heading(`Beaten by${tried < all && winners.length > 0 ? ' (testing)' : ''}`, GOOD);
  if (winners.length === 0) panel.line(none, FAINT);
  for (const { design, margin } of winners.slice(0, MOST_COUNTERS))
    panel.gauge(nameOf(design), `${Math.round(100 * margin)}%`, margin, design.tier > view.economy.tier ? FAINT : GOOD);
}

/** For a view with no sidebar: a row for each thing, over the map, at whichever end the cursor is not. */
export function drawFloatingCard(canvas: Canvas, scene: Scene, unit: Hovered): void {
  const { frame, box } = canvas;
  const { view, sides } = scene;
  const { design } = unit;
  const status = isInSight(unit) ? view.detailsOf(unit)?.status : undefined;
  const [body, ...guns] = figuresOf(design);
  const lines = [status ?? body, ...guns.slice(0, 1), ...(status ? [] : [partsOf(design)])];
  const height = 1 + lines.length + Number(needsCounters(scene, unit));
  const isBelow = canvas.row(scene.data.cursor.y) < box.y + box.height - height;
  const area = { ...box, y: isBelow ? box.y + box.height - height : box.y, height };
  const panel = new Panel(frame, { ...area, x: area.x + 1, width: area.width - 2 });
  frame.fill(area, PANEL);
  panel.line(
    titleOf(scene, unit),
    sides[unit.player].light,
    isInSight(unit) ? `${unit.hp}/${design.hp}` : 'remembered',
    TEXT,
  );
  for (const line of lines) panel.line(line, FAINT);
  if (needsCounters(scene, unit)) drawCounters(panel, scene, design);
}
