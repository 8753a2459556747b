import { isNarrow } from '../../../content/text';
import { type Area, distanceSquared } from '../../../sim/map/Area';
import { AIR } from '../../../sim/map/Layer';
import { clamp } from '../../../sim/measures';
import type { SeenUnit } from '../../../view/SeenUnit';
import { blend } from '../../drawing/blend';
import { BODY, type Canvas, LETTER } from '../../drawing/Canvas';
import { drawShape, faceOf } from '../../drawing/drawShape';
import { BRIGHT, GOLD, INFO, NIGHT, SIDES } from '../../drawing/theme';
import { ZoomedCanvas } from '../../drawing/ZoomedCanvas';
import { type Colour, colour } from '../../terminal/Colour';
import type { FieldScene } from '../Scene';
import { CONDITION_MARKS, conditionsOf } from './conditionMarks';

const ON_SELECTED = colour(0x001020, 16, 'black', 'bold');
/** With no colour, what is not selected is dim. */
const UNSELECTED = colour(0xffffff, 231, 'brightWhite', 'dim');
const HAS_LETTER = /[\p{L}\d]/u;
const isLetter = (character: string) => character !== ' ' && HAS_LETTER.test(character);
const FIT = 0.6;
const HEALTH_BLOCKS = '▁▂▃▄▅▆▇';
/** With no colour a block would look like a piece of an inverse unit, or a hole in one. */
const PLAIN_HEALTH = '___::##';
/** For a unit that is badly hurt, and one that is half gone: on a side's own colour, and on the pale one of a selected unit. */
const HURT_INKS = [BRIGHT, colour(0xffe14d, 226, 'brightYellow')];
const SELECTED_HURT_INKS = [colour(0xe01818, 160, 'red'), colour(0xd97800, 172, 'yellow')];
const SELECTED_FIT_INK = colour(0x35c060, 35, 'green');
/** Zoomed out further than this, letters would hide how an army is drawn up. */
const MOST_CELLS_A_LETTER = 2;

type Shape = Area & Pick<SeenUnit, 'design'>;

interface UnitStyle {
  readonly ink: Colour;
  readonly paper: Colour;
  readonly isSelected: boolean;
}

export function drawUnits(canvas: Canvas, scene: FieldScene): void {
  const { view, data, sides } = scene;
  for (const { design, area } of view.economy.plannedSites()) drawBody(canvas, { ...area, design }, INFO);
  for (const seen of view.rememberedBuildings())
    if (distanceSquared(seen, data.shown) === 0)
      drawBody(
        canvas,
        seen,
        canvas.isZoomed ? sides[seen.player].light : blend(sides[seen.player].dot, NIGHT, 25),
        canvas.isZoomed ? sides[seen.player].building : sides[seen.player].ghost,
      );
  const { selectedSet } = data;
  // From afar a character stands for several cells, and a building's name comes before its neighbours' letters.
  const units = canvas.isZoomed
    ? data.shownUnits.toSorted((a, b) => Number(a.width > 1) - Number(b.width > 1))
    : data.shownUnits;
  for (const unit of units) {
    const style = styleOf(canvas, scene, unit, selectedSet.has(unit));
    if (canvas.isZoomed) drawBody(canvas, unit, zoomedInk(canvas, unit, style), style.paper);
    else if (!unit.isFinished) drawSite(canvas, scene, unit, style);
    else if (unit.width * unit.height > 1) drawLarge(canvas, scene, unit, style);
    else drawSmall(canvas, scene, unit, style);
  }
}

function styleOf(canvas: Canvas, { sides, effects, view }: FieldScene, unit: SeenUnit, isSelected: boolean): UnitStyle {
  const side = sides[unit.player];
  const { isMobile } = unit.design;
  const isHit = !canvas.isZoomed && effects.isFlashing(unit);
  if (isSelected)
    return { isSelected, ink: ON_SELECTED, paper: isHit ? blend(side.selected, BRIGHT, 50) : side.selected };
  const ink =
    canvas.frame.colours === 'none' && view.owns(unit)
      ? UNSELECTED
      : isMobile || isHit || canvas.isZoomed || canvas.frame.colours === '16'
        ? BRIGHT
        : side.light;
  if (isHit) return { isSelected, ink, paper: isMobile ? side.hit : side.unit };
  return { isSelected, ink, paper: isMobile && !view.isConcealed(unit) ? side.unit : side.building };
}

