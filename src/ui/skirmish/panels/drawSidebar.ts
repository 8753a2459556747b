import type { Design } from '../../../sim/design/Design';
import type { Area } from '../../../sim/map/Area';
import type { SeenUnit } from '../../../view/SeenUnit';
import { Panel } from '../../drawing/Panel';
import type { PixelMap } from '../../drawing/PixelMap';
import { FAINT, INFO, PANEL, RULE } from '../../drawing/theme';
import type { Frame } from '../../terminal/Frame';
import type { Hovered } from '../field/hovered';
import type { Scene } from '../Scene';
import { drawBuildList, ROWS_ABOUT_A_DESIGN } from './drawBuildList';
import { drawInspector } from './drawInspector';
import { drawMinimap } from './drawMinimap';
import { drawSelection } from './drawSelection';
import { drawWatcherPanel } from './drawWatcherPanel';

const MOST_FACTORY_ROWS = 5;

/** Returns the minimap, unless something needed its room. */
export function drawSidebar(frame: Frame, box: Area, scene: Scene, hovered: Hovered | undefined): PixelMap | undefined {
  const { view, data } = scene;
  const isInspecting = scene.inspector.isOpen;
  const { prompt } = data;
  frame.fill(box, PANEL);
  for (let y = box.y; y < box.y + box.height; y++) frame.text(box.x, y, '│', RULE);
  const inner = { x: box.x + 2, y: box.y, width: box.width - 3, height: box.height };

  const isCrowded = isInspecting || (box.height < 25 && hovered !== undefined && view.isEnemy(hovered));
  const factories = isCrowded ? [] : view.ableTo('produce').slice(0, box.height < 25 ? 2 : MOST_FACTORY_ROWS);
  const bottomRows = factories.length > 0 ? factories.length + 1 : 0;
  const minimapRows = Math.min(
    Math.floor(box.height / 2.7),
    Math.ceil((inner.width * view.map.height) / view.map.width / 2),
  );
  const wanted = prompt?.type === 'list' ? prompt.list.longestPage + 2 + ROWS_ABOUT_A_DESIGN : 0;
  const hasMinimap = !isInspecting && minimapRows + wanted + bottomRows <= box.height;
  const minimap = hasMinimap ? drawMinimap(frame, { ...inner, height: minimapRows }, scene) : undefined;

  const top = hasMinimap ? minimapRows : 0;
  const panel = new Panel(frame, { ...inner, y: box.y + top, height: box.height - top - bottomRows });
  if (prompt?.type === 'list') drawBuildList(panel, scene, prompt.list);
  else if (isInspecting) drawInspector(frame, panel.box, scene);
  else if (view.player === undefined) drawWatcherPanel(panel, scene, hovered);
  else drawSelection(panel, scene, hovered);
  const bottom = { ...inner, y: box.y + box.height - bottomRows, height: bottomRows };
  if (bottomRows > 0) drawProduction(new Panel(frame, bottom), scene, factories);
  return minimap;
}

function drawProduction(panel: Panel, { view, data }: Scene, factories: readonly SeenUnit[]): void {
  const { ore, tier } = view.economy;
  const waitingFor = (design: Design) =>
    design.tier > tier ? `tier ${design.tier}` : design.cost > ore ? `needs ◆${design.cost - ore}` : 'next';
  const endless = panel.frame.hasHalfBlocks ? '∞' : 'repeat';
  panel.heading('Production');
  for (const unit of factories) {
    const { queue = [], repeats, progress = 0 } = view.detailsOf(unit)?.production ?? {};
    const [making, ...waiting] = queue;
    const note = (waiting.length > 0 ? `+${waiting.length}` : '') + (repeats ? ` ${endless}` : '');
    panel.frame.onClick(panel.nextRow, () => {
      data.selection = [unit];
    });
    if (making) panel.gauge(making.name, note, progress, INFO);
    else panel.line((repeats ?? unit.design).name, FAINT, repeats ? `${waitingFor(repeats)} ${endless}` : 'idle');
  }
}
