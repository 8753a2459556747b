import { type MapDefinition, pointsIn } from '../../content/maps/MapDefinition';
import { pointName } from '../../modules/economy/ControlPoints';
import { type Area, cellArea } from '../../sim/map/Area';
import type { Terrain } from '../../sim/map/Terrain';
import { drawPointLetter } from '../drawing/drawPoint';
import { PixelMap } from '../drawing/PixelMap';
import { TERRAIN_LOOKS } from '../drawing/terrainLooks';
import { BLACK, BRIGHT, NIGHT, QUIET_CAP, type SideColours } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';

/** A whole map with its starts and placed units. `sides` has no entry for a seat that is closed. */
export function drawPreview(
  frame: Frame,
  room: Area,
  map: Pick<MapDefinition, 'rows' | 'starts' | 'units'>,
  terrain: readonly Terrain[],
  sides: readonly (SideColours | undefined)[],
): PixelMap {
  const pixels = new PixelMap(room, { width: map.rows[0].length, height: map.rows.length });
  const looks = new Map(terrain.map(({ symbol, name }) => [symbol, TERRAIN_LOOKS[name]]));
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < pixels.width; x++) {
      const [column, row] = pixels.cellOf(x, y);
      const symbol = map.rows[row][column];
      const look = looks.get(symbol) ?? looks.get(terrain[0].symbol);
      if (look) pixels.set(x, y, look.lit.pixel, look.mark, symbol === terrain[0].symbol ? 0 : 1);
    }
  for (const { player, at } of map.units) {
    const side = sides[player];
    if (side) for (const [x, y] of at) pixels.set(pixels.pixelX(x), pixels.pixelY(y), side.dot, String(player), 2);
  }
  pixels.draw(frame, NIGHT);
  pointsIn(map.rows, terrain).forEach(([x, y], index) => {
    drawPointLetter(pixels, frame, { ...cellArea(x, y), name: pointName(index) });
  });
  for (const { player, at } of map.starts) {
    const side = sides[player];
    const [x, y] = [pixels.box.x + pixels.pixelX(at[0]), pixels.box.y + (pixels.pixelY(at[1]) >> 1)];
    frame.text(x - 1, y, ` ${player} `, side ? BRIGHT : BLACK, side?.unit ?? QUIET_CAP);
  }
  return pixels;
}