/** It claims what it covers, so that neither shots nor the cursor hide a letter. */
function drawBody(canvas: Canvas, unit: Shape, ink: Colour, paper?: Colour): void {
  if (canvas instanceof ZoomedCanvas) drawZoomedBody(canvas, unit, ink, paper);
  else drawFaces(canvas, unit, ink, paper);
}

function drawFaces(canvas: Canvas, unit: Shape, ink: Colour, paper?: Colour): void {
  if (unit.width * unit.height === 1) drawFace(canvas, unit.x, unit.y, faceOf(unit.design, 0, 0), true, ink, paper);
  else
    canvas.eachCell(unit, (x, y) =>
      drawFace(canvas, x, y, faceOf(unit.design, x - unit.x, y - unit.y), false, ink, paper),
    );
}

function drawFace(
  canvas: Canvas,
  x: number,
  y: number,
  face: string,
  isGlyph: boolean,
  ink: Colour,
  paper?: Colour,
): void {
  if (!canvas.shows(x, y)) return;
  canvas.cell(x, y, face, ink, paper);
  canvas.claim(canvas.column(x), canvas.row(y), isGlyph || isLetter(face[0]) ? LETTER : BODY);
  canvas.claim(canvas.column(x) + 1, canvas.row(y), isLetter(face[1]) ? LETTER : BODY);
}

/** A small unit is its letter, and a large one a block with the start of its name. */
function drawZoomedBody(canvas: ZoomedCanvas, unit: Shape, ink: Colour, paper?: Colour): void {
  const { frame } = canvas;
  const { design, x, y, width, height } = unit;
  const hasLetters = canvas.scale <= MOST_CELLS_A_LETTER || !frame.hasHalfBlocks;
  if (width * height === 1) {
    if (hasLetters) canvas.cell(x, y, faceOf(design, 0, 0), ink, paper);
    else canvas.tint(x, y, paper ?? ink);
    canvas.claim(canvas.column(x), canvas.row(y), hasLetters ? LETTER : BODY);
    return;
  }
  drawShape(canvas, design, unit, ink, paper);
  const labelRow = hasLetters ? canvas.row(y + ((height - 1) >> 1)) : -1;
  const name = [...design.name].filter(isNarrow);
  canvas.eachCell(unit, (cellX, cellY) => {
    const [column, row] = [canvas.column(cellX), canvas.row(cellY)];
    const letter = row === labelRow ? (name[column - canvas.column(x)] ?? ' ') : undefined;
    if (letter) frame.text(column, row, letter, ink, paper);
    canvas.claim(column, row, letter ? LETTER : BODY);
  });
}

/** With no room for its health beside it, the letter itself shows that it is badly hurt. */
function zoomedInk({ frame }: Canvas, { hp, design }: SeenUnit, { ink, isSelected }: UnitStyle): Colour {
  if (frame.colours === 'none' || hp > FIT * design.hp) return ink;
  return isSelected ? SELECTED_HURT_INKS[0] : HURT_INKS[1];
}

/** Never dark, or it would look like a hole. */
function healthInk({ sides }: FieldScene, { hp, design, player }: SeenUnit, isSelected: boolean): Colour {
  const share = hp / design.hp;
  if (share > FIT) return isSelected ? SELECTED_FIT_INK : sides[player].light;
  return (isSelected ? SELECTED_HURT_INKS : HURT_INKS)[Number(share > 0.3)];
}

