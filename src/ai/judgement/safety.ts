import { type Area, cellArea, centreOf, isWithin, middleOf, nearestTo } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { canHitLayer, isArmed, mixOf, mixOfUnits, oreOf, oreValue, sumOf } from '../appraisal';
import { capacity, income } from '../economy/rates';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';
import { expectedArmy, rivalArmy } from './intel';
import { meanOdds, worthAgainst } from './matchups';

/** An army is taken to come at no fewer cells a second than this, and what it orders in these last seconds to come too late. */
const MARCHING_SPEED = 2.8;
const SECONDS_TO_NOTICE = 5;
/** It counts on this share of what it could make while an attack is on its way, since the enemy is reinforced too. */
const IN_TIME = 0.25;
/** A turret is worth up to this many times its price where it stands, and the enemy chooses where to come. */
const TURRET_WORTH = { usual: 1.4, close: 1 };
/** In ore: what an enemy that is arming at close quarters adds while the first answer is being made. */
const MADE_BEFORE_AN_ANSWER = 150;
/** An army that is large enough takes turrets one by one, so it counts on them for no more than this much, or this share of it. */
const MOST_BY_TURRETS = { ore: 480, share: 0.3 };
/** In ore: how much smaller than the enemy's its army may ever be. */
const MOST_BEHIND = 220;
export const ALL_IN = { from: 45, to: 100, oreASecond: 6 };
const CLOSE_CELLS = 48;
const WARY_TICKS = 40 * TICKS_PER_SECOND;
/** What one is worth that stands behind the depot. */
const FROM_BEHIND = 0.5;
const COVERING_CELLS = 12;
/** It does not arm against so few ore's worth of fighters that it only supposes, if they have far to come. */
const TRIFLE = 150;
const TRIFLE_PER_CELL = 2;
/** In ore: more for each cell that the enemy's base is nearer than so many. */
const GUARD = { cells: 50, perCell: 14 };
/** An even fight at its own door is no safety. But two who each wanted a quarter more than the other would never grow. */
const MARGIN = { times: 1.2, most: 200 };
/** Shares of the enemy's army by which it may fall short, with that within so many cells and beyond. */
const PRESSING = { cells: 42, near: 0.05, far: 0.2 };
export const GUARDING_CELLS = 12;
/** What wins a bout by giving ground cannot hold a base, so it trusts its fighters to be no better than this. */
const MOST_TRUSTED = 1;

/** The nearest enemy's army, with what it may have made unseen, in ore of its own army's. */
export function enemyStrength(situation: Situation): number {
  const ore = oreValue(situation.of(rivalArmy)) + situation.plans.unseenOre;
  if (situation.profile.foresight === 0) return ore;
  const foes = situation.of(expectedArmy).filter(({ design }) => design.isMobile);
  const mix = mixOf(foes.map(({ design, share }) => [design, share]));
  const own = mixOfUnits(situation.army.filter(isArmed));
  const quality = meanOdds(own, ({ design }) => worthAgainst(situation, design, mix));
  return ore / Math.min(MOST_TRUSTED, quality);
}

/** Where the enemy's army is, if most of it has been seen lately, and otherwise the enemy's base. */
export function enemyPost(situation: Situation): Area {
  const all = situation.of(rivalArmy);
  const fresh = all.filter(({ age }) => age < 20);
  return (2 * fresh.length > all.length && nearestTo(middleOf(fresh), fresh)) || situation.front;
}

/** Its finished depots that still matter, the one that the enemy's army would come to first at the head. */
export function outposts(situation: Situation): Area[] {
  const { depots, home, workedFields, mapAnalysis } = situation;
  const post = situation.of(enemyPost);
  const way = (depot: Area) => mapAnalysis.routes.cells('ground', post, depot);
  return depots
    .filter(
      (depot) =>
        depot === home || (depot.isFinished && workedFields.some((field) => isWithin(GUARDING_CELLS, field, depot))),
    )
    .sort((a, b) => way(a) - way(b));
}

