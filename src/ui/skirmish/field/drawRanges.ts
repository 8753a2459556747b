import { ghostArea } from '../../../control/placing';
import { Gun } from '../../../modules/kinds/Gun';
import { type Area, cellArea, distanceSquared, gap, grown } from '../../../sim/map/Area';
import { radiusOf, toReach } from '../../../sim/measures';
import type { MapGrid, PlayerView } from '../../../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../../../view/SeenUnit';
import { hasShades } from '../../drawing/blend';
import type { Canvas } from '../../drawing/Canvas';
import { type Colour, colour } from '../../terminal/Colour';
import type { Scene } from '../Scene';
import { isInSight } from './hovered';

const OWN_RANGE = colour(0x4aa8ff, 110, 'cyan', 'dim');
const ENEMY_RANGE = colour(0xff5040, 209, 'red', 'dim');
const AURA = colour(0xb070ff, 141, 'magenta', 'dim');
const COVERED = colour(0x5c7f99, 67, 'cyan', 'dim');

const FURTHEST_REACH = toReach(64);
/** Of a larger army a sample is outlined, which comes to nearly the same. */
const MOST_OUTLINED = 250;

const isMarching = (view: PlayerView, units: readonly SeenUnit[]) =>
  units.some((unit) => unit.design.isMobile && view.detailsOf(unit)?.destination !== undefined);

/** Of 256 colours, the faintest tints are still louder than a unit, so marks serve wherever they hide no pixels. */
const isShaded = ({ frame, isZoomed }: Canvas) =>
  frame.colours === 'truecolor' || (hasShades(frame) && isZoomed && frame.hasHalfBlocks);

interface Circle {
  readonly area: Area;
  readonly reach: number;
}

/** Only a unit in sight has what high ground and its modules add. */
const gunsOf = (view: PlayerView, units: readonly RememberedBuilding[]): Circle[] =>
  units.map((unit) => ({ area: unit, reach: isInSight(unit) ? view.gunReachOf(unit) : unit.design.gunReach }));

const aurasOf = (units: readonly (Area & Pick<SeenUnit, 'design'>)[]): Circle[] =>
  units.flatMap((unit) =>
    unit.design.modules.flatMap(({ auraReach }) => (auraReach ? { area: unit, reach: auraReach } : [])),
  );

/** How far the selection shoots, or a building that is being placed, and the unit under the cursor. */
export function drawRanges(canvas: Canvas, scene: Scene, hovered: RememberedBuilding | undefined): void {
  const { view, data, effects } = scene;
  const { prompt, selection } = data;
  if (prompt?.type === 'place') {
    const { design } = prompt;
    const standing = view.ableTo('attack').filter((unit) => !unit.design.isMobile);
    if (design.gunReach > 0) drawOutline(canvas, view.map, gunsOf(view, standing), COVERED);
    drawOutline(canvas, view.map, gunsOf(view, view.rememberedBuildings()), ENEMY_RANGE, '!');
    const area = ghostArea(data, design);
    drawOutline(canvas, view.map, aurasOf([{ ...area, design }]), AURA, '"');
    drawOutline(canvas, view.map, [{ area, reach: design.gunReach }], OWN_RANGE);
    return;
  }
  // From afar, marks would bury the armies that they are round.
  if (canvas.isZoomed && !isShaded(canvas) && selection.length > 1) return;
  // The outline of a marching army would be redrawn at every step, and says nothing until there is an enemy.
  const isShown =
    selection.length === 1 ||
    effects.isFighting ||
    !isMarching(view, selection) ||
    data.shownUnits.some((unit) => view.isEnemy(unit));
  const near = isShown ? selection.filter((unit) => distanceSquared(unit, data.shown) <= FURTHEST_REACH) : [];
  const every = Math.ceil(near.length / MOST_OUTLINED);
  const outlined = every > 1 ? near.filter(({ id }) => id % every === 0) : near;
  drawOutline(canvas, view.map, aurasOf(hovered ? [hovered, ...outlined] : outlined), AURA, '"');
  // Marks, unlike shades, are too loud for an enemy that the cursor is only near.
  if (hovered && view.isEnemy(hovered) && (isShaded(canvas) || distanceSquared(hovered, data.cursor) === 0))
    drawOutline(canvas, view.map, gunsOf(view, [hovered]), ENEMY_RANGE, '!');
  drawOutline(canvas, view.map, gunsOf(view, outlined), OWN_RANGE);
  const guns = selection.length === 1 ? selection[0].design.modulesOf(Gun) : [];
  const nearest = Math.min(...guns.map(({ figures }) => figures.minRange));
  if (guns.length > 0 && nearest > 1)
    drawOutline(canvas, view.map, [{ area: selection[0], reach: toReach(nearest) - 1 }], COVERED);
}

/** The outline of all the circles together. Each adds one stretch to a row, so an army costs little. */
function drawOutline(canvas: Canvas, map: MapGrid, circles: readonly Circle[], ink: Colour, mark = ':'): void {
  const room = grown(canvas.shown, 1);
  const rows = new Map<number, [start: number, end: number][]>();
  for (const { area, reach } of circles) {
    if (reach <= 0 || distanceSquared(area, room) > reach) continue;
    const radius = radiusOf(reach);
    for (
      let y = Math.max(room.y, area.y - radius);
      y < Math.min(room.y + room.height, area.y + area.height + radius);
      y++
    ) {
      const across = radiusOf(reach - gap(y, 1, area.y, area.height) ** 2);
      const stretches = rows.get(y) ?? [];
      addStretch(stretches, area.x - across, area.x + area.width - 1 + across);
      rows.set(y, stretches);
    }
  }
  const endAt = (x: number, y: number) => rows.get(y)?.find(([start, end]) => x >= start && x <= end)?.[1] ?? -Infinity;
  for (const [y, stretches] of rows)
    for (const [start, end] of stretches)
      for (let x = Math.max(start, room.x); x <= Math.min(end, room.x + room.width); x++) {
        const insideUntil = x > start ? Math.min(end - 1, endAt(x, y - 1), endAt(x, y + 1)) : -Infinity;
        if (insideUntil >= x) {
          x = insideUntil;
          continue;
        }
        if (!map.contains(cellArea(x, y))) continue;
        if (isShaded(canvas)) canvas.shade(x, y, ink, 20);
        else canvas.mark(x, y, 1, mark, ink);
      }
}

/** Stretches that touch become one. */
function addStretch(stretches: [number, number][], start: number, end: number): void {
  const index = stretches.findIndex((other) => other[0] <= end + 1 && other[1] >= start - 1);
  if (index < 0) stretches.push([start, end]);
  else if (start < stretches[index][0] || end > stretches[index][1]) {
    const [[otherStart, otherEnd]] = stretches.splice(index, 1);
    addStretch(stretches, Math.min(start, otherStart), Math.max(end, otherEnd));
  }
}
