import type { PlayerData } from '../../../control/PlayerData';
import type { Area } from '../../../sim/map/Area';
import { PixelMap } from '../../drawing/PixelMap';
import { landInk, TERRAIN_LOOKS } from '../../drawing/terrainLooks';
import { ACCENT, BRIGHT, PANEL, RULE } from '../../drawing/theme';
import { colour } from '../../terminal/Colour';
import type { Frame } from '../../terminal/Frame';
import { drawPointLetters } from '../field/drawPoints';
import { unexploredLookAt } from '../field/drawTerrain';
import type { Scene } from '../Scene';

const OUTLINE = colour(0xa9b0ba, 249, 'brightWhite');
const BLINK_TICKS = 6;
const RANK = { ground: 0, feature: 1, outline: 2, own: 3, corner: 4, enemy: 5, cursor: 6 };

export function drawMinimap(frame: Frame, room: Area, scene: Scene): PixelMap {
  const { view, data, sides, messages, overview } = scene;
  const { map } = view;
  const pixels = new PixelMap(room, map);
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < pixels.width; x++) {
      const [column, row] = pixels.cellOf(x, y);
      const place = map.place(column, row);
      const terrain = view.knownTerrain(place);
      if (terrain) {
        const { lit, fogged, mark } = TERRAIN_LOOKS[terrain.name];
        const ink = landInk(frame, terrain, (view.isVisible(place) ? lit : fogged).pixel);
        pixels.set(x, y, ink, terrain.buildable ? ' ' : mark, terrain.buildable ? RANK.ground : RANK.feature);
      } else {
        const { unexplored, mark } = unexploredLookAt(scene, column, row);
        pixels.set(x, y, frame.hasHalfBlocks ? unexplored : RULE, mark, mark === ' ' ? RANK.ground : RANK.feature);
      }
    }

  drawViewOutline(pixels, data);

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

/** Units show through its sides, but not through its corners. */
function drawViewOutline(pixels: PixelMap, { shown, prompt, view: { map } }: PlayerData): void {
  if (shown.width >= map.width && shown.height >= map.height) return;
  const ink = prompt?.type === 'minimap' ? ACCENT : OUTLINE;
  const [left, right] = [pixels.pixelX(shown.x), pixels.pixelX(shown.x + shown.width - 1)];
  const [top, bottom] = [pixels.pixelY(shown.y), pixels.pixelY(shown.y + shown.height - 1)];
  for (let x = left; x <= right; x++) for (const y of [top, bottom]) pixels.set(x, y, ink, '-', RANK.outline);
  for (let y = top; y <= bottom; y++) for (const x of [left, right]) pixels.set(x, y, ink, '|', RANK.outline);
  for (const y of [top, bottom]) for (const x of [left, right]) pixels.set(x, y, ink, '+', RANK.corner);
}
