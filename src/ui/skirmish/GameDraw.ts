import type { Canvas } from '../drawing/Canvas';
import { NIGHT } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';
import { drawBattlefield } from './field/drawBattlefield';
import { drawBox, drawCursor } from './field/drawCursor';
import { drawFlag } from './field/drawFlag';
import { drawOrders } from './field/drawOrders';
import { drawQueryResults } from './field/drawQueryResults';
import { drawRanges } from './field/drawRanges';
import { type Hovered, hoveredIn, underCursor } from './field/hovered';
import { Pointer } from './field/Pointer';
import { drawBottomBar } from './panels/drawBottomBar';
import { drawFloatingCard } from './panels/drawCard';
import { drawHeadlines } from './panels/drawHeadlines';
import { drawObjective } from './panels/drawObjective';
import { drawScoreRace } from './panels/drawScoreRace';
import { drawSidebar } from './panels/drawSidebar';
import { drawStanding } from './panels/drawStanding';
import { drawTopBar } from './panels/drawTopBar';
import { NARROW, type Scene } from './Scene';

const BOTTOM_ROWS = 4;
/** The log takes one row in this many. */
const LOG_SHARE = 3;

const ROOMY = 100;
/** Two columns of designs with their prices. */
const WIDE_LIST = 36;

const sidebarWidth = (columns: number, isInspecting: boolean) =>
  (columns < ROOMY ? 26 : columns < 160 ? 32 : 44) + (!isInspecting ? 0 : columns < 120 ? 8 : 18);

/** Lays a match out on the screen: the map with its cursor, the sidebar with the minimap, and the bars. */
export class GameDraw {
  private readonly pointer: Pointer;

  constructor(private readonly scene: Scene) {
    this.pointer = new Pointer(scene.controls);
  }

  draw(frame: Frame): void {
    const { scene } = this;
    const { data, zoom, camera, logPanel } = scene;
    const isNarrow = frame.width < NARROW;
    const sidebar = sidebarWidth(frame.width, scene.inspector.isOpen);
    const bottomRows = logPanel.isOpen
      ? Math.floor(frame.height / LOG_SHARE)
      : isNarrow
        ? BOTTOM_ROWS + 2
        : BOTTOM_ROWS;
    const width = (frame.width - (isNarrow ? 0 : sidebar)) & ~1;
    if (isNarrow) frame.fill(frame, NIGHT);
    const top = 1 + (scene.inspector.isOpen ? 0 : drawStanding(frame, 1, scene));
    const body = { x: 0, y: top, width, height: frame.height - top - bottomRows };
    // The build list lies over the edge of the map, so that the view holds still.
    const hasWideList = data.prompt?.type === 'list' && !isNarrow && frame.width < ROOMY && !scene.inspector.isOpen;
    const uncovered = hasWideList ? frame.width - WIDE_LIST : width;
    const raceRows = drawScoreRace(frame, { ...body, width: uncovered }, scene);
    const objectiveRows = raceRows + drawObjective(frame, { ...body, y: body.y + raceRows, width: uncovered }, scene);
    const mapBox = { ...body, y: body.y + objectiveRows, height: body.height - objectiveRows };
    const canvas = zoom.canvasFor(frame, mapBox);
    const hovered = hoveredIn(scene);
    this.drawMap(canvas, hovered);
    frame.onMouse(mapBox, (mouse) =>
      camera.yieldTo(() => this.pointer.onMap(mouse, zoom.pointAt(canvas, mouse.x, mouse.y))),
    );
    if (isNarrow && hovered && !data.prompt && !logPanel.isOpen && underCursor(scene))
      drawFloatingCard(canvas, scene, hovered);
    drawHeadlines(frame, mapBox, scene);

    drawTopBar(frame, scene);
    const x = isNarrow ? frame.width - sidebar : uncovered;
    const isShown = !isNarrow || data.prompt?.type === 'minimap';
    const minimap = isShown && drawSidebar(frame, { ...body, x, width: frame.width - x }, scene, hovered);
    if (minimap)
      frame.onMouse(minimap.box, (mouse) =>
        camera.yieldTo(() => this.pointer.onMinimap(mouse, minimap.cellAt(mouse.x, mouse.y))),
      );
    const bottom = { x: 0, y: frame.height - bottomRows, width: frame.width, height: bottomRows };
    // A replay's timeline takes the last row.
    const logBox = { ...bottom, height: bottomRows - Number(scene.screen.runner.timeline !== undefined) };
    if (logPanel.isOpen) logPanel.draw(frame, logBox, scene.search.field, (key) => scene.screen.onKey(key));
    else drawBottomBar(frame, bottom, scene);
  }

  private drawMap(canvas: Canvas, hovered: Hovered | undefined): void {
    const { scene } = this;
    drawBattlefield(canvas, scene, () => {
      drawBox(canvas, scene);
      drawRanges(canvas, scene, hovered);
      drawOrders(canvas, scene);
      drawFlag(canvas, scene);
    });
    if (!scene.camera.isSteering) drawCursor(canvas, scene);
    if (!canvas.isZoomed) drawQueryResults(canvas, scene);
  }
}
