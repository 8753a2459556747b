import { HERO } from '../../content/maps/Mission';
import { DIGITS } from '../../control/PlayerData';
import { type Area, cellArea } from '../../sim/map/Area';
import { GOAL } from '../../sim/unit/cells';
import { Canvas } from '../drawing/Canvas';
import { drawFigures } from '../drawing/drawFigures';
import type { Panel } from '../drawing/Panel';
import { ACCENT, BAD, BAR, BLACK, BRIGHT, FAINT, GOOD, INFO, KEY_CAP, TEXT } from '../drawing/theme';
import { drawBattlefield } from '../skirmish/field/drawBattlefield';
import { drawFlag } from '../skirmish/field/drawFlag';
import { drawQueryResults } from '../skirmish/field/drawQueryResults';
import type { Frame } from '../terminal/Frame';
import type { CaseViewer } from './CaseViewer';
import type { PuzzleScene } from './PuzzleScene';

/** Each case with its key and how it went, and the clock of the one on show. */
export function drawCaseBar(frame: Frame, row: Area, { editor, viewer, verdict, press }: PuzzleScene): void {
  frame.fill(row, BAR);
  let x = frame.text(row.x, row.y, 'case ', FAINT);
  for (const index of editor.puzzle.cases.keys()) {
    const result = verdict?.cases[index];
    const [mark, ink] = !result ? [' ', TEXT] : result.failure ? ['✗', BAD] : ['✓', GOOD];
    const digit = String(DIGITS[index]);
    frame.onClick({ ...row, x, width: 2 }, () => press(digit));
    const isShown = index === viewer.index;
    x = frame.text(x, row.y, digit + mark, isShown ? BLACK : ink, isShown ? KEY_CAP : undefined) + 1;
  }
  const clock = `${viewer.speed === 1 ? '' : `${viewer.speed}x `}tick ${viewer.ticks}`;
  frame.text(row.x + row.width - clock.length, row.y, clock, viewer.isPlaying ? BRIGHT : FAINT);
}

/** A map that does not fit follows the unit that is looked into. */
export function drawField(frame: Frame, box: Area, viewer: CaseViewer): void {
  const { scene } = viewer;
  const { data, view } = scene;
  data.resizeView(box.width >> 1, box.height);
  const [unit] = data.selection;
  if (unit) data.moveCursor([unit.x, unit.y]);
  const canvas = new Canvas(frame, box, data.shown);
  drawBattlefield(canvas, scene, () => drawFlag(canvas, scene));
  drawQueryResults(canvas, scene);
  frame.onMouse(box, ({ type, x, y }) => {
    const [clicked] = type === 'press' ? view.unitsIn(cellArea(...canvas.pointAt(x, y))) : [];
    if (clicked) viewer.choose(clicked);
  });
}

/** How the case ends, once that is known, and the memory of the unit that is looked into. */
export function drawCasePanel(panel: Panel, viewer: CaseViewer, hasRun: boolean): void {
  const { inspector, view, map } = viewer.scene;
  const { unit } = inspector;
  if (hasRun || viewer.isAtEnd) {
    const { failure, ticks } = viewer.result;
    panel.heading(`Case ${viewer.index + 1} ${failure ? 'fails' : 'passes'} on tick ${ticks}`, failure ? BAD : GOOD);
    if (failure) panel.paragraph(failure, BAD);
  }
  const objective = view.mission?.objective;
  if (objective && !viewer.isAtEnd && (objective.needed > 1 || map.objectives?.[1]))
    panel.line(`▸ ${objective.text}`, BRIGHT, objective.needed > 1 ? `${objective.done}/${objective.needed}` : '');
  panel.heading(unit ? `${unit.design.name} ${unit.x},${unit.y} · ${unit.hp} hp` : 'No unit');
  if (!unit) return void panel.paragraph('Tab chooses a unit to look into.', FAINT);
  if (unit.player !== HERO) {
    panel.paragraph(unit.design.definition.description);
    return void drawFigures(panel, unit.design);
  }
  const details = inspector.detailsOf(unit);
  panel.paragraph(details.status, INFO);
  for (const { circuit, state } of details.states) panel.line(`${circuit} state`.trim(), TEXT, state, ACCENT);
  const cells = inspector.cellsOf(unit).filter(({ scope, index }) => scope !== 'internal' || index === GOAL);
  // Short ones stand two to a row when there are too many.
  const pairs = cells.map(({ name, index }) => [name, details.textOf(index)]);
  if (pairs.length <= panel.rowsLeft) for (const [name, value] of pairs) panel.line(name, TEXT, value, INFO);
  else panel.paragraph(pairs.map(([name, value]) => `${name}=${value.replaceAll(' ', '·')}`).join('  '));
}
