import { type Area, cellArea, distanceSquared, isWithin, middleOf, nearestTo, ringRound } from '../../sim/map/Area';
import { lowest } from '../../sim/support/lowest';
import { isArmed, oreValue, rangeOf, someOf } from '../appraisal';
import { income } from '../economy/rates';
import { oddsOfFight } from '../judgement/forecast';
import { type Foe, rivalArmy } from '../judgement/intel';
import { threatMap } from '../judgement/ThreatMap';
import type { OwnUnit, Situation } from '../Situation';
import { coverToWaitIn } from './cover';
import { alarm, invasions, isAtItsOwnBase } from './defence';
import type { Force } from './Force';
import { standFor } from './march';
import { besiege } from './siege';
import { steerUnits } from './unitSteering';

/** Enemies whose cover comes this close to a squad's core are in the fight, or soon will be. */
const CONTACT_CELLS = 3;
/** Those this much further back will join it. */
const BACKING_CELLS = 12;
/** It stays in a fight at this share of the odds that it needs to start one, since to turn is to be shot for nothing. */
const TO_STAY = { atFirst: 0.4, later: 0.62, afterSeconds: 5 };
const WITHDRAWAL_SECONDS = 5;
/** With the enemy this close to its post, it gathers this far behind its base. */
const OVERRUN_CELLS = 8;
const POST_CELLS = 12;
const ODDS_AT_BAY = { alone: 0.7, withTurrets: 0.35 };
const CHASE_CELLS = 16;
const BEHIND_CELLS = 7;
/** Fewer enemies than this share of a squad are not worth turning aside for. */
const NUISANCE = 0.12;
/** In ore a second. */
const TRICKLE = 0.8;
const MOST_WEIGHED = 48;

/**
 * Fights or leaves the enemies in reach of a squad, by the odds. Returns false if there are none that matter, and it
 * is free to go on.
 */
export function engage(situation: Situation, force: Force, oddsNeeded: number): boolean {
  const { profile, army, buildings } = situation;
  const { squad, leader } = force;
  const threats = situation.of(threatMap);
  const near = threats.foesAt(leader, force.radius + CONTACT_CELLS).filter(({ age }) => age < 10);
  const front = someOf(force.core, MOST_WEIGHED);
  const nearest = lowest(someOf(near, MOST_WEIGHED), (foe) => distanceSquared(foe, nearestTo(foe, front) as Area));
  const van = nearest && (nearestTo(nearest, force.core) as OwnUnit);
  const isWithdrawing = squad.stance === 'withdraw' && force.seconds < WITHDRAWAL_SECONDS;
  if (!nearest || !van || threats.foesAt(van, CONTACT_CELLS).length === 0) {
    if (isWithdrawing) withdraw(situation, force, shelterFrom(situation, nearest ?? situation.of(invasions).at(0)));
    else force.take('march');
    return isWithdrawing;
  }

  const theirs = threats
    .foesAt(nearest, BACKING_CELLS)
    .filter((foe) => foe.design.isMobile || isWithin(rangeOf(foe.design) + 6, foe, nearest));
  const turrets = buildings.filter(
    (unit) => unit.isFinished && isArmed(unit) && isWithin(rangeOf(unit.design) + 1, unit, nearest),
  );
  const ours = [
    ...army.filter((unit) => isWithin(force.radius + 5, unit, leader) || isWithin(12, unit, nearest)),
    ...turrets,
  ];
  const shelter = shelterFrom(situation, nearest);
  const isUnderFire = isWithin(rangeOf(nearest.design) + 1, nearest, van) && nearest.age < 2;
  const isFighting = squad.stance === 'fight';
  // Turrets cannot follow, so there is no last stand against them.
  const isStatic = profile.foresight > 0 && theirs.every(({ design }) => !design.isMobile);
  const isCornered = !isStatic && isWithin(2 + Math.sqrt(force.units.length), leader, shelter) && isUnderFire;
  const canWait = profile.isShrewd && situation.factories.length > 0 && !situation.of(isDesperate);
  const hasChoice = canWait && !isCornered;
  // Turrets cannot leave with it, so to leave is to lose them for little.
  const stake = situation.of(alarm) ? oreValue(turrets) / (oreValue(ours) + 1) : 0;
  const resolve = isFighting
    ? TO_STAY[force.seconds < TO_STAY.afterSeconds ? 'atFirst' : 'later']
    : isWithdrawing
      ? 1.3
      : 1;
  // At its post there is nowhere better to fight.
  const isAtPost = (isUnderFire || turrets.length > 0) && isWithin(POST_CELLS, leader, refugeOf(situation));
  const atBay = isAtPost ? ODDS_AT_BAY[turrets.length > 0 ? 'withTurrets' : 'alone'] : Infinity;
  const needed =
    (isStatic ? Math.max(oddsNeeded, profile.oddsToFight) : Math.min(oddsNeeded, atBay) * (1 - 0.8 * stake)) * resolve;
  const inHiding = profile.foresight > 0 ? unplacedOre(situation, theirs, nearest) : 0;
  const odds =
    hasChoice && ours.length > 0
      ? oddsOfFight(situation, squad, ours, theirs) / (1 + inHiding / oreValue(theirs))
      : Infinity;
  const cover =
    canWait &&
    !(squad.role === 'main' && squad.goal) &&
    coverToWaitIn(situation, force, theirs, nearest, 1 + inHiding / oreValue(theirs));
  if (cover) {
    force.take('march');
    standAt(situation, force, cover);
    return true;
  }
  if (odds < needed) {
    if (!besiege(situation, force, theirs)) withdraw(situation, force, shelter);
    return true;
  }
  const prey = nearestTo(
    van,
    theirs.filter((foe) => force.canHit(foe) && (force.canReach(foe) || isWithin(6, van, foe))),
  );
  const isProvoked = squad.goal !== undefined || (prey && !isAtItsOwnBase(situation, prey));
  const isLure = prey && profile.foresight > 0 && !isUnderFire && leadsAstray(situation, force, prey);
  if (!prey || !isProvoked || isLure || (oreValue(theirs) < NUISANCE * force.ore && prey.design.isMobile)) {
    force.take('march');
    return false;
  }
  force.take('fight');
  if (odds < 3 && besiege(situation, force, theirs)) return true;
  // Bound for the thick of them and not their edge, its rear ranks keep coming.
  const crowd = theirs.filter((foe) => foe.design.isMobile && force.canHit(foe) && isWithin(9, foe, prey));
  const thick = nearestTo(middleOf(crowd), crowd);
  force.send(
    'attackMove',
    thick && prey.design.isMobile && force.canReach(thick) ? thick : prey,
    profile.steersUnits ? steerUnits(situation, force) : force.units,
    3,
  );
  return true;
}

