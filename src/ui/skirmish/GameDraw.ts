import { Canvas } from '../drawing/Canvas';
import { NIGHT } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';
import { drawBottomBar } from './drawBottomBar';
import { drawBox, drawCursor } from './drawCursor';
import { drawEffects } from './drawEffects';
import { drawFlag, drawObjective } from './drawObjective';
import { drawOrders } from './drawOrders';
import { drawQueryResults } from './drawQueryResults';
import { drawSidebar } from './drawSidebar';
import { drawTerrain } from './drawTerrain';
import { drawTopBar } from './drawTopBar';
import { drawUnits } from './drawUnits';
import { Pointer } from './Pointer';
import { NARROW, type Scene } from './Scene';

const BOTTOM_ROWS = 4;

const sidebarWidth = (columns: number, isInspecting: boolean) =>
  (columns < 100 ? 26 : columns < 160 ? 32 : 44) + (!isInspecting ? 0 : columns < 120 ? 8 : 18);

/** Lays a match out on the screen: the map with its cursor, the sidebar with the minimap, and the bars. */
export class GameDraw {
  private readonly pointer: Pointer;

  constructor(private readonly scene: Scene) {
    this.pointer = new Pointer(scene.controls);
  }

  draw(frame: Frame): void {
    const { scene } = this;
    const { data } = scene;
    const isNarrow = frame.width < NARROW;
    const sidebar = sidebarWidth(frame.width, scene.inspector.isOpen);
    const bottomRows = isNarrow ? BOTTOM_ROWS + 2 : BOTTOM_ROWS;
    const cells = (frame.width - (isNarrow ? 0 : sidebar)) >> 1;
    if (isNarrow) frame.fill(frame, NIGHT);
    const body = { x: 0, y: 1, width: 2 * cells, height: frame.height - 1 - bottomRows };
    const objectiveRows = drawObjective(frame, body, scene);
    const mapBox = { ...body, y: body.y + objectiveRows, height: body.height - objectiveRows };
    data.resizeView(cells, mapBox.height);

    const canvas = new Canvas(frame, mapBox, data.shown);
    drawTerrain(canvas, scene.view);
    drawBox(canvas, scene);
    drawOrders(canvas, scene);
    drawFlag(canvas, scene);
    drawUnits(canvas, scene);
    drawEffects(canvas, scene);
    drawCursor(canvas, scene);
    drawQueryResults(canvas, scene);
    frame.onMouse(mapBox, (mouse) => this.pointer.onMap(mouse, canvas.pointAt(mouse.x, mouse.y)));

    drawTopBar(frame, scene);
    const x = isNarrow ? frame.width - sidebar : mapBox.width;
    const isShown = !isNarrow || data.prompt?.type === 'list' || data.prompt?.type === 'minimap';
    const minimap = isShown && drawSidebar(frame, { ...body, x, width: frame.width - x }, scene);
    if (minimap) frame.onMouse(minimap.box, (mouse) => this.pointer.onMinimap(mouse, minimap.cellAt(mouse.x, mouse.y)));
    drawBottomBar(frame, { x: 0, y: frame.height - bottomRows, width: frame.width, height: bottomRows }, scene);
  }
}