/** The glyph, and beside it the most pressing of a condition, health, cargo and wings. */
function drawSmall(canvas: Canvas, scene: FieldScene, unit: SeenUnit, { ink, paper, isSelected }: UnitStyle): void {
  const { sides, view } = scene;
  const { x, y, design, hp } = unit;
  const beside = (character: string, own: Colour) => canvas.mark(x, y, 1, character, isSelected ? ink : own);
  const { light } = sides[unit.player];
  drawBody(canvas, unit, ink, paper);
  const isPlain = canvas.frame.colours === 'none';
  // With no colour, only its number tells one other player from the next.
  const isNumbered = isPlain && view.players.length > 2 && !view.owns(unit) && paper !== SIDES[0].unit;
  const [condition] = conditionsOf(unit);
  // Once it is badly hurt its health matters more, and the condition only colours its letter.
  const isFailing = hp <= FIT * design.hp;
  if (condition && isFailing && !isSelected)
    drawBody(canvas, unit, blend(CONDITION_MARKS[condition][1], BRIGHT, 40), paper);
  if (condition && !isFailing) beside(...CONDITION_MARKS[condition]);
  else if (isNumbered) beside(String(unit.player), light);
  else if (hp < design.hp)
    canvas.mark(
      x,
      y,
      1,
      (isPlain ? PLAIN_HEALTH : HEALTH_BLOCKS)[Math.floor((hp / design.hp) * HEALTH_BLOCKS.length)],
      canvas.frame.hasHalfBlocks ? healthInk(scene, unit, isSelected) : ink,
    );
  else if (!faceOf(design, 0, 0).endsWith(' ')) return;
  else if (design.can('harvest') && view.detailsOf(unit)?.isLaden) beside('◆', GOLD);
  else if (unit.layer === AIR) beside('^', light);
  else if (isSelected && isPlain) beside('*', ink);
}

/** Once it is hurt, one of its rows is its health bar. */
function drawLarge(canvas: Canvas, scene: FieldScene, unit: SeenUnit, { ink, paper, isSelected }: UnitStyle): void {
  drawBody(canvas, unit, ink, paper);
  if (unit.hp < unit.design.hp) {
    const filled = clamp(Math.round((2 * unit.width * unit.hp) / unit.design.hp), 1, 2 * unit.width - 1);
    drawInBarRow(canvas, unit, 0, '■'.repeat(filled), healthInk(scene, unit, isSelected), paper);
    drawInBarRow(canvas, unit, filled, '·'.repeat(2 * unit.width - filled), ink, paper);
  }
  const [condition] = conditionsOf(unit);
  if (!condition) return;
  const [mark, markInk] = CONDITION_MARKS[condition];
  drawInBarRow(canvas, unit, 2 * unit.width - 1, mark, isSelected ? ink : markInk, paper);
}

/** The bottom row, unless its name is there. */
const barRowOf = ({ design, y, height }: SeenUnit) =>
  HAS_LETTER.test(design.definition.shape[height - 1]) ? y : y + height - 1;

/** Letters in that row stay. */
function drawInBarRow(canvas: Canvas, unit: SeenUnit, from: number, text: string, ink: Colour, paper: Colour): void {
  const y = barRowOf(unit);
  [...text].forEach((character, index) => {
    if (canvas.claimAt(canvas.column(unit.x) + from + index, canvas.row(y)) !== LETTER)
      canvas.mark(unit.x, y, from + index, character, ink, paper);
  });
}

/** It rises from the ground up, and says how far it has come. */
function drawSite(canvas: Canvas, { sides }: FieldScene, site: SeenUnit, { ink, paper, isSelected }: UnitStyle): void {
  const { design, width, height } = site;
  const { light, ghost } = sides[site.player];
  const done = 1 - site.workLeft / Math.max(1, design.cost);
  drawBody(canvas, site, ink, paper);
  canvas.eachCell(site, (x, y) => {
    const face = faceOf(design, x - site.x, y - site.y).replaceAll(' ', '░');
    if (height === 1) canvas.cell(x, y, face, ink, paper);
    else if (site.y + height - y > done * height) canvas.cell(x, y, face, light, ghost);
  });
  const label = width > 1 ? `${Math.floor(100 * done)}%` : ' ░';
  drawInBarRow(canvas, site, 0, label.slice(0, 2 * width), isSelected ? ink : BRIGHT, paper);
}
