import type { Area } from '../../sim/map/Area';
import { PixelMap } from '../drawing/PixelMap';
import { TERRAIN_LOOKS } from '../drawing/terrainLooks';
import { ACCENT, BRIGHT, PANEL } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { drawPointLetters } from './drawPoints';
import { chartedAt } from './drawTerrain';
import type { Scene } from './Scene';

const OUTLINE = colour(0xa9b0ba, 249, 'brightWhite');
const BLINK_TICKS = 6;
const RANK = { ground: 0, feature: 1, outline: 2, own: 3, enemy: 4, cursor: 5 };

export function drawMinimap(frame: Frame, room: Area, scene: Scene): PixelMap {
  const { view, data, sides, messages, overview } = scene;
  const { map } = view;
  const pixels = new PixelMap(room, map);
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < pixels.width; x++) {
      const [column, row] = pixels.cellOf(x, y);
      const place = map.place(column, row);
      const terrain = view.knownTerrain(place);
      const look = terrain && TERRAIN_LOOKS[terrain.name];
      if (!look) pixels.set(x, y, chartedAt(scene, column, row), ' ', RANK.ground);
      else
        pixels.set(
          x,
          y,
          (view.isVisible(place) ? look.lit : look.fogged).pixel,
          look.mark,
          terrain.buildable ? RANK.ground : RANK.feature,
        );
    }

  const outline = ({ x, y, width, height }: Area, ink: Colour, rank: number) => {
    const [left, right] = [pixels.pixelX(x), pixels.pixelX(x + width - 1)];
    const [top, bottom] = [pixels.pixelY(y), pixels.pixelY(y + height - 1)];
    for (let column = left; column <= right; column++)
      for (const row of [top, bottom]) pixels.set(column, row, ink, '-', rank);
    for (let row = top; row <= bottom; row++)
      for (const column of [left, right]) pixels.set(column, row, ink, '|', rank);
  };
  outline(data.shown, data.prompt?.type === 'minimap' ? ACCENT : OUTLINE, RANK.outline);

  overview.dotsIn(room).forEach((player, index) => {
    if (player === 0) return;
    const isEnemy = view.isEnemy({ player });
    const mark = view.player === undefined ? String(player) : isEnemy ? 'X' : 'o';
    pixels.set(
      index % pixels.width,
      Math.floor(index / pixels.width),
      sides[player].dot,
      mark,
      isEnemy ? RANK.enemy : RANK.own,
    );
  });

  const ring = Math.ceil(map.width / pixels.width) * 2;
  if (Math.floor(view.ticks / BLINK_TICKS) % 2 === 0)
    for (const { x, y } of messages.recentFights)
      for (const dx of [-ring, ring])
        for (const dy of [-ring, ring])
          pixels.set(pixels.pixelX(x + dx), pixels.pixelY(y + dy), BRIGHT, '!', RANK.cursor);
  if (data.prompt?.type === 'minimap')
    pixels.set(pixels.pixelX(data.cursor.x), pixels.pixelY(data.cursor.y), BRIGHT, '+', RANK.cursor);
  pixels.draw(frame, PANEL);
  drawPointLetters(pixels, frame, scene);
  return pixels;
}
