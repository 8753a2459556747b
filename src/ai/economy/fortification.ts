import type { Design } from '../../sim/design/Design';
import { type Area, isWithin, nearestTo } from '../../sim/map/Area';
import { AIR, GROUND, type Layer } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, isArmed, oreValue, rangeOf } from '../appraisal';
import { expectedArmy, type Foe, knownFoes, rivalArmy } from '../judgement/intel';
import { worthAgainst } from '../judgement/matchups';
import { enemyPost, GUARDING_CELLS, isAtCloseQuarters, outposts, shortfall } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { Situation } from '../Situation';
import { ableFighters, handiness } from './composition';
import { isBuilding, plannedBuildings, raise } from './construction';
import { produce } from './production';
import { income } from './rates';

/** More than this many at one depot are ore that cannot follow the fight. */
const MOST_IN_AN_EMERGENCY = 3;
/** Against an enemy that outranges it, a turret is worth less than this, and fighters are the better buy. */
const LEAST_WORTH = 1.2;
const SECONDS_TO_RAISE = 12;
const OPENING_SECONDS = { from: 3, to: 50 };
/** Ore's worth of turrets that it will add to with no army beside them. */
const TURRETS_ALONE = 200;
/** Fighters this close to their own base have not set out. */
const BASE_CELLS = 16;
const WALL_CELLS = 5;
const OVERHEAD_CELLS = 14;
const RUSHED_CREW = 4;
const RUSH_ORE = 700;
/** An enemy with so much army so soon has given up growing. */
const ALL_IN = { from: 45, to: 100, oreASecond: 6 };
const HELD_BY_A_TURRET = 170;
const HURRYING_CREW = 3;

/** The one that does best against the army that it expects and covers most, of those that can hit a layer. */
export function bestTurret(situation: Situation, layer: Layer = GROUND): Design | undefined {
  return situation.best(
    (design) => isBuilding(design) && design.layer === GROUND && canHitLayer(design, layer),
    (design) => -worthAgainst(situation, design, situation.of(expectedArmy)) * rangeOf(design),
  );
}

/** Guards its depots: against aircraft that it has seen, at once if it is outnumbered, and otherwise as its army grows. */
export function fortify(situation: Situation): void {
  const { profile, plans, army, factories, workedFields } = situation;
  if (profile.takesTurns && !situation.isDue(18) && plans.contacts.length === 0) return;
  const turrets = situation.of(plannedBuildings).filter(isArmed);
  const guardsOf = (depot: Area, layer: Layer) =>
    turrets.filter((turret) => canHitLayer(turret.design, layer) && nearestTo(turret, situation.depots) === depot)
      .length;
  const isSafe = (depot: Area) => situation.of(threatMap).at(depot, GROUND, -3) === 0;
  const weakest = (layer: Layer, most: number) =>
    lowest(situation.of(outposts), (depot) =>
      guardsOf(depot, layer) < most && (layer === AIR || isSafe(depot)) ? guardsOf(depot, layer) : Infinity,
    );

  const aircraft = oreValue(situation.of(knownFoes).filter(({ design }) => design.layer === AIR));
  const exposed = aircraft > 0 && weakest(AIR, Math.min(3, aircraft / 700));
  if (aircraft > 0 && callForAntiAir(situation)) return;
  if (exposed && (isSafe(exposed) || aircraft < 400))
    raise(
      situation,
      bestTurret(situation, AIR),
      exposed,
      nearestTo(exposed, workedFields) ?? exposed,
      true,
      RUSHED_CREW,
    );

  const seen = oreValue(situation.of(rivalArmy)) - aircraft;
  const guards = turrets.filter(({ design }) => canHitLayer(design, GROUND)).length;
  if (profile.foresight > 0 && !profile.fixation && guardHome(situation, guards)) return hurry(situation);
  const isInDanger =
    factories.length > 1 &&
    oreValue(turrets.map(({ design }) => ({ design, hp: design.hp }))) <= oreValue(army) / 2 + TURRETS_ALONE &&
    situation.of(shortfall) > 50 &&
    seen > 200 &&
    // With two bases, it cannot tell which needs them until the enemy sets out.
    (situation.of(outposts).length === 1 ||
      isAtCloseQuarters(situation) ||
      !isWithin(BASE_CELLS, situation.of(enemyPost), situation.front));
  // In danger they go where the army stands, so that all fight at once.
  const [foremost] = situation.of(outposts);
  const isWanted =
    isInDanger &&
    foremost &&
    isSafe(foremost) &&
    guardsOf(foremost, GROUND) < Math.min(MOST_IN_AN_EMERGENCY, seen / 450);
  const depot = isWanted
    ? foremost
    : army.length >= profile.fightersPerTurret * (turrets.length + 1) && weakest(GROUND, profile.turretsPerDepot);
  const turret = depot && bestTurret(situation);
  const pays = turret && (profile.foresight === 0 || isBetterThanFighters(situation, turret));
  if (depot && pays && isInTime(situation, turret, depot))
    raise(
      situation,
      turret,
      depot,
      situation.mapAnalysis.routes.along('ground', depot, situation.front, 8),
      isInDanger,
    );
  if (seen > 0 && profile.foresight > 0) hurry(situation);
}

