import { distanceSquared, isWithin } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';
import { canHitLayer, isArmed } from '../appraisal';
import type { OwnUnit, Situation } from '../Situation';
import type { Force } from './Force';

/** It picks targets for no more than this many in a thought. */
const MOST_STEERED = 80;

/**
 * Has each unit shoot the enemy in its range that is dearest for the hit points that it has left. Returns those that it
 * has no order for, among them all that have logic of their own.
 */
export function steerUnits({ enemies, controller, view }: Situation, force: Force): readonly OwnUnit[] {
  const marks = enemies
    .filter((enemy) => isArmed(enemy) && isWithin(force.radius + 16, enemy, force.leader))
    .sort((a, b) => a.hp / (a.design.cost + 1) - b.hp / (b.design.cost + 1));
  const shooters = new Map<SeenUnit, OwnUnit[]>();
  const rest = force.units.filter((unit, index) => {
    const { design } = unit;
    if (index >= MOST_STEERED || !design.can('attack') || design.parts.some(({ kind }) => kind.isLogic)) return true;
    const mark = marks.find(
      (enemy) => canHitLayer(design, enemy.layer) && distanceSquared(unit, enemy) <= design.gunReach,
    );
    if (mark && view.detailsOf(view.unit(unit.id) as SeenUnit)?.resolve() !== mark)
      shooters.set(mark, [...(shooters.get(mark) ?? []), unit]);
    return !mark;
  });
  for (const [{ id }, units] of shooters) controller.order('attack', units, { target: id });
  return rest;
}