/** By how much ore its defence would fall short if the enemy set out now. Above 0, fighters come before growth. */
export function shortfall(situation: Situation): number {
  const { profile, army, buildings, mapAnalysis, home, front, view, plans } = situation;
  if (!profile.isShrewd) return 0;
  const posts = situation.of(outposts);
  const cells = mapAnalysis.routes.cells('ground', situation.of(enemyPost), posts[0] ?? home);
  const isArming =
    profile.foresight > 0 &&
    isAtCloseQuarters(situation) &&
    situation.of(rivalArmy).length > 1 &&
    !isOutgrown(situation);
  const enemy = situation.of(enemyStrength) + (isArming ? MADE_BEFORE_AN_ANSWER : 0);
  const rate = Math.min(situation.of(income), situation.of(capacity));
  const madeMeanwhile = IN_TIME * rate * Math.max(0, cells / situation.of(enemySpeed) - SECONDS_TO_NOTICE);
  const post = postAt(situation, posts[0] ?? home);
  const turrets = buildings.filter(
    (building) => canHitLayer(building.design, GROUND) && isWithin(COVERING_CELLS, building, post),
  );
  const worth =
    turrets.length > 0
      ? Math.min(
          TURRET_WORTH[isAtCloseQuarters(situation) ? 'close' : 'usual'],
          worthAgainst(situation, turrets[0].design, situation.of(expectedArmy)),
        )
      : 0;
  const isBehind = (turret: Area) =>
    mapAnalysis.routes.cells('ground', turret, front) > mapAnalysis.routes.cells('ground', posts[0] ?? home, front) + 1;
  const guards = Math.min(
    worth * sumOf(turrets, (turret) => oreOf(turret) * (isBehind(turret) ? FROM_BEHIND : 1)),
    Math.max(MOST_BY_TURRETS.ore, MOST_BY_TURRETS.share * enemy),
  );
  const away = new Set(
    situation.plans.squads.flatMap(({ role, units }) => (role === 'main' || role === 'guard' ? [] : units)),
  );
  const wasHarmed = plans.alarm && view.ticks - plans.alarm.tick < WARY_TICKS;
  const wanted = Math.min(MARGIN.times * enemy, enemy + MARGIN.most);
  const feared = Math.max(
    wanted - guards - madeMeanwhile - Math.min(TRIFLE, TRIFLE_PER_CELL * cells, situation.plans.unseenOre),
    // Turrets cannot go to where the harm is done, and new fighters come out one by one.
    profile.foresight > 0 ? Math.max(enemy - MOST_BEHIND - guards, wasHarmed ? enemy / 2 : -Infinity) : -Infinity,
  );
  const guard = situation.of(standingGuard);
  return (
    Math.max(feared, guard > 0 ? guard - oreValue(turrets) : -Infinity) -
    oreValue(army.filter(({ id }) => !away.has(id)))
  );
}

/** The least that it keeps whatever it has seen, since an attack could be here before an answer is made. */
function standingGuard({ mapAnalysis, home, front, profile, factories }: Situation): number {
  if (profile.foresight === 0 || factories.length < 2) return 0;
  return Math.max(0, GUARD.perCell * (GUARD.cells - mapAnalysis.routes.cells('ground', home, front)));
}

/** Where it makes its stand for a depot: a little way towards the enemy. */
export function postAt({ mapAnalysis: { routes }, front }: Situation, depot: Area): Area {
  return routes.along(
    'ground',
    cellArea(...centreOf(depot)),
    front,
    clamp(routes.cells('ground', depot, front) / 12, 2, 5),
  );
}

export const isOutnumbered = (situation: Situation): boolean => situation.of(shortfall) > 0;

/** It is so far behind, or behind with the enemy so near, that even a worker would not pay in time. */
export function isPressed(situation: Situation): boolean {
  if (!isOutnumbered(situation)) return false;
  const hasForesight = situation.profile.foresight > 0;
  const post = situation.of(enemyPost);
  if (hasForesight && isOutgrown(situation) && isWithin(GUARDING_CELLS, post, situation.front)) return false;
  // Two who are level would otherwise both arm for ever.
  const own = oreValue(situation.army) + oreValue(situation.buildings.filter(isArmed)) / 2;
  if (own >= oreValue(situation.of(rivalArmy)) + situation.plans.unseenOre / 3) return false;
  if (hasForesight && facesAllIn(situation)) return true;
  const isNear =
    (hasForesight && isAtCloseQuarters(situation)) ||
    (situation.of(isEnemyNear) && cellsBetween(post, situation.home) < 2 * cellsBetween(post, situation.front));
  const enemy = situation.of(enemyStrength);
  return situation.of(shortfall) > (isNear ? PRESSING.near * enemy : Math.max(TRIFLE, PRESSING.far * enemy));
}

/** An enemy with so much army so soon has given up growing. */
export const facesAllIn = (situation: Situation): boolean =>
  situation.seconds < ALL_IN.to &&
  oreValue(situation.of(rivalArmy)) > ALL_IN.oreASecond * (situation.seconds - ALL_IN.from);

/** The enemy has more harvesters, so that it cannot keep up by making only fighters. */
const isOutgrown = ({ plans, workers }: Situation): boolean => plans.rivalHarvesters > workers.length;

/** In cells a second. */
function enemySpeed(situation: Situation): number {
  if (situation.profile.foresight === 0) return MARCHING_SPEED;
  return Math.max(
    MARCHING_SPEED,
    sumOf(situation.of(expectedArmy), ({ design, share }) => (share * design.speed) / 1000),
  );
}

/** Its army has set out, or has not far to come. */
export function isEnemyNear(situation: Situation): boolean {
  const {
    mapAnalysis: { routes },
    home,
    front,
  } = situation;
  const cells = routes.cells('ground', situation.of(enemyPost), situation.of(outposts)[0] ?? home);
  return cells < Math.max(PRESSING.cells, 0.65 * routes.cells('ground', front, home));
}

/** The enemy's base is so near that a fighter could be here before a scout had told of it. */
export const isAtCloseQuarters = ({ mapAnalysis, home, front }: Situation): boolean =>
  mapAnalysis.routes.cells('ground', home, front) < CLOSE_CELLS;
