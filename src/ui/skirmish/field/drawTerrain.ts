import { SKIRMISH_TERRAIN } from '../../../modes/skirmish/terrain';
import { blend, hasShades } from '../../drawing/blend';
import type { Canvas } from '../../drawing/Canvas';
import { landInk, scatter, TERRAIN_LOOKS, type TerrainLook, UNEXPLORED } from '../../drawing/terrainLooks';
import { NIGHT, RULE } from '../../drawing/theme';
import type { FieldScene } from '../Scene';

const SPACE = 0x20;
const DOT = 0xb7;
const THIN_ORE = ['◆ ', ' ◆', '· ', ' ·'];

export function drawTerrain(canvas: Canvas, scene: FieldScene): void {
  canvas.frame.fill(canvas.box, NIGHT);
  if (canvas.isZoomed) drawZoomedTerrain(canvas, scene);
  else drawTextures(canvas, scene);
}

const LOOKS_BY_SYMBOL = new Map(SKIRMISH_TERRAIN.map(({ symbol, name }) => [symbol, TERRAIN_LOOKS[name]]));
const BLANK = { unexplored: UNEXPLORED, mark: ' ' };

/** Unexplored land, as the map's preview showed it. */
export function unexploredLookAt({ map }: FieldScene, x: number, y: number): Pick<TerrainLook, 'unexplored' | 'mark'> {
  const look = LOOKS_BY_SYMBOL.get(map.rows[y][x]);
  return look && look.unexplored !== UNEXPLORED ? look : BLANK;
}

function drawZoomedTerrain(canvas: Canvas, scene: FieldScene): void {
  const { view } = scene;
  const { map } = view;
  const { frame } = canvas;
  canvas.eachCell({ x: 0, y: 0, width: map.width, height: map.height }, (x, y) => {
    const place = map.place(x, y);
    const terrain = view.knownTerrain(place);
    if (!terrain) {
      const { unexplored, mark } = unexploredLookAt(scene, x, y);
      if (frame.hasHalfBlocks) canvas.tint(x, y, unexplored);
      else if (mark !== ' ') canvas.cell(x, y, mark, RULE);
      return;
    }
    const look = TERRAIN_LOOKS[terrain.name];
    const isLit = view.isVisible(place) && view.seesUnitsAt(place);
    const { paper, ink, pixel } = isLit ? look.lit : look.fogged;
    // Two cells share a character, and bare ground gives way to the other.
    const isTaken = terrain.buildable && frame.codes[canvas.row(y) * frame.width + canvas.column(x)] !== SPACE;
    if (frame.hasHalfBlocks) canvas.tint(x, y, terrain.deposit ? pixel : blend(pixel, paper, 55));
    else if (!isTaken) {
      const openMark = isLit && canvas.column(x) % 4 === 0 && canvas.row(y) % 2 === 0 ? '·' : ' ';
      canvas.cell(x, y, terrain.buildable ? openMark : look.mark, landInk(frame, terrain, ink), paper);
    }
  });
}

function drawTextures(canvas: Canvas, { view }: FieldScene): void {
  const { frame, shown } = canvas;
  const { map } = view;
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
    const isLit = view.isVisible(place) && view.seesUnitsAt(place);
    const { paper, ink } = isLit ? look.lit : look.fogged;
    if (terrain.name === 'ground' && !hasShades(frame)) {
      // Only an even grid of faint dots shows what is in sight, since specks would be taken for shots.
      frame.put(column, row, isLit && x % 2 === 0 && y % 2 === 0 ? DOT : SPACE, RULE, paper);
      frame.put(column + 1, row, SPACE, RULE, paper);
      return;
    }
    const isThin = terrain.deposit !== undefined && (view.cell(place)?.deposit ?? Infinity) < terrain.deposit / 2;
    const textures = isThin ? THIN_ORE : look.textures;
    const texture = textures[scatter(x, y) % textures.length];
    // In ASCII a shaded cliff would look like a range's outline.
    const text = frame.hasHalfBlocks ? texture : texture.replaceAll('▒', '#');
    frame.put(column, row, text.charCodeAt(0), landInk(frame, terrain, ink), paper);
    frame.put(column + 1, row, text.charCodeAt(1), landInk(frame, terrain, ink), paper);
  });
}
