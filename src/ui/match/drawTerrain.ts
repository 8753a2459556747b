import type { PlayerData } from '../../control/PlayerData';
import { Wreck } from '../../modes/skirmish/Wreck';
import { colour } from '../terminal/Colour';
import { scatter, TERRAIN_LOOKS, UNEXPLORED } from '../terrainLooks';
import { NIGHT, RULE } from '../theme';
import type { Canvas } from './Canvas';

const WRECK_INK = colour(0xa08468, 137, 'yellow');
const SPACE = 0x20;
const DOT = 0xb7;
const THIN_ORE = ['◆ ', ' ◆', '· ', ' ·'];

export function drawTerrain(canvas: Canvas, data: PlayerData): void {
  const { frame, view } = canvas;
  const { map } = data.game;
  frame.fill(canvas.box, NIGHT);
  canvas.eachCell({ x: 0, y: 0, width: map.width, height: map.height }, (x, y) => {
    const place = map.place(x, y);
    const terrain = data.knownTerrain(place);
    const column = canvas.box.x + 2 * (x - view.x);
    const row = canvas.box.y + y - view.y;
    if (!terrain) {
      // A sparse grid, so that the view can be seen to move over the dark.
      frame.put(column, row, x % 4 === 0 && y % 4 === 0 ? DOT : SPACE, RULE, UNEXPLORED);
      frame.put(column + 1, row, SPACE, RULE, UNEXPLORED);
      return;
    }
    const look = TERRAIN_LOOKS[terrain.name];
    const isLit = data.isVisible(place);
    const { paper, ink } = isLit ? look.lit : look.fogged;
    const isThin = isLit && terrain.ore !== undefined && map.deposits.ore[place] < terrain.ore / 2;
    const textures = isThin ? THIN_ORE : look.textures;
    const texture = textures[scatter(x, y) % textures.length];
    frame.put(column, row, texture.charCodeAt(0), ink, paper);
    frame.put(column + 1, row, texture.charCodeAt(1), ink, paper);
    if (isLit && map.hasActions(place) && map.cell(x, y).actions.some((action) => action instanceof Wreck))
      canvas.cell(x, y, '%;', WRECK_INK);
  });
}
