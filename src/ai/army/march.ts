import { type Area, isWithin } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, oreValue } from '../appraisal';
import { type Foe, knownFoes } from '../judgement/intel';
import { GUARDING_CELLS, outposts, postAt } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { Situation } from '../Situation';
import { refugeOf } from './engagement';
import type { Force } from './Force';

/** It goes this far at a time, so that the front waits for the rear. */
const STAGE_CELLS = 18;
/** It goes round guns that are worth more than this share of it. */
const BEARABLE = 0.3;

/** Takes a squad towards a goal that stays put, keeping it together. */
export function march(situation: Situation, force: Force, goal: Area): void {
  const { mapAnalysis, profile } = situation;
  const { leader, core, stragglers } = force;
  if (profile.foresight === 0 || isWithin(STAGE_CELLS, leader, goal))
    return void force.send('attackMove', goal, force.units, 3);
  const isScattered = oreValue(core) < 0.7 * force.ore;
  const via = wayPastTurrets(situation, force, goal);
  const stage = isScattered ? leader : mapAnalysis.routes.along(leader.design.drive, leader, via, STAGE_CELLS);
  force.send('attackMove', stage, core, STAGE_CELLS / 3);
  force.send('attackMove', stage, stragglers, STAGE_CELLS / 2);
}

/** Where to head for so as to go round turrets that stand between it and a goal, or else the goal. */
function wayPastTurrets(situation: Situation, { leader, ore }: Force, goal: Area): Area {
  const isInTheWay = (foe: Foe) => !foe.design.isMobile && !isWithin(2 * GUARDING_CELLS, foe, goal);
  if (!situation.of(knownFoes).some(isInTheWay)) return goal;
  const via = situation.of(threatMap).detour(leader.design, leader, goal, BEARABLE * ore);
  return via && !isWithin(4, leader, via) ? via : goal;
}

/** Where the army waits: before the depot that is nearest to the enemy's army. */
export function rallyPoint(situation: Situation): Area {
  const post = standFor(situation, situation.of(outposts)[0] ?? situation.home);
  const isCovered = situation
    .of(threatMap)
    .foesAt(post, 3)
    .some(({ design }) => !design.isMobile);
  return isCovered ? refugeOf(situation) : post;
}

/** Where the army stands for a depot: just behind its foremost turret, so that whoever shoots at it is shot at by that. */
export function standFor(situation: Situation, depot: Area): Area {
  const { buildings, front, army, mapAnalysis, profile } = situation;
  const guards =
    profile.foresight > 0
      ? buildings.filter((one) => canHitLayer(one.design, GROUND) && isWithin(GUARDING_CELLS, one, depot))
      : [];
  const { routes } = mapAnalysis;
  const turret = lowest(guards, (one) => routes.cells('ground', one, front));
  if (!turret || routes.cells('ground', turret, front) > routes.cells('ground', depot, front) + 1)
    return postAt(situation, depot);
  const behind = routes.straightOn(turret, routes.along('ground', turret, front, 8), -1 - Math.sqrt(army.length) / 2);
  return mapAnalysis.isWalkable(behind.x, behind.y) ? behind : turret;
}
