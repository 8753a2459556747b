import { SCORES } from '../../content/puzzles/puzzleSchema';
import { drawKeyCaps, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut } from '../drawing/text';
import { BAD, BRIGHT, GOOD } from '../drawing/theme';
import { MenuDraw } from '../menus/MenuDraw';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { drawCaseBar, drawCasePanel, drawField } from './drawCase';
import { drawClipped, drawSolution } from './drawSolution';
import type { PuzzleScene } from './PuzzleScene';

const KEY_ROWS = 2;
const FEWEST_LOGIC_ROWS = 9;
const FEWEST_TASK_ROWS = 4;
const SIDE_COLUMNS = 31;
/** From this many columns on, the logic stands beside the case and not above it. */
const WIDE = 110;

export function drawPuzzle(frame: Frame, scene: PuzzleScene): void {
  const { editor, viewer, verdict, caseRunning } = scene;
  const { puzzle } = editor;
  const { map } = viewer.scene.view;
  new MenuDraw(frame).page(cut(`Puzzle · ${puzzle.name}`, frame.width - 44), frame.width);
  const passes = verdict?.cases.filter(({ failure }) => !failure).length;
  const standing = verdict?.passed
    ? SCORES.map((name) => `${name} ${verdict[name]}`).join(', ')
    : verdict && `${passes} of ${puzzle.cases.length} cases pass`;
  const drawStatus = (text: string, ink: Colour) => frame.text(frame.width - text.length - 1, 0, text, ink);
  if (caseRunning !== undefined) drawStatus(`Running case ${caseRunning + 1} of ${puzzle.cases.length}`, BRIGHT);
  else if (standing) drawStatus(standing, verdict?.passed ? GOOD : BAD);

  const rows = frame.height - 1 - KEY_ROWS;
  const isWide = frame.width >= WIDE;
  const width = 2 * Math.min(Math.max(24, map.width), (isWide ? frame.width >> 1 : frame.width - SIDE_COLUMNS) >> 1);
  const height = Math.min(Math.max(11, map.height), rows - 1 - FEWEST_LOGIC_ROWS);
  const field = isWide
    ? { x: frame.width - width - 1, y: 2, width, height }
    : { x: 0, y: 1 + rows - height, width, height };
  const side = isWide
    ? { x: field.x, y: field.y + height, width, height: rows - 1 - height }
    : { x: width + 1, y: field.y - 1, width: frame.width - width - 1, height: height + 1 };
  const logic = isWide
    ? { x: 0, y: 1, width: field.x - 2, height: rows }
    : { x: 0, y: 1, width: frame.width, height: rows - 1 - height };

  drawSolution(frame, logic, scene, isWide ? [puzzle.task, puzzle.lesson] : [puzzle.lesson]);
  drawCaseBar(frame, { ...field, y: field.y - 1, height: 1 }, scene);
  drawField(frame, field, viewer);
  const panel = new Panel(frame, side);
  if (isWide || viewer.ticks > 0 || viewer.isPlaying) drawCasePanel(panel, viewer, verdict !== undefined);
  if (!isWide && panel.rowsLeft >= FEWEST_TASK_ROWS) {
    panel.heading(`Task, in ${viewer.seconds} s`);
    drawClipped(panel, puzzle.task, BRIGHT);
  }
  const keys = { x: 1, y: frame.height - KEY_ROWS, width: frame.width - 1, height: KEY_ROWS };
  drawKeyCaps(frame, keys, keysOf(scene), scene.press);
}

function keysOf({ editor, viewer }: PuzzleScene): KeyCap[] {
  const { roles } = editor.puzzle;
  return [
    keyCap('l', 'add line'),
    ...(editor.document.rows[editor.cursor] ? [keyCap('ENTER', 'edit'), keyCap('x', 'remove')] : []),
    keyCap('m', 'modules'),
    ...(roles.length > 1 ? [keyCap('d', 'design')] : []),
    keyCap('r', 'run all'),
    keyCap(' ', viewer.isPlaying ? 'pause' : 'play'),
    { name: ', .', label: 'step', key: '.' },
    keyCap('h', 'hint'),
    keyCap('t', 'task', true),
    keyCap('?', 'keys', true),
    keyCap('s', 'scores', true),
    { name: '1-0', label: 'case', isQuiet: true },
    keyCap('c', 'cast', true),
    keyCap('w', 'words', true),
    keyCap('ESCAPE', 'back'),
  ];
}
