import { cellArea, cornerOf, isWithin, nearestTo } from '../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { oreValue } from '../appraisal';
import type { Threat } from '../judgement/ThreatMap';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';
import { alarm, canRelieve, invasions, isGuarded, oddsAtHome, squatter } from './defence';
import { engage, refugeOf, shelterFrom } from './engagement';
import type { Force } from './Force';
import { march, rallyPoint } from './march';
import { pointsUrgency } from './points';
import { placeToLookAt } from './scouting';
import { chooseTarget, isReadyToAttack, knowsOfBase, shareOfOdds } from './targets';

/** It turns back from an attack for invaders that are worth this share of it. */
const GRAVE = 0.35;
const WARINESS = { gained: 0.25, most: 1, fadesInSeconds: 120 };

/** Defends first; otherwise attacks what it can beat, and failing that waits where it is needed most. */
export function leadMainArmy(situation: Situation, force: Force): void {
  const { plans, profile } = situation;
  const { squad, leader } = force;
  plans.wariness = Math.max(
    0,
    plans.wariness - profile.ticksBetweenThoughts / TICKS_PER_SECOND / WARINESS.fadesInSeconds / 2,
  );
  const invasion = situation.of(invasions).find((threat) => isForTheArmy(situation, force, threat));
  if (invasion) squad.goal = undefined;
  const isAtHome = invasion !== undefined && isWithin(25, leader, invasion);
  const isEngaged = engage(
    situation,
    force,
    isAtHome
      ? situation.of(oddsAtHome)
      : profile.oddsToFight * shareOfOdds(situation) * (1 - 0.4 * situation.of(pointsUrgency)),
  );
  if (squad.stance === 'withdraw' && squad.goal) {
    squad.goal = undefined;
    plans.wariness = Math.min(WARINESS.most, plans.wariness + WARINESS.gained);
  }
  if (isEngaged) return;
  if (invasion)
    return void force.send(
      'attackMove',
      canRelieve(situation, force, invasion) ? invasion : shelterFrom(situation, invasion),
      force.units,
      4,
    );

  const isReady = isReadyToAttack(situation, force);
  const target = isReady
    ? (chooseTarget(situation, force) ?? (knowsOfBase(situation) ? undefined : leader))
    : undefined;
  if (target && !squad.goal) plans.attacksMade++;
  squad.goal = target && cellArea(target.x, target.y);
  if (target === leader) hunt(situation, force);
  else if (target) march(situation, force, target);
  else {
    const posts = [situation.of(alarm), squatter(situation), situation.of(rallyPoint)];
    force.send(
      'attackMove',
      posts.find((post) => post && canRelieve(situation, force, post)) ?? refugeOf(situation),
      force.units,
      3,
    );
  }
}

function isForTheArmy(situation: Situation, force: Force, threat: Threat): boolean {
  const { leader, squad } = force;
  if (isGuarded(situation, threat) || !threat.foes.some((foe) => force.canHit(foe))) return false;
  if (!squad.goal) return true;
  const isNearer = cellsBetween(leader, threat) < 20 + 2 * cellsBetween(leader, squad.goal);
  return oreValue(threat.foes) > (isNearer ? GRAVE : 2 * GRAVE) * force.ore;
}

/** With no base known, it goes for any enemy in sight, or on to the next unseen place each time that most of it has stopped. */
function hunt(situation: Situation, force: Force): void {
  const { leader, units } = force;
  const prey = nearestTo(
    leader,
    situation.enemies.filter((enemy) => force.canHit(enemy) && force.canReach(enemy)),
  );
  if (prey) return void force.send('attackMove', prey);
  if (units.filter(({ order }) => order === 'idle').length * 2 < units.length) return;
  const place = placeToLookAt(situation, leader);
  if (place) situation.controller.order('attackMove', units, { at: cornerOf(place) });
}
