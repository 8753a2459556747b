import { cornerOf, distanceSquared, isWithin, nearestTo } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';
import { canHitLayer, sumOf } from '../appraisal';
import type { OwnUnit, Situation } from '../Situation';
import type { Force } from './Force';

/** One that has this share less of its health than its squad has steps back, for a fresher one to be shot at. */
const HURT = 0.15;
const STEP_BACK_CELLS = 3;

/** Steps the hurt back out of the front rank, so that they live and go on shooting. Returns the rest. */
export function steerUnits({ enemies, controller, mapAnalysis }: Situation, force: Force): readonly OwnUnit[] {
  const near = enemies.filter((enemy) => isWithin(force.radius + 16, enemy, force.leader));
  const healthOf = ({ hp, design }: OwnUnit) => hp / design.hp;
  const usualHealth = sumOf(force.core, healthOf) / force.core.length;
  const aimsAt = (unit: OwnUnit) => (enemy: SeenUnit) =>
    canHitLayer(enemy.design, unit.design.layer) &&
    distanceSquared(unit, enemy) <= enemy.design.gunReach &&
    nearestTo(enemy, force.core) === unit;
  return force.units.filter((unit) => {
    const threat = healthOf(unit) < usualHealth - HURT && near.find(aimsAt(unit));
    if (threat)
      controller.order('move', [unit], { at: cornerOf(mapAnalysis.routes.straightOn(unit, threat, -STEP_BACK_CELLS)) });
    return !threat;
  });
}
