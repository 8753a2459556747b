import type { Area } from '../../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import type { RememberedBuilding, SeenUnit } from '../../../view/SeenUnit';
import type { Scene } from '../Scene';

/** A unit in sight, or a building as it is remembered. */
export type Hovered = SeenUnit | RememberedBuilding;

/** The card of an enemy that walks off stays this long, unless the cursor moves. */
const KEPT_TICKS = 6 * TICKS_PER_SECOND;

/** By cursor, which is a new object after each move. */
const lastHovered = new WeakMap<Area, { unit: SeenUnit; tick: number }>();

export const isInSight = (unit: Hovered): unit is SeenUnit => 'hp' in unit;

/** What is right under the cursor, or just was. */
export function underCursor({ view, data: { cursor }, camera }: Scene): Hovered | undefined {
  if (camera.isSteering) return undefined;
  const unit = view.unitsIn(cursor).at(-1);
  if (unit && !view.owns(unit)) lastHovered.set(cursor, { unit, tick: view.ticks });
  const last = lastHovered.get(cursor);
  const isRecent = last && view.ticks - last.tick < KEPT_TICKS && view.sees(last.unit);
  return unit ?? (isRecent ? last.unit : view.rememberedAt(cursor));
}

/** Or else what a key would snap to. */
export function hoveredIn(scene: Scene): Hovered | undefined {
  const { view, data, controls, camera } = scene;
  const under = underCursor(scene);
  if (under || camera.isSteering) return under;
  const { selector } = controls;
  return data.selection.length > 0 ? selector.nearCursor().find((unit) => view.isEnemy(unit)) : selector.candidate;
}