/**
 * A few fighters in the first minutes could kill every worker, and against a few, turrets are the best buy. So when it is
 * rushed, or could not see a rush in time, all hands raise one that covers the workers and the base. Returns whether it wants one.
 */
function guardHome(situation: Situation, turrets: number): boolean {
  const { army, front, mapAnalysis, workedFields, seconds, depots } = situation;
  // A start may be far from any ore.
  const home = depots.find((depot) => workedFields.some((field) => isWithin(GUARDING_CELLS, field, depot)));
  if (!home) return false;
  const isOpening = turrets === 0 && seconds > OPENING_SECONDS.from && seconds < OPENING_SECONDS.to;
  const foes = situation.of(rivalArmy).filter(({ design }) => design.layer === GROUND);
  const excess = oreValue(foes) - oreValue(army) - HELD_BY_A_TURRET * turrets;
  const isAllIn = seconds < ALL_IN.to && oreValue(foes) > ALL_IN.oreASecond * (seconds - ALL_IN.from);
  const hasSetOut = foes.some((foe) => !isWithin(BASE_CELLS, foe, front));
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
      (isOpening || isAllIn || (hasSetOut && turrets === 0)));
  const turret = (isRushed || (isOpening && isAtCloseQuarters(situation))) && bestTurret(situation);
  if (!turret || turret.cost - situation.purse > 20 * situation.of(income)) return false;
  if (turrets > 0 && !isBetterThanFighters(situation, turret)) return false;
  // The base is a wall for a turret that can reach over it, and the very first would go round one to the workers.
  const isForWorkers =
    (turrets === 0 && seconds < ALL_IN.from) ||
    foes.every(({ design }) => rangeOf(design) + WALL_CELLS <= rangeOf(turret));
  const side = isForWorkers
    ? mapAnalysis.routes.straightOn(nearestTo(home, workedFields) ?? home, front, 3)
    : mapAnalysis.routes.along('ground', home, front, 4);
  raise(situation, turret, home, side, true, isRushed ? RUSHED_CREW : 2);
  return true;
}

const isHeavy = ({ layer, cost }: Design) => layer === GROUND && cost > HELD_BY_A_TURRET / 2;

/** Puts more hands on a turret when the enemy is close. */
function hurry(situation: Situation): void {
  const { buildings, workers, controller } = situation;
  const site = buildings.find((building) => !building.isFinished && isArmed(building));
  if (!site || !isWithin(50, site, situation.of(enemyPost)) || situation.of(threatMap).at(site, GROUND, -3) > 0) return;
  const near = workers.filter((worker) => worker.design.can('build') && isWithin(GUARDING_CELLS, worker, site));
  const wanted = HURRYING_CREW - near.filter(({ order }) => order === 'assist').length;
  controller.order('assist', near.filter(({ order }) => order === 'harvest').slice(0, Math.max(0, wanted)), {
    target: site.id,
  });
}

/** Whether it would stand before the enemy comes. Saving for one idles the factories, which is worse once they have set out. */
function isInTime(situation: Situation, turret: Design, depot: Area): boolean {
  const secondsAway = ({ design, age, ...foe }: Foe) =>
    (1000 * situation.mapAnalysis.routes.cells(design.drive, foe, depot)) / design.speed - age;
  const coming = situation.of(rivalArmy).filter((foe) => foe.age < 20 && !isWithin(15, foe, situation.front));
  if (oreValue(coming.filter((foe) => secondsAway(foe) < SECONDS_TO_RAISE)) > oreValue(situation.army)) return false;
  return (
    turret.cost <= situation.purse ||
    ((situation.army.length > 0 || isAtCloseQuarters(situation)) &&
      isWithin(20, situation.of(enemyPost), situation.front))
  );
}

function isBetterThanFighters(situation: Situation, turret: Design): boolean {
  const worthOf = (design: Design) => worthAgainst(situation, design, situation.of(expectedArmy));
  const fighters = situation.factories.length > 1 ? situation.of(ableFighters) : [];
  return (
    worthOf(turret) > Math.max(LEAST_WORTH, ...fighters.map((design) => worthOf(design) * handiness(situation, design)))
  );
}

/** Builders run from aircraft that are already over them, so with no gun for those, the first ore goes on one that drives out. */
function callForAntiAir(situation: Situation): boolean {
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
