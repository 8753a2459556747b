import { type BuildEntry, type BuildList, STRIP_ROWS } from '../../../control/BuildList';
import { choose, repeat } from '../../../control/prompts';
import type { Design } from '../../../sim/design/Design';
import type { Area } from '../../../sim/map/Area';
import { drawFigures } from '../../drawing/drawFigures';
import { faceOf } from '../../drawing/drawShape';
import { directions } from '../../drawing/keyCaps';
import { Panel } from '../../drawing/Panel';
import { cut } from '../../drawing/text';
import {
  ACCENT,
  BAD,
  BLACK,
  BRIGHT,
  FAINT,
  GOLD,
  HIGHLIGHT,
  KEY_CAP,
  NIGHT,
  QUIET_CAP,
  RULE,
  TEXT,
} from '../../drawing/theme';
import { SEARCH_PROMPT } from '../../menus/searched';
import type { Colour } from '../../terminal/Colour';
import type { Frame } from '../../terminal/Frame';
import type { Scene } from '../Scene';

const TITLES = { units: 'Produce', buildings: 'Build', refits: 'Refit to', anything: 'Place' };
/** Its name, price and figures always get this many. */
export const ROWS_ABOUT_A_DESIGN = 5;
/** With room for a name and a price. */
const NARROWEST_ENTRY = 16;

/** In the sidebar: one page, in two columns if one will not do, and under it the highlighted design. */
export function drawBuildList(panel: Panel, scene: Scene, list: BuildList): void {
  const { current, page, pages } = list;
  const rows = panel.rowsLeft - 1 - ROWS_ABOUT_A_DESIGN;
  const entries = shownEntries(scene, list, rows);
  const columns = entries.length > rows ? 2 : 1;
  const more =
    Math.min(entries.length, rows * columns) < list.entries.filter((entry) => entry.page === page).length ? ' ↓' : '';
  panel.heading(TITLES[list.makes] + (pages > 1 ? `, page ${page + 1}/${pages}` : '') + more);
  scene.search.field?.draw(panel.frame, { ...panel.nextRow, y: panel.row - 1 }, SEARCH_PROMPT);
  if (entries.length === 0) panel.line('Nothing matches', FAINT);
  const height = Math.min(rows, Math.ceil(entries.length / columns));
  drawEntries(panel.frame, { ...panel.nextRow, height }, columns, scene, list, entries);
  panel.row += height;
  if (!current) return;
  panel.heading(current.name);
  panel.line(
    `${current.hp} hp${current.width * current.height === 1 ? `, seen as ${faceOf(current, 0, 0).trim()}` : ''}`,
    TEXT,
    ...priceOf(scene, list, current, true),
  );
  drawFigures(panel, current);
  if (panel.rowsLeft > 2) panel.paragraph(current.definition.description);
}

/** Where there is no sidebar, it takes a few rows under the map and hides none of it. */
export function drawBuildStrip(frame: Frame, box: Area, scene: Scene, list: BuildList): void {
  const { current, entries, highlighted, page } = list;
  if (!current) return;
  const [price] = priceOf(scene, list, current, true);
  frame.fill({ ...box, x: 0, width: frame.width }, NIGHT);
  frame.text(0, box.y, '─'.repeat(frame.width), RULE);
  const place = `${highlighted + 1}/${entries.length} ${directions(scene.controls.keys)}`;
  const rule = ` ${cut(current.name, 11)} ${price} ${current.hp} hp · ${place} `;
  frame.text(box.x, box.y, cut(rule, box.width), ACCENT);
  const onPage = entries.filter((entry) => entry.page === page);
  drawEntries(
    frame,
    { ...box, y: box.y + 1, height: STRIP_ROWS },
    Math.floor(box.width / (NARROWEST_ENTRY + 1)),
    scene,
    list,
    onPage,
  );
  drawFigures(new Panel(frame, { ...box, y: box.y + 1 + STRIP_ROWS, height: box.height - 1 - STRIP_ROWS }), current);
}

/** Tiers that are locked are left out while they would crowd the rest, until the highlight gets to them. */
function shownEntries({ view, search }: Scene, { entries, page, current }: BuildList, rows: number): BuildEntry[] {
  const onPage = entries.filter((entry) => entry.page === page);
  const tier = Math.max(view.economy.tier, current?.tier ?? 0);
  const open = onPage.filter(({ design }) => design.tier <= tier);
  const savesRoom = [rows, 2 * rows].some((room) => onPage.length > room && open.length <= room);
  return savesRoom && !search.field && 2 * open.length > onPage.length ? open : onPage;
}

function priceOf({ view: { economy } }: Scene, list: BuildList, design: Design, isInFull = false): [string, Colour] {
  const price = `◆${list.makes === 'refits' ? list.priceOf(design) : design.cost}`;
  if (design.tier > economy.tier) return [`${isInFull ? `${price} ` : ''}tier ${design.tier}`, FAINT];
  return [price, list.priceOf(design) > economy.ore ? BAD : GOLD];
}

/** Down each column in turn, a boxful at a time. */
function drawEntries(
  frame: Frame,
  box: Area,
  columns: number,
  scene: Scene,
  list: BuildList,
  entries: readonly BuildEntry[],
): void {
  const { controls, view } = scene;
  const boxful = columns * box.height;
  const first = boxful * Math.floor(entries.findIndex(({ design }) => design === list.current) / boxful);
  const width = Math.floor((box.width + 1) / columns) - 1;
  entries.slice(first, first + boxful).forEach((entry, index) => {
    const { design, key } = entry;
    const cell = {
      x: box.x + (width + 1) * Math.floor(index / box.height),
      y: box.y + (index % box.height),
      width,
      height: 1,
    };
    const isLocked = design.tier > view.economy.tier;
    const isCurrent = design === list.current;
    const hasNamesake = list.entries.some((other) => other.design !== design && other.design.name === design.name);
    const [price, priceInk] = priceOf(scene, list, design);
    const cap = controls.keys.shared || !key ? '' : columns > 1 ? key : ` ${key} `;
    const note = width >= NARROWEST_ENTRY + 2 || !cap ? price : price.replace('◆', '').replace('tier ', 't');
    const ink = isCurrent ? BRIGHT : isLocked ? FAINT : TEXT;
    if (isCurrent) frame.fill(cell, HIGHLIGHT);
    new Panel(frame, cell).line(`${cap}${cap && ' '}${hasNamesake ? design.id : design.name}`, ink, note, priceInk);
    frame.text(cell.x, cell.y, cap, BLACK, isLocked ? QUIET_CAP : KEY_CAP);
    const onClick = (isRightButton: boolean) => {
      list.highlighted = list.entries.indexOf(entry);
      (isRightButton && list.makes === 'units' ? repeat : choose)(controls, list);
    };
    frame.onRow(cell, onClick, (by) => list.step(by));
  });
}