/** To follow it would draw a squad from what it came for, strung out, towards whatever waits in the fog. */
function leadsAstray({ depots }: Situation, { squad, leader }: Force, prey: Foe): boolean {
  const post = squad.goal ?? nearestTo(prey, depots);
  if (!post || !prey.design.isMobile) return false;
  return !isWithin(CHASE_CELLS, prey, post) && distanceSquared(prey, post) > distanceSquared(leader, post);
}

/** Ore's worth of fighters that may be behind those that it sees: it has lost track of them, and they could have come. */
function unplacedOre(situation: Situation, seen: readonly Foe[], spot: Area): number {
  const couldBeNear = (foe: Foe) =>
    foe.age > 2 && !seen.includes(foe) && isWithin(12 + (foe.age * foe.design.speed) / 1000, foe, spot);
  const unplaced = oreValue(situation.of(rivalArmy).filter(couldBeNear)) + situation.plans.unseenOre * 0.9;
  // A few seen are little sign of an army.
  return Math.min(
    0.7 * unplaced,
    (situation.of(invasions).length > 0 || isWithin(25, spot, situation.home) ? 6 : 1.5) * oreValue(seen),
  );
}

function withdraw(situation: Situation, force: Force, shelter: Area): void {
  force.take('withdraw');
  standAt(situation, force, shelter);
}

/** Those who have got there hold, or they would answer fire one by one. */
function standAt({ controller, profile }: Situation, force: Force, place: Area): void {
  const isThere = (unit: OwnUnit) => isWithin(1.5 + Math.sqrt(force.units.length), unit, place);
  const away = force.units.filter((unit) => !isThere(unit));
  // A group keeps to the pace of its slowest, at which all would be caught.
  const paceOf = ({ design }: OwnUnit) => (profile.foresight > 0 ? Math.round(design.speed / 500) : 0);
  for (const pace of new Set(away.map(paceOf)))
    force.send(
      'move',
      place,
      away.filter((unit) => paceOf(unit) === pace),
    );
  controller.order(
    'hold',
    force.units.filter((unit) => isThere(unit) && unit.order !== 'hold' && (unit.order !== 'move' || unit.isReacting)),
    {},
  );
}

/** Its post at home, or if the enemy is there, behind the base, whose walls buy time for more fighters. */
export function shelterFrom(situation: Situation, foe: Area | undefined): Area {
  const { mapAnalysis, home } = situation;
  const post = refugeOf(situation);
  if (!foe || !isWithin(OVERRUN_CELLS, foe, post)) return post;
  const behind = ringRound(home, cellArea(0, 0), BEHIND_CELLS).filter(({ x, y }) => mapAnalysis.isWalkable(x, y));
  const isDirect = (area: Area) => mapAnalysis.routes.cells('ground', area, home) < 2 * BEHIND_CELLS;
  return lowest(behind.filter(isDirect), (area) => -distanceSquared(area, foe)) ?? post;
}

export const refugeOf = (situation: Situation): Area => standFor(situation, situation.home);

/** It has no more ore coming, so waiting can only make the odds worse. */
export const isDesperate = (situation: Situation): boolean =>
  situation.of(income) < TRICKLE &&
  situation.factories.every(({ queue }) => queue.length === 0) &&
  situation.seconds > 60;
