import { Gun } from '../../modules/kinds/Gun';
import type { Design } from '../../sim/design/Design';
import { cornerOf, distanceSquared, isWithin, nearestTo } from '../../sim/map/Area';
import { layerBit } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import type { SeenUnit } from '../../view/SeenUnit';
import { canHitLayer, isArmed, rangeOf, someOf, sumOf } from '../appraisal';
import type { OwnUnit, Situation } from '../Situation';
import type { Force } from './Force';

const MOST_STEERED = 60;
/** With this share less of its health than its squad has, a unit steps back when it is shot at, and does not step up. */
const HURT = { back: 0.08, notUp: 0.03 };
const STEP_CELLS = { back: 3, up: 1.5 };
/** One that steps up stops this far from the enemy. */
const NEAREST_CELLS = 3.2;
/** A target is left to those who would kill it in this many seconds. */
const KILLING_SECONDS = 0.7;
/** A gun that takes longer than this to load is better left to its unit's logic. */
const LONG_RELOAD_SECONDS = 2;

const healthOf = ({ hp, design }: OwnUnit) => hp / design.hp;

/**
 * Guns shoot on the move, and at whoever is nearest. So the hurt step back and the fresh step up, which spreads the
 * enemy's shots and lets the rear rank fire, and the rest shoot at what dies soonest. Returns those that it leaves alone.
 */
export function steerUnits(situation: Situation, force: Force): readonly OwnUnit[] {
  const { enemies, controller, mapAnalysis } = situation;
  const core = someOf(force.core, MOST_STEERED);
  const near = enemies.filter((enemy) => isArmed(enemy) && isWithin(force.radius + 16, enemy, force.leader));
  const foes = someOf(near, MOST_STEERED);
  const usualHealth = sumOf(core, healthOf) / core.length;
  const steered = new Set<OwnUnit>();
  const step = (unit: OwnUnit, foe: SeenUnit, cells: number) => {
    steered.add(unit);
    controller.order('move', [unit], { at: cornerOf(mapAnalysis.routes.straightOn(unit, foe, cells)) });
  };

  for (const foe of foes) {
    const victim = nearestTo(
      foe,
      core.filter((unit) => canShoot(foe, unit)),
    );
    if (victim && !steered.has(victim) && healthOf(victim) < usualHealth - HURT.back)
      step(victim, foe, -STEP_CELLS.back);
  }

  const inRange = new Map(core.map((unit) => [unit, foes.filter((foe) => canShoot(unit, foe))]));
  const hasRearRank = core.some((unit) => isArmed(unit) && !steered.has(unit) && inRange.get(unit)?.length === 0);
  const healthLeft = new Map(foes.map((foe) => [foe, foe.hp]));
  for (const [unit, targets] of inRange) {
    const nearest = nearestTo(unit, targets);
    if (!nearest || steered.has(unit) || keepsItsDistance(unit.design, nearest.design)) continue;
    if (hasRearRank && healthOf(unit) >= usualHealth - HURT.notUp && !isWithin(NEAREST_CELLS, unit, nearest))
      step(unit, nearest, STEP_CELLS.up);
    else if ((targets.length > 1 || unit.order === 'attack') && focus(situation, unit, targets, healthLeft))
      steered.add(unit);
  }
  return force.units.filter((unit) => !steered.has(unit));
}

/** Has a unit shoot the target that is the most ore for the least fire, of those that others have not been given enough of. */
function focus(
  { controller, view }: Situation,
  unit: OwnUnit,
  targets: readonly SeenUnit[],
  healthLeft: Map<SeenUnit, number>,
): boolean {
  const leftOf = (foe: SeenUnit) => healthLeft.get(foe) ?? 0;
  const target = lowest(targets, (foe) =>
    leftOf(foe) > 0 ? foe.hp / (damageRate(unit.design, foe.design) * (foe.design.cost + 1)) : Infinity,
  );
  if (!target) return false;
  healthLeft.set(target, leftOf(target) - KILLING_SECONDS * damageRate(unit.design, target.design));
  if (unit.order !== 'attack' || view.detailsOf(view.unit(unit.id) as SeenUnit)?.resolve() !== target)
    controller.order('attack', [unit], { target: target.id });
  return true;
}

const canShoot = (shooter: OwnUnit | SeenUnit, target: OwnUnit | SeenUnit) =>
  canHitLayer(shooter.design, target.design.layer) && distanceSquared(shooter, target) <= shooter.design.gunReach;

/** An order would overrule the logic by which it stays out of reach. */
const keepsItsDistance = (design: Design, foe: Design) =>
  (canHitLayer(foe, design.layer) && rangeOf(design) >= rangeOf(foe) + 1) ||
  design
    .modulesOf(Gun)
    .some(
      ({ figures: { reload, refill = 0, minRange } }) => minRange > 0 || Math.max(reload, refill) > LONG_RELOAD_SECONDS,
    );

/** In hit points a second, roughly. */
const damageRate = (design: Design, foe: Design) =>
  sumOf(design.modulesOf(Gun), ({ figures: { damage, reload, piercing }, layers }) =>
    layers & layerBit(foe.layer) ? (piercing ? damage : Math.max(damage / 4, damage - foe.armor)) / reload : 0,
  );
