import type { Design } from '../../sim/design/Design';
import { type Area, cornerOf, isWithin, middleOf, nearestTo } from '../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, roleOf } from '../appraisal';
import { countOf, produce } from '../economy/production';
import { rivalArmy } from '../judgement/intel';
import { enemyStrength, isAtCloseQuarters, isOutnumbered, shortfall } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import { cellsBetween } from '../Routes';
import type { OwnUnit, Situation } from '../Situation';
import { forceOf } from './Force';

/** At close quarters its base's own sight is as good a warning, and every early ore is needed for workers and a guard. */
const FIRST_SCOUT_SECONDS = { usual: 35, keen: 4, close: 68 };
const WATCH_SECONDS = 120;
const HOME_CELLS = 13;
const SHADOW_CELLS = 10;
const SECONDS_BETWEEN_SCOUTS = 90;
/** The enemy's base is worth another look after this long. */
const STALE_TICKS = 30 * TICKS_PER_SECOND;
/** A place one cell further off is as good as one seen this many ticks later. */
const TICKS_PER_CELL = 30;

/** Keeps one unit looking round the map: one made for it if there is such a design, else the fastest fighter. */
export function scout(situation: Situation): void {
  const { plans, own, army, controller, seconds, workers, profile, mapAnalysis } = situation;
  let unit = own.find(({ id }) => id === plans.scout);
  if (!unit && plans.scout !== undefined) {
    plans.scout = undefined;
    plans.scoutsLost++;
  }
  const isScout = (design: Design) => roleOf(design) === 'spotter';
  const interval = profile.foresight > 0 ? SECONDS_BETWEEN_SCOUTS / 2 : SECONDS_BETWEEN_SCOUTS;
  const firstAt =
    FIRST_SCOUT_SECONDS[profile.foresight === 0 ? 'usual' : isAtCloseQuarters(situation) ? 'close' : 'keen'];
  if (!unit && workers.length > 0 && seconds >= firstAt + interval * plans.scoutsLost) {
    const design = situation.best(isScout, ({ cost, speed, sightReach }) => cost / (speed * sightReach + 1));
    unit = own.find((candidate) => isScout(candidate.design));
    if (!design) unit ??= lowest(army, (fighter) => -fighter.design.speed);
    else if (
      countOf(situation, isScout) === 0 &&
      !(plans.scoutsLost > 0 && isAtCloseQuarters(situation) && isOutnumbered(situation))
    )
      produce(situation, design);
    plans.scout = unit?.id;
    for (const squad of plans.squads) squad.units = squad.units.filter((id) => id !== plans.scout);
  }
  if (!unit) return;
  const { layer } = unit.design;
  const guns = profile.foresight > 0 ? situation.of(threatMap).foesAt(unit, -1.5) : [];
  const gun = nearestTo(
    unit,
    guns.filter(({ design, age }) => age < 3 && canHitLayer(design, layer)),
  );
  const place = gun
    ? mapAnalysis.routes.straightOn(unit, gun, -5)
    : unit.order === 'idle'
      ? (placeToWatch(situation, unit) ?? placeToLookAt(situation, unit))
      : situation.isDue(3) && placeToWatch(situation, unit);
  if (place && !isWithin(2, unit, place)) controller.order('move', [unit], { at: cornerOf(place) });
}

/** Ahead of an attack, or else by the enemy's army or at its door, unless that is no worry. */
function placeToWatch(situation: Situation, unit: OwnUnit): Area | undefined {
  const { plans, profile, mapAnalysis, enemyBuildings, front, home } = situation;
  if (profile.foresight === 0 || enemyBuildings.length === 0) return undefined;
  const { routes } = mapAnalysis;
  const main = plans.squads.find(({ role }) => role === 'main');
  const leader = main?.goal && forceOf(situation, main)?.leader;
  const foes = situation.of(rivalArmy).filter(({ age }) => age < 40);
  if (main?.goal && leader && foes.length > 3) return routes.along(leader.design.drive, leader, main.goal, 8);
  if (situation.seconds > WATCH_SECONDS && situation.of(shortfall) < -0.5 * situation.of(enemyStrength))
    return undefined;

  // An army that it has lost sight of is looked for on the way to its own base.
  const lost = foes.filter(({ age }) => age > 1 && age < 15);
  const last = foes.length > 1 && 2 * lost.length > foes.length && nearestTo(middleOf(lost), lost);
  if (last) return routes.along('ground', last, home, 3 + (last.age * last.design.speed) / 1000);

  const crowd = nearestTo(middleOf(foes), foes);
  const isInView = situation.view.ticks - (plans.startSeenAt[situation.rival ?? 0] ?? 0) < 2 * TICKS_PER_SECOND;
  const door = isInView && isWithin(8, unit, front) ? unit : routes.straightOn(front, home, isInView ? 7 : 1);
  if ((!crowd || isWithin(HOME_CELLS, crowd, front)) && situation.of(threatMap).at(door, unit.design.layer) === 0)
    return door;
  if (!crowd || (crowd.age > 5 && isWithin(SHADOW_CELLS + 2, unit, crowd))) return undefined;
  // It hangs just out of their reach, so that it knows when they set out.
  const van =
    nearestTo(
      home,
      foes.filter((foe) => isWithin(8, foe, crowd)),
    ) ?? crowd;
  return routes.straightOn(van, home, canHitLayer(van.design, unit.design.layer) ? SHADOW_CELLS : 2);
}

/** An enemy's start that it has not seen lately, or else the nearest stale part of the map. */
export function placeToLookAt(situation: Situation, unit: OwnUnit): Area | undefined {
  const { view, mapAnalysis, plans, opponents } = situation;
  const cellsTo = (area: Area) =>
    mapAnalysis.connects(unit.design.drive, unit, area) && situation.of(threatMap).at(area, unit.design.layer) === 0
      ? cellsBetween(unit, area)
      : Infinity;
  const staleStarts = opponents.filter(
    (player) => view.ticks - (plans.startSeenAt[player] ?? -STALE_TICKS) >= STALE_TICKS,
  );
  const start = lowest(
    staleStarts.flatMap((player) => mapAnalysis.starts.get(player) ?? []),
    cellsTo,
  );
  if (start) return start;
  const index = lowest(
    mapAnalysis.lookouts.keys(),
    (at) => plans.lookedAt[at] + TICKS_PER_CELL * cellsTo(mapAnalysis.lookouts[at]),
  );
  if (index === undefined) return undefined;
  // It counts as seen from now, so one that cannot be got to is not tried again and again.
  plans.lookedAt[index] = view.ticks;
  return mapAnalysis.lookouts[index];
}
