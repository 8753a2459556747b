import type { Design } from '../../sim/design/Design';
import { type Area, isWithin, nearestTo } from '../../sim/map/Area';
import { AIR, GROUND, type Layer } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, isArmed, oreValue, rangeOf } from '../appraisal';
import { expectedArmy, type Foe, knownFoes, rivalArmy } from '../judgement/intel';
import { worthAgainst } from '../judgement/matchups';
import { enemyPost, isAtCloseQuarters, isEnemyNear, outposts, shortfall } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { Situation } from '../Situation';
import { ableFighters, handiness } from './composition';
import { isBuilding, plannedBuildings, raise } from './construction';
import { callForAntiAir, guardHome } from './rushDefence';

/** More than this many at one depot are ore that cannot follow the fight. */
export const MOST_IN_AN_EMERGENCY = 3;
/** Against an enemy that outranges it, a turret is worth less than this, and fighters are the better buy. */
const LEAST_WORTH = 1.2;
/** While the enemy is far off and may come anywhere or not at all, a fighter is worth this many times what its bouts say. */
const MOBILITY = 1.4;
const SECONDS_TO_RAISE = 12;
/** Ore's worth of turrets that it will add to with no army beside them. */
const TURRETS_ALONE = 200;
/** Fighters this close to their own base have not set out. */
export const BASE_CELLS = 16;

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
    raise(situation, bestTurret(situation, AIR), exposed, nearestTo(exposed, workedFields) ?? exposed, 'desperate');

  const seen = oreValue(situation.of(rivalArmy)) - aircraft;
  const guards = turrets.filter(({ design }) => canHitLayer(design, GROUND)).length;
  if (profile.foresight > 0 && !profile.fixation && guardHome(situation, guards)) return;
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
      isInDanger ? 'urgent' : 'usual',
    );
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

export function isBetterThanFighters(situation: Situation, turret: Design): boolean {
  const worthOf = (design: Design) => worthAgainst(situation, design, situation.of(expectedArmy));
  const mobility = situation.of(isEnemyNear) ? 1 : MOBILITY;
  const fighters = situation.factories.length > 1 ? situation.of(ableFighters) : [];
  return (
    worthOf(turret) >
    Math.max(LEAST_WORTH, ...fighters.map((design) => worthOf(design) * handiness(situation, design) * mobility))
  );
}
