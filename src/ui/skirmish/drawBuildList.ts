import type { BuildList } from '../../control/BuildList';
import { choose } from '../../control/prompts';
import { clamp } from '../../sim/measures';
import { drawFigures } from '../drawing/drawFigures';
import type { Panel } from '../drawing/Panel';
import { BAD, BLACK, BRIGHT, FAINT, GOLD, HIGHLIGHT, KEY_CAP, QUIET_CAP, TEXT } from '../drawing/theme';
import type { Scene } from './Scene';

const TITLES = { units: 'Produce', buildings: 'Build', refits: 'Refit to', anything: 'Place' };

export function drawBuildList(panel: Panel, { view, controls }: Scene, list: BuildList): void {
  const { frame } = panel;
  const { ore, tier } = view.economy;
  const { entries, highlighted, current } = list;
  const shown = Math.min(entries.length, panel.rowsLeft - 1);
  const first = clamp(highlighted - (shown >> 1), 0, entries.length - shown);
  const more = shown < entries.length ? ` ${highlighted + 1}/${entries.length}` : '';
  panel.heading(TITLES[list.makes] + more);

  entries.slice(first, first + shown).forEach(({ design, key }, offset) => {
    const row = panel.nextRow;
    const isLocked = design.tier > tier;
    const isCurrent = design === current;
    const hasNamesake = entries.some((other) => other.design !== design && other.design.name === design.name);
    if (isCurrent) frame.fill(row, HIGHLIGHT);
    const price = isLocked ? `tier ${design.tier}` : `◆${list.makes === 'refits' ? list.priceOf(design) : design.cost}`;
    const ink = isCurrent ? BRIGHT : isLocked ? FAINT : TEXT;
    const priceInk = isLocked ? FAINT : list.priceOf(design) > ore ? BAD : GOLD;
    panel.line(`    ${hasNamesake ? design.id : design.name}`, ink, price, priceInk);
    if (key && !controls.keys.sharedDigits) frame.text(row.x, row.y, ` ${key} `, BLACK, isLocked ? QUIET_CAP : KEY_CAP);
    frame.onMouse(row, ({ type }) => {
      if (type === 'wheelUp' || type === 'wheelDown') list.step(type === 'wheelUp' ? -1 : 1);
      if (type !== 'press') return;
      list.highlighted = first + offset;
      choose(controls, list);
    });
  });

  if (!current || panel.rowsLeft < 3) return;
  panel.heading(`${current.name} · ${current.hp} hp`);
  panel.paragraph(current.definition.description);
  drawFigures(panel, current);
}
