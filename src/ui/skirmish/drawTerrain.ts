import { Wreck } from '../../modules/economy/Wreck';
import type { PlayerView } from '../../view/PlayerView';
import type { Canvas } from '../drawing/Canvas';
import { scatter, TERRAIN_LOOKS, UNEXPLORED } from '../drawing/terrainLooks';
import { NIGHT, RULE } from '../drawing/theme';
import { colour } from '../terminal/Colour';

const WRECK_INK = colour(0xa08468, 137, 'yellow');
const SPACE = 0x20;
const DOT = 0xb7;
const THIN_ORE = ['◆ ', ' ◆', '· ', ' ·'];

export function drawTerrain(canvas: Canvas, view: PlayerView): void {
  const { frame, shown } = canvas;
  const { map } = view;
  frame.fill(canvas.box, NIGHT);
  canvas.eachCell({ x: 0, y: 0, width: map.width, height: map.height }, (x, y) => {
    const place = map.place(x, y);
    const terrain = view.knownTerrain(place);
    const column = canvas.box.x + 2 * (x - shown.x);
    const row = canvas.box.y + y - shown.y;
    if (!terrain) {
      // A sparse grid, so that the view can be seen to move over the dark.
      frame.put(column, row, x % 4 === 0 && y % 4 === 0 ? DOT : SPACE, RULE, UNEXPLORED);
      frame.put(column + 1, row, SPACE, RULE, UNEXPLORED);
      return;
    }
    const look = TERRAIN_LOOKS[terrain.name];
    const cell = view.cell(place);
    const { paper, ink } = cell ? look.lit : look.fogged;
    const isThin = cell && terrain.deposit !== undefined && cell.deposit < terrain.deposit / 2;
    const textures = isThin ? THIN_ORE : look.textures;
    const texture = textures[scatter(x, y) % textures.length];
    frame.put(column, row, texture.charCodeAt(0), ink, paper);
    frame.put(column + 1, row, texture.charCodeAt(1), ink, paper);
    if (cell?.actions.some((action) => action instanceof Wreck)) canvas.cell(x, y, '%;', WRECK_INK);
  });
}
