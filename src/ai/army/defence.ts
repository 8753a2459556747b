import { type Area, cellArea, distanceSquared, isWithin, nearestTo } from '../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { canHitLayer, isArmed, oreValue, rangeOf } from '../appraisal';
import type { Foe } from '../judgement/intel';
import { enoughOf, estimateOdds } from '../judgement/matchups';
import { type Threat, threatMap } from '../judgement/ThreatMap';
import { cellsBetween } from '../Routes';
import type { OwnUnit, Situation } from '../Situation';
import { engage } from './engagement';
import { disband, type Force, formSquad } from './Force';
import { batteryOf } from './siege';

/** Enemies this close to a building are a threat to it. */
const GUARDED_CELLS = 10;
const ALARM_TICKS = 3 * TICKS_PER_SECOND;
/** A detachment is made this many times as strong as the intruders that it is sent for. */
const GUARD_ODDS = 1.8;
const MOST_GUARDS = 3;
/** The odds at which it meets invaders: while they only stand there, while they do harm, and when its home is falling. */
const ODDS_AT_HOME = { watching: 1.25, harmed: 0.85, falling: 0.15 };

/** On a small map, one that is near the AI's buildings may only be standing at home. */
export const isAtItsOwnBase = ({ home, front }: Situation, foe: Area): boolean =>
  isWithin(GUARDED_CELLS, foe, front) && distanceSquared(foe, front) < distanceSquared(foe, home);

/** An enemy's building among its own, such as a wall that shuts its workers out. */
export const squatter = (situation: Situation): Area | undefined =>
  situation.enemyBuildings.find(
    (building) =>
      !isAtItsOwnBase(situation, building) &&
      situation.depots.some((depot) => isWithin(GUARDED_CELLS, depot, building)),
  );

/** The groups of enemies at its buildings or fields, the strongest first. */
export function invasions(situation: Situation): Threat[] {
  const { buildings, workedFields } = situation;
  const isNear = (foe: Foe) =>
    foe.age < 5 &&
    (!isAtItsOwnBase(situation, foe) || situation.of(alarm) !== undefined) &&
    (buildings.some((building) => isWithin(Math.max(GUARDED_CELLS, rangeOf(foe.design)), building, foe)) ||
      workedFields.some((field) => isWithin(GUARDED_CELLS - 2, field, foe)));
  const { threats } = situation.of(threatMap);
  return threats.filter(({ foes }) => foes.some(isNear)).sort((a, b) => oreValue(b.foes) - oreValue(a.foes));
}

/** Where something of its own has just been shot at. */
export function alarm({ plans, view }: Situation): Area | undefined {
  return plans.alarm && view.ticks - plans.alarm.tick < ALARM_TICKS
    ? cellArea(plans.alarm.at[0], plans.alarm.at[1])
    : undefined;
}

export const isHomeFalling = (situation: Situation): boolean =>
  situation.of(alarm) !== undefined &&
  situation.depots.length === 1 &&
  situation.depots[0].hp < 0.7 * situation.depots[0].design.hp;

export function oddsAtHome(situation: Situation): number {
  const { watching, harmed, falling } = ODDS_AT_HOME;
  return isHomeFalling(situation) ? falling : situation.of(alarm) ? harmed : watching;
}

/** Whether it would stay and fight if it went there. Otherwise it would only go back and forth. */
export function canRelieve(situation: Situation, force: Force, place: Area): boolean {
  const foes = situation.of(threatMap).foesAt(place, 6);
  if (!situation.profile.isShrewd || foes.length === 0) return true;
  if (situation.profile.foresight > 0 && foes.every(({ design }) => !design.isMobile))
    return (
      batteryOf(force, foes).length > 0 || estimateOdds(situation, force.units, foes) >= situation.profile.oddsToFight
    );
  const turrets = situation.buildings.filter(
    (unit) => isArmed(unit) && isWithin(rangeOf(unit.design) - 1, unit, place),
  );
  const correction = Math.min(1, force.squad.forecast?.correction ?? 1);
  return correction * estimateOdds(situation, [...force.units, ...turrets], foes) >= situation.of(oddsAtHome);
}

export const isGuarded = ({ plans }: Situation, threat: Area): boolean =>
  plans.squads.some(
    ({ role, goal, units }) => role === 'guard' && units.length > 0 && goal && isWithin(12, goal, threat),
  );

/** Sends the nearest who can hit them after small groups of intruders, so that the army is not drawn about. */
export function detachGuards(situation: Situation, free: readonly OwnUnit[]): void {
  const { plans, profile } = situation;
  if (profile.foresight === 0 || plans.squads.filter(({ role }) => role === 'guard').length >= MOST_GUARDS) return;
  const threat = situation
    .of(invasions)
    .find(
      (one) => !isGuarded(situation, one) && oreValue(situation.of(threatMap).foesAt(one, 10)) < 0.25 * oreValue(free),
    );
  if (!threat) return;
  const foes = situation.of(threatMap).foesAt(threat, 4);
  const secondsAway = (unit: OwnUnit) => cellsBetween(unit, threat) / unit.design.speed;
  const able = free.filter(({ design }) => threat.foes.some((foe) => canHitLayer(design, foe.design.layer)));
  const guards = enoughOf(
    situation,
    able.sort((a, b) => secondsAway(a) - secondsAway(b)),
    foes,
    GUARD_ODDS,
  );
  if (guards.length > 0 && oreValue(guards) < 0.6 * oreValue(free)) formSquad(situation, 'guard', guards, threat);
}

export function guard(situation: Situation, force: Force): void {
  const { squad } = force;
  const post = squad.goal ?? force.leader;
  const threat = nearestTo(post, situation.of(invasions));
  if (!threat || !isWithin(20, threat, post) || oreValue(situation.of(threatMap).foesAt(threat, 8)) > force.ore)
    return void disband(squad);
  squad.goal = cellArea(threat.x, threat.y);
  if (!engage(situation, force, situation.of(oddsAtHome))) force.send('attackMove', threat);
}
