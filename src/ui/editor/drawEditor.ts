import { pointsIn } from '../../content/maps/MapDefinition';
import type { MapDocument } from '../../content/maps/MapDocument';
import type { Viewport } from '../../control/Viewport';
import { pointName } from '../../modules/economy/ControlPoints';
import { cellArea, type Point } from '../../sim/map/Area';
import type { Terrain } from '../../sim/map/Terrain';
import { Canvas } from '../drawing/Canvas';
import { drawBrackets } from '../drawing/drawBrackets';
import { drawPoint } from '../drawing/drawPoint';
import { drawKeyCaps, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { scatter, TERRAIN_LOOKS } from '../drawing/terrainLooks';
import { cut } from '../drawing/text';
import { ACCENT, BRIGHT, FAINT, HIGHLIGHT, INFO, PANEL, SIDES, sidesFor, TEXT } from '../drawing/theme';
import { drawPreview } from '../menus/drawPreview';
import type { EditedFile } from '../menus/EditedFile';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Colour } from '../terminal/Colour';
import type { Mouse } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

const BOTTOM_ROWS = 3;
/** Of the sidebar, besides the preview and the terrains. */
const TOOL_ROWS = 6;

/** All that drawing the editor reads. */
export interface EditorScene extends Pick<Screen, 'onKey'> {
  readonly mapDocument: MapDocument;
  readonly viewport: Viewport;
  readonly file: EditedFile;
  readonly palette: readonly Terrain[];
  readonly terrain: Terrain;
  readonly brush: number;
  readonly isPenDown: boolean;
  readonly note: { text: string; ink: Colour } | undefined;
  onMouse(mouse: Mouse, point: Point): void;
}

export function drawEditor(frame: Frame, editor: EditorScene): void {
  const { mapDocument, viewport, file, note } = editor;
  new MenuDraw(frame).page(`Map editor · ${cut(mapDocument.name, 40)}${file.path ? '' : ' (not saved)'}`, frame.width);
  const cells = (frame.width - (frame.width < 100 ? 24 : 32)) >> 1;
  const box = { x: 0, y: 1, width: 2 * cells, height: frame.height - 1 - BOTTOM_ROWS };
  viewport.resizeView(cells, box.height);
  const canvas = new Canvas(frame, box, viewport.shown);
  drawMap(canvas, editor);
  frame.onMouse(box, (mouse) => editor.onMouse(mouse, canvas.pointAt(mouse.x, mouse.y)));

  frame.fill({ ...box, x: box.width, width: frame.width - box.width }, PANEL);
  drawTools(new Panel(frame, { ...box, x: box.width + 1, width: frame.width - box.width - 2 }), editor);
  if (note) frame.text(1, frame.height - BOTTOM_ROWS, cut(note.text, frame.width - 2), note.ink);
  drawKeyCaps(frame, { x: 1, y: frame.height - 2, width: frame.width - 2, height: 2 }, keyCaps(editor), (key) =>
    editor.onKey(key),
  );
}

function drawMap(canvas: Canvas, { mapDocument, viewport, palette }: EditorScene): void {
  const looks = new Map(palette.map(({ symbol, name }) => [symbol, TERRAIN_LOOKS[name]]));
  canvas.eachCell({ x: 0, y: 0, width: mapDocument.width, height: mapDocument.height }, (x, y) => {
    const symbol = mapDocument.rows[y][x];
    const look = looks.get(symbol);
    if (look) canvas.cell(x, y, look.textures[scatter(x, y) % look.textures.length], look.lit.ink, look.lit.paper);
    else canvas.cell(x, y, `${symbol} `, BRIGHT, SIDES[Number(symbol) - 1].unit);
  });
  pointsIn(mapDocument.rows, palette).forEach(([x, y], index) => {
    drawPoint(canvas, { ...cellArea(x, y), name: pointName(index) });
  });
  for (const [x, y] of mapDocument.imagesOf(viewport.point).slice(1))
    drawBrackets(canvas, { x, y, width: 1, height: 1 }, '()', INFO);
  drawBrackets(canvas, viewport.cursor, '[]', ACCENT);
}

function drawTools(panel: Panel, editor: EditorScene): void {
  const { mapDocument, viewport, palette } = editor;
  const { frame, box } = panel;
  const { starts } = mapDocument;
  const height = Math.min(Math.floor(box.height / 2.6), box.height - palette.length - TOOL_ROWS);
  const map = { rows: mapDocument.rows, starts, units: [] };
  const sides = sidesFor(starts.map(({ player }) => player).sort(), undefined);
  const pixels = drawPreview(frame, { ...box, height }, map, palette, sides);
  frame.onMouse(pixels.box, ({ type, x, y }) => {
    if (type === 'press' || type === 'drag') viewport.centreOn(pixels.cellAt(x, y));
  });
  panel.row += height;

  panel.heading('Terrain');
  for (const terrain of palette) {
    const row = panel.nextRow;
    const { lit, textures } = TERRAIN_LOOKS[terrain.name];
    const isChosen = terrain === editor.terrain;
    if (isChosen) frame.fill(row, HIGHLIGHT);
    panel.line(`   ${isChosen ? '▸' : ' '}${terrain.name}`, isChosen ? BRIGHT : TEXT, terrain.symbol, ACCENT);
    frame.text(row.x, row.y, textures[0], lit.ink, lit.paper);
    frame.onClick(row, () => editor.onKey(terrain.symbol));
  }
  panel.heading(`${mapDocument.width} x ${mapDocument.height}`);
  panel.line('brush', FAINT, `${2 * editor.brush + 1} wide`, INFO);
  panel.line('mirror', FAINT, mapDocument.mirror, INFO);
  panel.line('starts, points', FAINT, `${starts.length}, ${pointsIn(mapDocument.rows, palette).length}`, INFO);
  panel.line('cursor', FAINT, viewport.point.join(','), INFO);
}

function keyCaps({ isPenDown }: EditorScene): KeyCap[] {
  return [
    keyCap(' ', 'paint'),
    keyCap('v', isPenDown ? 'pen up' : 'pen down'),
    keyCap('f', 'fill'),
    keyCap('c', 'cliff'),
    keyCap('TAB', 'terrain'),
    { ...keyCap('>', 'brush'), name: '<>' },
    keyCap('m', 'mirror'),
    { ...keyCap('1', 'start'), name: '1-8' },
    keyCap('u', 'undo'),
    keyCap('s', 'save'),
    keyCap('t', 'play'),
    keyCap('n', 'name'),
    keyCap('r', 'size'),
    keyCap('ESCAPE', 'back'),
  ];
}
