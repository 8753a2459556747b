import type { Design } from '../../sim/design/Design';
import { isWithin, nearestTo } from '../../sim/map/Area';
import { AIR, GROUND } from '../../sim/map/Layer';
import { canHitLayer, oreValue, rangeOf } from '../appraisal';
import { knownFoes, rivalArmy } from '../judgement/intel';
import { ALL_IN, facesAllIn, GUARDING_CELLS, isAtCloseQuarters } from '../judgement/safety';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';
import { raise } from './construction';
import { BASE_CELLS, bestTurret, isBetterThanFighters, MOST_IN_AN_EMERGENCY } from './fortification';
import { produce } from './production';
import { income } from './rates';

const OPENING_SECONDS = { from: 3, to: 50 };
const OVERHEAD_CELLS = 14;
const WALL_CELLS = 5;
const RUSH_ORE = 700;
const HELD_BY_A_TURRET = 170;

/**
 * A few fighters in the first minutes could kill every worker, and against a few, turrets are the best buy. So when it is
 * rushed, all hands raise one that covers the workers and the base. Returns whether it wants one.
 */
export function guardHome(situation: Situation, turrets: number): boolean {
  const { army, front, mapAnalysis, workedFields, seconds, depots } = situation;
  // A start may be far from any ore.
  const home = depots.find((depot) => workedFields.some((field) => isWithin(GUARDING_CELLS, field, depot)));
  if (!home) return false;
  const isOpening = turrets === 0 && seconds > OPENING_SECONDS.from && seconds < OPENING_SECONDS.to;
  const foes = situation.of(rivalArmy).filter(({ design }) => design.layer === GROUND);
  const excess = oreValue(foes) - oreValue(army) - HELD_BY_A_TURRET * turrets;
  const baseCells = Math.min(BASE_CELLS, cellsBetween(home, front) / 3);
  const hasSetOut = foes.some((foe) => !isWithin(baseCells, foe, front));
  // Ore spent on a turret so soon is workers not made, which at close quarters loses to the attack a minute later.
  const isOnlyAGuard = foes.length < 2 && isAtCloseQuarters(situation);
  // One that has attacked so early will send more, and wear a lone turret down.
  const isStream =
    turrets === 1 &&
    seconds < ALL_IN.to &&
    army.length === 0 &&
    situation.plans.alarm !== undefined &&
    situation.plans.wrecked.some((number) => isHeavy(situation.view.catalogue.design(number)));
  const isRushed =
    isStream ||
    (excess > 20 &&
      turrets < MOST_IN_AN_EMERGENCY &&
      oreValue(foes) < RUSH_ORE &&
      ((hasSetOut && turrets === 0) || (!isOnlyAGuard && (isOpening || facesAllIn(situation)))));
  const turret = isRushed && bestTurret(situation);
  if (!turret || turret.cost - situation.purse > 20 * situation.of(income)) return false;
  if (turrets > 0 && !isBetterThanFighters(situation, turret)) return false;
  // The base is a wall for a turret that can reach over it, and the very first would go round one to the workers.
  const isForWorkers =
    (turrets === 0 && seconds < ALL_IN.from) ||
    foes.every(({ design }) => rangeOf(design) + WALL_CELLS <= rangeOf(turret));
  const side = isForWorkers
    ? mapAnalysis.routes.straightOn(nearestTo(home, workedFields) ?? home, front, 3)
    : mapAnalysis.routes.along('ground', home, front, 4);
  raise(situation, turret, home, side, 'desperate');
  return true;
}

const isHeavy = ({ layer, cost }: Design) => layer === GROUND && cost > HELD_BY_A_TURRET / 2;

/** Builders run from aircraft that are already over them, so with no gun for those, the first ore goes on one that drives out. */
export function callForAntiAir(situation: Situation): boolean {
  const { profile, own, home, factories, controller } = situation;
  const hitsAir = (design: Design) => canHitLayer(design, AIR);
  const isOverhead = situation
    .of(knownFoes)
    .some((foe) => foe.design.layer === AIR && isWithin(OVERHEAD_CELLS, foe, home));
  if (profile.foresight === 0 || !isOverhead || own.some(({ design, isFinished }) => isFinished && hitsAir(design)))
    return false;
  const design = situation.best((one) => one.isMobile && hitsAir(one));
  if (!design || factories.some(({ queue }) => queue.some(hitsAir))) return design !== undefined;
  const busy = factories.find(({ queue }) => queue.length > 0);
  if (!produce(situation, design) && busy) controller.order('cancel', [busy], {});
  situation.purse = Math.min(0, situation.purse);
  return true;
}
