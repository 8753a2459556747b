import { takesPoints } from '../../modules/economy/ControlPoints';
import { isVital } from '../../modules/roles';
import { type Area, distanceSquared, isWithin } from '../../sim/map/Area';
import { oreOf, oreValue, sumOf } from '../appraisal';
import { income, productionRate } from '../economy/rates';
import { type Foe, knownFoes } from '../judgement/intel';
import { estimateOdds } from '../judgement/matchups';
import { isAtCloseQuarters } from '../judgement/safety';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';
import { isDesperate } from './engagement';
import type { Force } from './Force';
import { isOurs, leadsOnPoints, openPoints, pointsUrgency } from './points';
import { batteryOf } from './siege';

/** Buildings this close to one that is a target go with it. */
const BASE_CELLS = 12;
/** An attack goes on at this share of the odds that it took to set out. */
const TO_GO_ON = 0.7;
const MOST_WEIGHED = 8;
/** Of an army that is further from a target than the attacker is, this much is taken to come in time. */
const LATE_SHARE = 0.55;
const POINT_ODDS = 0.8;
/** One that is winning on points needs better odds to stake its army on a base: the enemy must come out to it. */
const ODDS_WHEN_LEADING = 2;
/** A base is worth a march this many cells longer than a point is. */
const POINT_DETOUR = 25;
const WAVE_GROWTH = 0.4;

/** The enemy's bases, and the starts that it has not seen. */
function enemyBases(situation: Situation): Area[] {
  const { enemyBuildings, opponents, mapAnalysis, plans } = situation;
  const unseen = opponents.flatMap((player) =>
    player in plans.startSeenAt ? [] : (mapAnalysis.starts.get(player) ?? []),
  );
  const bases: Area[] = [];
  for (const area of [...enemyBuildings.filter(({ design }) => isVital(design)), ...enemyBuildings, ...unseen])
    if (!bases.some((base) => isWithin(BASE_CELLS, base, area))) bases.push(area);
  return bases;
}

/** How many times as strong a force would be as what it would meet at a place. */
export function oddsAt(situation: Situation, force: Force, target: Area): number {
  const { mapAnalysis, plans, front, rival } = situation;
  const { routes } = mapAnalysis;
  const way = routes.cells(force.leader.design.drive, force.leader, target);
  const towers = situation.of(knownFoes).filter((foe) => !foe.design.isMobile && isWithin(BASE_CELLS, foe, target));
  const canShell = towers.length > 0 && batteryOf(force, towers).length > 0;
  const presence = (foe: Foe) => {
    if (!foe.design.isMobile) return Number(!canShell && isWithin(BASE_CELLS, foe, target));
    if (foe.player !== rival && !isWithin(2 * BASE_CELLS, foe, target)) return 0;
    return foe.age < 10 && routes.cells(foe.design.drive, foe, target) > way + 25 ? LATE_SHARE : 1;
  };
  const foes = situation.of(knownFoes).filter((foe) => presence(foe) > 0);
  const known = sumOf(foes, (foe) => presence(foe) * oreOf(foe));
  const quality = foes.length > 0 ? (estimateOdds(situation, force.units, foes) * oreValue(foes)) / force.ore : 1;
  const factories = situation.enemyBuildings.filter(({ design }) => design.can('produce'));
  const output = Math.min(
    situation.of(income),
    sumOf(factories, ({ design }) => productionRate(design)),
  );
  const madeMeanwhile =
    (isWithin(2 * BASE_CELLS, target, front) ? 0.7 : 0.3) * output * ((1000 * way) / force.leader.design.speed);
  return (quality * force.ore) / ((1 + plans.wariness) * (known + plans.unseenOre + madeMeanwhile + 1));
}

export const shareOfOdds = (situation: Situation): number =>
  situation.profile.oddsAtCloseQuarters < 1 && isAtCloseQuarters(situation) ? situation.profile.oddsAtCloseQuarters : 1;

/** It has nothing to gain by waiting. */
function mustAttack(situation: Situation, force: Force): boolean {
  const { factories, profile } = situation;
  return factories.length === 0 || situation.of(isDesperate) || force.ore >= 0.8 * profile.armyLimit;
}

export function isReadyToAttack(situation: Situation, force: Force): boolean {
  const { profile, plans, seconds, factories } = situation;
  if (seconds < profile.peaceSeconds && factories.length > 0) return false;
  const wave = profile.firstWave * (1 + (profile.oddsToAttack > 0 ? 0 : WAVE_GROWTH * plans.attacksMade));
  return force.ore >= (force.squad.goal ? wave / 4 : wave) || mustAttack(situation, force);
}

/** The nearest base or point that it can beat, keeping to the one that it has set out for. */
export function chooseTarget(situation: Situation, force: Force): Area | undefined {
  const { mapAnalysis, profile } = situation;
  const { leader, squad } = force;
  const goal = squad.goal;
  const needed = mustAttack(situation, force) ? 0 : profile.oddsToAttack * shareOfOdds(situation);
  const isChosen = (target: Area) => goal !== undefined && isWithin(BASE_CELLS, target, goal);
  const urgency = situation.of(pointsUrgency);
  const isPicketed = (point: Area) =>
    situation.plans.squads.some(({ role, goal }) => role === 'picket' && goal && isWithin(2, goal, point));
  const points: Area[] = force.units.some(({ design }) => takesPoints(design))
    ? situation.of(openPoints).filter((point) => !isOurs(situation, point) && !isPicketed(point))
    : [];
  const baseOdds = profile.foresight > 0 && leadsOnPoints(situation) ? ODDS_WHEN_LEADING : 1;
  // A point is less to risk an army for than a base, but also less of a risk.
  const neededFor = (target: Area) =>
    needed *
    (isChosen(target) ? TO_GO_ON : 1) *
    (points.includes(target) ? POINT_ODDS * (1 - 0.6 * urgency) : baseOdds);
  const remoteness = (base: Area) =>
    (profile.foresight > 0 ? mapAnalysis.routes.cells(leader.design.drive, leader, base) : cellsBetween(leader, base)) -
    (isChosen(base) ? 15 : 0) +
    (points.includes(base) ? POINT_DETOUR * (1 - 4 * urgency) : 0);
  return [...situation.of(enemyBases), ...points]
    .filter((base) => force.canReach(base))
    .sort((a, b) => distanceSquared(a, leader) - distanceSquared(b, leader))
    .slice(0, MOST_WEIGHED)
    .sort((a, b) => remoteness(a) - remoteness(b))
    .find((base) => needed === 0 || oddsAt(situation, force, base) >= neededFor(base));
}

export const knowsOfBase = (situation: Situation): boolean => situation.of(enemyBases).length > 0;
