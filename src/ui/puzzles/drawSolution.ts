import { errorsAmong } from '../../content/checking/Problem';
import { moduleIn } from '../../content/designs/readPart';
import type { DocumentRow } from '../../content/designs/rows';
import { printable, widthOf } from '../../content/text';
import { AFTERGLOW_TICKS } from '../../control/Inspector';
import { Circuit } from '../../modules/kinds/Circuit';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import { opensState, wrapLine } from '../drawing/drawLogic';
import { Panel } from '../drawing/Panel';
import { cut, wrap } from '../drawing/text';
import { ACCENT, BAD, BRIGHT, FAINT, GOOD, HIGHLIGHT, INFO, TEXT, WARNING } from '../drawing/theme';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { problemsToShow } from '../workshop/designerRows';
import type { PuzzleScene } from './PuzzleScene';

const MOST_NOTE_ROWS = 3;
const LEAD = 5;

/** Wrapping drops the spaces that a line begins with, so they become rules. */
export const outlined = (text: string): string => text.replace(/^ +/gm, ({ length }) => '│ '.repeat(length >> 1));

/** A paragraph that says so if it does not fit. */
export function drawClipped(panel: Panel, text: string, ink: Colour): void {
  const rows = wrap(outlined(text), panel.box.width);
  const fits = rows.length <= panel.rowsLeft;
  for (const row of fits ? rows : rows.slice(0, Math.max(0, panel.rowsLeft - 1))) panel.line(row, ink);
  if (!fits) panel.line('… t shows all of it', FAINT);
}

/** Advice that is meant for a file, as it is followed on this screen. */
const inKeys = (message: string) =>
  message
    .replace(/(nothing writes .*?); choose from.*/, '$1; add a line that does')
    .replace(/wire it with \{ use: (\S+), (\S+): (\S+) \}/, 'press m, and wire the port "$2" of the $1 to $3');

function moduleText({ item }: DocumentRow): string {
  const { use, ...choices } = moduleIn(item.value);
  const wires = Object.entries(choices).map(([port, wire]) => `${port}: ${wire}`);
  return printable(wires.length > 0 ? `${use} (${wires.join(', ')})` : use);
}

interface ShownLine {
  /** Its row in the document. */
  readonly index: number;
  readonly lead: string;
  readonly rows: readonly string[];
  readonly ink: Colour;
  readonly results?: string;
}

/** With the marks of the unit that is looked into, if it is of this design. */
function linesOf({ editor, viewer }: PuzzleScene, width: number): ShownLine[] {
  const { document, pending, firstRow } = editor;
  const { inspector } = viewer.scene;
  const { unit } = inspector;
  const isTraced = unit?.design.id === document.id && !editor.isUnsaved && !errorsAmong(document.problems).length;
  const traced = isTraced ? inspector.linesOf(unit) : [];
  const circuits = unit?.design.parts.map(({ module }) => (module instanceof Circuit ? module.lines.length : 0)) ?? [];
  const linesAt = (row: DocumentRow) => (isTraced && circuits[document.items.indexOf(row.item)]) || 0;
  let number = 0;
  const lines = document.rows.map((row, index): ShownLine => {
    if (!row.isLogic) {
      number += linesAt(row);
      return { index, lead: '', rows: [moduleText(row)], ink: TEXT };
    }
    const { ticksSinceFired: since, queries = [] } = traced[number++] ?? {};
    const [problem] = problemsToShow(document.problemsOf(index), pending !== undefined);
    const isLit = since !== undefined && since <= (viewer.isPlaying ? AFTERGLOW_TICKS : 0);
    return {
      index,
      lead: `${problem ? '!' : isLit ? '●' : ' '}${String(number).padStart(2)}`,
      rows: wrapLine({ ...row, text: printable(row.text) }, width),
      ink: problem ? (problem.isWarning ? WARNING : BAD) : isLit ? GOOD : opensState(row) ? INFO : TEXT,
      results: queries.map(({ result }) => `= ${result}`).join(' '),
    };
  });
  lines.push({ index: lines.length, lead: '', rows: ['+ a line of logic'], ink: ACCENT });
  if (pending) {
    lines.splice(pending.row, Number(pending.isInPlace), { index: -1, lead: '', rows: [pending.label], ink: BRIGHT });
  }
  return lines.slice(firstRow);
}

/** The design in hand, what is wrong with it, and in the rows that are left, `texts`. */
export function drawSolution(frame: Frame, box: Area, scene: PuzzleScene, texts: readonly string[]): void {
  const { editor, note } = scene;
  const { document, puzzle, pending } = editor;
  const panel = new Panel(frame, box);
  const names = puzzle.roles.map(({ id }) => (id === document.id && puzzle.roles.length > 1 ? `[${id}]` : id));
  const modules = document.rows.slice(0, editor.firstRow).map(moduleText);
  panel.heading(`${names.join(' ')}${modules.length > 0 ? ' · ' : ''}${modules.join(', ')}`);

  const problem = pending ? undefined : editor.problem;
  const notes = wrap(printable(inKeys(note || problem?.message || '')), box.width - 2).slice(0, MOST_NOTE_ROWS);
  const rows = linesOf(scene, box.width - LEAD).flatMap((line) =>
    line.rows.map((text, part) => ({ line, text, part })),
  );
  const isCurrent = ({ index }: ShownLine) => index === (pending ? -1 : editor.cursor);
  const room = panel.rowsLeft - notes.length;
  const fired = scene.isFollowing ? rows.findLastIndex(({ line }) => line.ink === GOOD) : -1;
  const current = fired < 0 ? rows.findIndex(({ line }) => isCurrent(line)) : fired;
  const first = clamp(current - (room >> 1), 0, Math.max(0, rows.length - room));
  for (const { line, text, part } of rows.slice(first, first + room)) {
    const { nextRow } = panel;
    if (isCurrent(line)) frame.fill(nextRow, HIGHLIGHT);
    frame.onMouse(nextRow, ({ type }) => {
      if (type === 'press' && isCurrent(line)) scene.press('ENTER');
      else if (type === 'press') editor.focus(line.index);
      else if (type === 'wheelUp' || type === 'wheelDown') scene.press(type === 'wheelUp' ? 'UP' : 'DOWN');
    });
    const lead = part > 0 ? '' : (isCurrent(line) ? '▸' : ' ') + line.lead;
    const spare = box.width - LEAD - widthOf(text) - 2;
    const results = part === line.rows.length - 1 && spare > 4 ? cut(line.results ?? '', spare) : '';
    panel.line(lead.padEnd(LEAD) + text, line.ink, results, INFO);
  }
  if (rows.length > room) {
    const more = ` ${first > 0 ? '↑' : ' '}${first + room < rows.length ? '↓' : ' '} `;
    frame.text(box.x + box.width - more.length, box.y, more, ACCENT);
  }
  const below = new Panel(frame, { x: box.x + 1, y: panel.row, width: box.width - 2, height: panel.rowsLeft });
  for (const row of notes) below.line(row, note ? WARNING : problem?.isWarning ? WARNING : BAD);
  for (const [index, text] of texts.entries()) {
    if (below.rowsLeft > wrap(text, below.box.width).length) below.gap();
    if (text) drawClipped(below, text, index < texts.length - 1 ? BRIGHT : INFO);
  }
}
