import { AIR } from '../../sim/map/Layer';
import type { SeenUnit } from '../../view/SeenUnit';
import type { Canvas } from '../drawing/Canvas';
import { drawShape, faceOf } from '../drawing/drawShape';
import { BLACK, BRIGHT, GOLD, healthColour, INFO } from '../drawing/theme';
import { colour } from '../terminal/Colour';
import type { Scene } from './Scene';

const SELECTED = colour(0x5ff0ff, 51, 'brightCyan', 'inverse');
const FLASH = colour(0xfff3d6, 230, 'brightWhite', 'inverse');
const SCORCHED = colour(0x2a1512, 52, 'black');
const ON_SELECTED = colour(0x001a20, 16, 'black', 'bold');
const HEALTH_BLOCKS = '▁▂▃▄▅▆▇';

export function drawUnits(canvas: Canvas, scene: Scene): void {
  const { view, data, sides } = scene;
  for (const seen of view.rememberedBuildings())
    drawShape(canvas, seen.design, seen, sides[seen.player].unit, sides[seen.player].ghost);
  for (const { design, area } of view.economy.plannedSites()) drawShape(canvas, design, area, INFO);
  const selected = new Set(data.selection);
  for (const unit of view.unitsIn(data.shown).toSorted((a, b) => a.layer - b.layer)) {
    if (!unit.isFinished) drawSite(canvas, scene, unit, selected.has(unit));
    else if (unit.width * unit.height > 1) drawLarge(canvas, scene, unit, selected.has(unit));
    else drawSmall(canvas, scene, unit, selected.has(unit));
  }
}

/** The glyph, and beside it the most pressing of health, cargo and wings. */
function drawSmall(canvas: Canvas, { sides, effects, view }: Scene, unit: SeenUnit, isSelected: boolean): void {
  const { x, y, design, hp } = unit;
  const side = sides[unit.player];
  const isFlashing = effects.isFlashing(unit);
  const isHidden = view.isConcealed(unit);
  const paper = isFlashing ? FLASH : isSelected ? SELECTED : design.isMobile && !isHidden ? side.unit : side.building;
  const isPale = isFlashing || isSelected;
  const face = faceOf(design, 0, 0);
  canvas.cell(x, y, face, isPale ? ON_SELECTED : BRIGHT, paper);

  if (hp < design.hp) {
    const share = hp / design.hp;
    canvas.mark(x, y, 1, HEALTH_BLOCKS[Math.floor(share * HEALTH_BLOCKS.length)], isPale ? ON_SELECTED : side.light);
  } else if (face.endsWith(' ')) {
    if (view.detailsOf(unit)?.isLaden) canvas.mark(x, y, 1, '◆', isPale ? ON_SELECTED : GOLD);
    else if (unit.layer === AIR) canvas.mark(x, y, 1, '^', isPale ? ON_SELECTED : side.light);
    else if (isSelected) canvas.mark(x, y, 1, canvas.frame.hasHalfBlocks ? ' ' : '*', ON_SELECTED);
  }
}

/** Its bottom row is its health bar, which burns down from the right. */
function drawLarge(canvas: Canvas, { sides, effects }: Scene, unit: SeenUnit, isSelected: boolean): void {
  const { design } = unit;
  const side = sides[unit.player];
  const paper = isSelected ? SELECTED : design.isMobile ? side.unit : side.building;
  const ink = isSelected ? ON_SELECTED : effects.isFlashing(unit) || design.isMobile ? BRIGHT : side.light;
  drawShape(canvas, design, unit, ink, paper);
  const columns = 2 * unit.width;
  const bottom = unit.y + unit.height - 1;
  for (let column = Math.floor((columns * unit.hp) / design.hp + 0.5); column < columns; column++)
    canvas.mark(unit.x, bottom, column, '▒', healthColour(unit.hp / design.hp), SCORCHED);
}

function drawSite(canvas: Canvas, { sides }: Scene, site: SeenUnit, isSelected: boolean): void {
  const side = sides[site.player];
  const done = 1 - site.workLeft / Math.max(1, site.design.cost);
  canvas.eachCell(site, (x, y) => {
    const isRaised = site.y + site.height - y <= done * site.height;
    if (isRaised) canvas.cell(x, y, faceOf(site.design, x - site.x, y - site.y), side.light, side.building);
    else canvas.cell(x, y, '░░', isSelected ? SELECTED : side.light, side.ghost);
  });
  const label = site.width > 1 ? `${Math.floor(100 * done)}%` : String(Math.floor(100 * done));
  [...label].forEach((character, column) => {
    canvas.mark(site.x, site.y, column, character, isSelected ? BLACK : BRIGHT, isSelected ? SELECTED : side.building);
  });
}
