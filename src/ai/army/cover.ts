import { type Area, distanceSquared, isWithin, nearestTo } from '../../sim/map/Area';
import { canHitLayer, rangeOf } from '../appraisal';
import type { Foe } from '../judgement/intel';
import { estimateOdds } from '../judgement/matchups';
import type { Situation } from '../Situation';
import { alarm, isHomeFalling } from './defence';
import type { Force } from './Force';
import { standFor } from './march';

/** The odds, without its turrets, at which it comes out from among them: unprovoked, when harm is done, and to stay out. */
const ODDS_TO_SALLY = { watching: 1.5, harmed: 1.2, fighting: 1.1 };
/** The share of the enemy that must be in its turrets' range for it to join in, and to stay in. */
const IN_RANGE = { toJoin: 0.5, toStay: 0.15 };
const NEAR_CELLS = 14;

/**
 * Where a squad should wait for enemies to come under its turrets, if it should: outside their range it would fight
 * alone. `doubt` is how many times as many there may be as it sees.
 */
export function coverToWaitIn(
  situation: Situation,
  force: Force,
  foes: readonly Foe[],
  nearest: Foe,
  doubt: number,
): Area | undefined {
  const { buildings, profile, depots, home } = situation;
  const { leader, squad } = force;
  if (profile.foresight === 0 || !nearest.design.isMobile || isHomeFalling(situation)) return undefined;
  const turrets = buildings.filter(
    (unit) =>
      unit.isFinished &&
      canHitLayer(unit.design, nearest.design.layer) &&
      rangeOf(unit.design) >= rangeOf(nearest.design) &&
      isWithin(NEAR_CELLS, unit, leader),
  );
  const turret = nearestTo(nearest, turrets);
  if (!turret) return undefined;

  const isFighting = squad.stance === 'fight';
  const odds = estimateOdds(situation, force.units, foes) / doubt;
  if (odds >= ODDS_TO_SALLY[isFighting ? 'fighting' : situation.of(alarm) ? 'harmed' : 'watching']) return undefined;
  const near = foes.filter((foe) => foe.design.isMobile && foe.age < 3 && isWithin(NEAR_CELLS / 2, foe, nearest));
  const inRange = near.filter((foe) => turrets.some((one) => isWithin(rangeOf(one.design), one, foe)));
  if (inRange.length > near.length * IN_RANGE[isFighting ? 'toStay' : 'toJoin']) return undefined;

  const cover = standFor(situation, nearestTo(turret, depots) ?? home);
  const isFlanked =
    isWithin(rangeOf(nearest.design) + 1, nearest, cover) &&
    distanceSquared(nearest, cover) < distanceSquared(nearest, turret);
  return isFlanked ? undefined : cover;
}
