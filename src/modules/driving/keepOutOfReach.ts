import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, overlapping } from '../../sim/map/Area';
import { layerBit } from '../../sim/map/Layer';
import { TOUCHING } from '../../sim/measures';
import { awayFrom } from '../../sim/movement/awayFrom';
import { seemsTaken } from '../../sim/movement/rightOfWay';
import { NO_WAY } from '../../sim/paths/WalkGrid';
import { ORDER, ORDER_DETAIL, ORDER_TARGET, WAYPOINT } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { canWalkUpTo, firingPlace } from './firingPlace';
import { exposureAt, exposureOf, KnownGuns, SAFETY_MARGIN, type Threat, threatOf } from './KnownGuns';
import { FLEE } from './reflexes';
import { Targeting } from './Targeting';

/** How many cells are searched for a way round guns, and for a refuge from them. */
const DETOUR_SEARCH = 4000;
const REFUGE_SEARCH = 800;
/** The search for a refuge ends so many steps beyond the best one yet. */
const FRUITLESS_STEPS = 5;

/**
 * Turns a unit aside if its next step to `goal` would take it towards a known gun that covers the way. Returns false
 * if there is no way round. One that is in reach already goes on, until it is shot at.
 */
export const keepOutOfReach = (game: Game, unit: Unit, goal: Area): boolean =>
  game.cache(KnownGuns).isFarFromAll(unit) || goRoundGuns(game, unit, goal);

function goRoundGuns(game: Game, unit: Unit, goal: Area): boolean {
  // An attack-move still goes for whatever it can get a shot at.
  const prey = unit.task.isFight && !unit.task.persists ? Targeting.of(unit.design).layers : 0;
  const isPrey = (threat: Threat) =>
    (prey & layerBit(threat.layer)) !== 0 &&
    (canWalkUpTo(game, unit, threat.area) ||
      (threat.isSeen && exposureOf(unit, [threat]) > -2 * SAFETY_MARGIN && firingPlace(game, unit, threat) !== 0));
  const threats = game
    .cache(KnownGuns)
    .near(unit, unit)
    .filter((threat) => !isPrey(threat));
  const { map, navigation, pathFollower } = game;
  const { grid } = navigation.of(unit.design, unit.team);
  const exposure = exposureOf(unit, threats);
  const most = Math.max(exposure, 1 - SAFETY_MARGIN);
  const isExposed = (place: number) => exposureAt(map.xOf(place), map.yOf(place), unit, threats, most) > most;
  const aim = map.place(goal.x, goal.y);
  const next = unit.place + grid.offsets[grid.direction(unit.place, unit.get(WAYPOINT) || aim)];
  if (exposure >= 0 || !isExposed(next)) return true;
  if (exposureOf(goal, threats) >= 0 || navigation.budget.left <= 0) return false;

  const limits = { reach: TOUCHING, maxCells: DETOUR_SEARCH, isTaken: isExposed };
  const end = navigation.search.run(grid, unit.place, overlapping(goal, unit), limits);
  navigation.budget.left -= navigation.search.work;
  if (distanceSquared(map.areaAt(end, unit.width, unit.height), goal) > TOUCHING) return false;
  pathFollower.follow(unit, aim, navigation.search.cellsTo(grid, end).slice(1));
  return true;
}

/** The nearest free place out of the reach of an attacker and of all known guns, or else the best that there is. */
export function refugeFrom(game: Game, unit: Unit, attacker: Unit): number {
  const { map, navigation } = game;
  const threat = threatOf(attacker, unit, true);
  const refuge = unit.get(ORDER) === FLEE && unit.get(ORDER_DETAIL) === 0 ? unit.get(ORDER_TARGET) : 0;
  // No place is safe for long from what can follow, so it keeps to its flight while that leads away.
  const bearable = threat.isMobile ? Math.max(0, exposureOf(unit, [threat])) : 0;
  if (refuge !== 0 && exposureAt(map.xOf(refuge), map.yOf(refuge), unit, [threat], 0) < bearable) return refuge;
  if (navigation.budget.left <= 0) return awayFrom(game, unit, attacker);
  const threats = [threat, ...game.cache(KnownGuns).near(unit, unit)];
  const { grid } = navigation.of(unit.design, unit.team);
  let best = 0;
  let least = Infinity;
  let furthest = FRUITLESS_STEPS;
  /** The flood offers the nearest first, and ends once everything is barred. */
  const weigh = (place: number) => {
    const steps = grid.stepsBetween(unit.place, place);
    if (least <= -SAFETY_MARGIN || steps > furthest) return true;
    const danger = exposureAt(map.xOf(place), map.yOf(place), unit, threats, least);
    if (danger >= least || seemsTaken(game, unit, place)) return false;
    best = place;
    least = danger;
    furthest = Math.max(furthest, steps + FRUITLESS_STEPS);
    return false;
  };
  weigh(unit.place);
  navigation.budget.left -= navigation.search.flood(grid, unit.place, REFUGE_SEARCH, NO_WAY, weigh).length;
  return best;
}
