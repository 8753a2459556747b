import type { Game } from '../Game';
import { type Area, gap, overlapping } from '../map/Area';
import { AIR } from '../map/Layer';
import { clamp, WHOLE } from '../measures';
import { steer } from '../paths/directions';
import type { Pathfinder } from '../paths/Pathfinder';
import { NO_WAY, SECTOR, type WalkGrid } from '../paths/WalkGrid';
import {
  AIM,
  CUT_SHORT,
  DETOUR,
  HEADING,
  JOSTLED_SINCE,
  PACE,
  PLANNED_AT,
  ROUTE,
  ROUTE_END,
  SETBACKS,
  STALLED,
  STRIDE,
  WAITS_UNTIL,
  WAYPOINT,
} from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { seemsTaken } from './rightOfWay';

export const UNDER_WAY = 0;
export const ARRIVED = 1;
export const UNREACHABLE = 2;
export const BLOCKED = 3;
export type Progress = typeof UNDER_WAY | typeof ARRIVED | typeof UNREACHABLE | typeof BLOCKED;

/** A longer route is walked this far and then planned again. It leaves the list room for detours. */
const MAX_WAYPOINTS = 400;
const MAX_DETOUR_STEPS = 200;
/** From this close to a waypoint, a unit looks for a straight leg to the one after it. */
const CORNER_CUTTING_STEPS = 8;
const TICKS_BETWEEN_ASKING = 4;

/** Keeps each unit on a route to where its engine wants it, and asks Traffic for the steps. */
export class PathFollower {
  constructor(private readonly game: Game) {}

  /** One decision on the way to a place, or to within `reach` of a `chased` there, which the caller watches for. */
  travel(unit: Unit, aim: number, chased?: Area, reach = 0): Progress {
    if (!chased && unit.place === aim) return this.end(unit, ARRIVED);
    const pathfinder = this.game.navigation.of(unit.design, unit.team);
    const { grid } = pathfinder;
    if (this.needsPlan(unit, grid, aim) && !this.plan(unit, pathfinder, aim, chased) && unit.get(WAYPOINT) === 0)
      return this.waitForBudget(unit);
    if (unit.get(CUT_SHORT) === BLOCKED) return this.end(unit, BLOCKED);
    if (unit.get(CUT_SHORT) === ARRIVED) return this.end(unit, this.howItEnds(unit, grid));

    let waypoint = this.currentWaypoint(unit, grid);
    if (waypoint === unit.place) return this.atLastWaypoint(unit, grid, aim, chased);
    let direction = this.directionTo(unit, waypoint);
    if (!grid.canStep(unit.place, direction)) {
      if (!this.rejoinRoute(unit, pathfinder)) return this.waitForBudget(unit);
      waypoint = unit.get(WAYPOINT);
      direction = this.directionTo(unit, waypoint);
    }
    unit.set(HEADING, direction + 1);
    unit.chased = chased;
    unit.chasedReach = reach;
    if (unit.get(STRIDE) >= WHOLE) this.game.traffic.request(unit);
    return UNDER_WAY;
  }

  /** Turns a unit that has just moved towards its next waypoint, so that others know which way it is going. */
  face(unit: Unit): void {
    const waypoint = this.currentWaypoint(unit, this.game.navigation.of(unit.design, unit.team).grid);
    // With no heading the engine thinks on the next tick, and so sees at once that it has arrived.
    unit.set(HEADING, waypoint === unit.place ? 0 : this.directionTo(unit, waypoint) + 1);
  }

  /** Stands still, keeping the route. */
  halt(unit: Unit): void {
    unit.set(HEADING, 0);
    unit.set(STALLED, 0);
    this.game.vision.follow(unit);
  }

  forgetRoute(unit: Unit): void {
    this.halt(unit);
    unit.set(WAITS_UNTIL, 0);
    unit.wake();
    unit.set(PACE, 0);
    unit.set(SETBACKS, 0);
    unit.set(JOSTLED_SINCE, 0);
    if (unit.get(WAYPOINT) !== 0) this.setRoute(unit, []);
  }

  /** Ends the trip where the unit stands; its engine hears of it on the next tick. */
  cutShort(unit: Unit, progress: Progress): void {
    this.halt(unit);
    unit.set(CUT_SHORT, progress);
    unit.wake();
  }

  isOnLastLeg(unit: Unit): boolean {
    return unit.get(WAYPOINT) === unit.get(ROUTE_END);
  }

  /** The next places on a unit's route, as far as they can be walked. */
  placesAhead(unit: Unit, count: number): number[] {
    const { grid } = this.game.navigation.of(unit.design, unit.team);
    const places: number[] = [];
    let { place } = unit;
    for (const waypoint of [unit.get(WAYPOINT), ...this.game.lists.read(unit, ROUTE).slice(-count).reverse()])
      while (place !== waypoint) {
        const direction = grid.direction(place, waypoint);
        if (places.length === count || !grid.canStep(place, direction)) return places;
        place += grid.offsets[direction];
        places.push(place);
      }
    return places;
  }

  /** The unit has gone through a place without stopping. */
  pass(unit: Unit, place: number): void {
    if (place === unit.get(WAYPOINT) && this.game.lists.read(unit, ROUTE).length > 0) this.nextWaypoint(unit);
  }

  /** Takes these very steps towards `aim`, and cuts no corner of them. */
  follow(unit: Unit, aim: number, steps: number[]): void {
    this.setRoute(unit, steps);
    unit.set(DETOUR, Math.min(steps.length, MAX_WAYPOINTS) - 1);
    unit.set(AIM, aim);
    unit.set(ROUTE_END, steps[steps.length - 1]);
    unit.set(PLANNED_AT, this.game.navigation.knownChanges[unit.team]);
  }

  /** Looks for a way round the units in front. Returns false if none gets any nearer. */
  detour(unit: Unit, maxCells: number): boolean {
    const { map, navigation, lists } = this.game;
    const { grid } = navigation.of(unit.design, unit.team);
    this.dropDetour(unit);
    // The waypoint itself may be what is taken.
    while (grid.stepsBetween(unit.place, unit.get(WAYPOINT)) <= 2 && lists.read(unit, ROUTE).length > 0)
      this.nextWaypoint(unit);
    const waypoint = unit.get(WAYPOINT);
    const chased = this.isOnLastLeg(unit) ? unit.chased : undefined;
    const goal = chased ? overlapping(chased, unit) : map.areaAt(waypoint);
    const reach = chased ? Math.min(unit.chasedReach, unit.distanceTo(chased) - 1) : 0;
    const isTaken = (place: number) => seemsTaken(this.game, unit, place);
    const reached = navigation.search.run(grid, unit.place, goal, { reach, maxCells, isTaken });
    navigation.budget.left -= navigation.search.work;
    if (reached === unit.place) return false;
    const steps = navigation.search.cellsTo(grid, reached).slice(1, MAX_DETOUR_STEPS);
    const before = steps.filter((place) => place !== waypoint);
    this.prepend(unit, before);
    unit.set(DETOUR, before.length);
    return true;
  }

  private directionTo(unit: Unit, place: number): number {
    const { map } = this.game;
    return steer(map.xOf(place) - unit.x, map.yOf(place) - unit.y);
  }

  /** An aim that drifts is followed once the drift matters beside the distance left. */
  private needsPlan(unit: Unit, grid: WalkGrid, aim: number): boolean {
    if (unit.get(WAYPOINT) === 0) return true;
    const planned = unit.get(AIM);
    if (unit.get(PLANNED_AT) !== this.game.navigation.knownChanges[unit.team] && !this.routeHolds(unit, grid))
      return true;
    return planned !== aim && 4 * grid.stepsBetween(planned, aim) >= grid.stepsBetween(unit.place, aim);
  }

  /** After a building has come or gone. A new one matters only in the way, and a lost one only to a route that fell short. */
  private routeHolds(unit: Unit, grid: WalkGrid): boolean {
    const { lists, navigation } = this.game;
    const places = [...lists.read(unit, ROUTE), unit.get(WAYPOINT), unit.place];
    const isShut = (to: number, index: number) =>
      index + 1 < places.length && grid.legCost(places[index + 1], to) === NO_WAY;
    if (unit.get(ROUTE_END) !== unit.get(AIM) || places.some(isShut)) return false;
    unit.set(PLANNED_AT, navigation.knownChanges[unit.team]);
    return true;
  }

  private plan(unit: Unit, pathfinder: Pathfinder, aim: number, chased: Area | undefined): boolean {
    const { map, navigation } = this.game;
    let end =
      chased && unit.layer !== AIR && navigation.knowsBuildingAt(unit.team, aim) ? this.placeBeside(unit, chased) : aim;
    let route: number[] | undefined = [end];
    if (!this.goesStraight(unit, pathfinder.grid, end)) {
      end = aim;
      if (!pathfinder.canReach(unit.place, aim)) {
        if (navigation.budget.left <= 0) return false;
        end = pathfinder.sectors.nearestReachable(unit.place, chased ? overlapping(chased, unit) : map.areaAt(aim));
      }
      route = pathfinder.route(unit.place, end);
      if (!route) return false;
    }
    this.setRoute(unit, route);
    unit.set(AIM, aim);
    unit.set(ROUTE_END, end);
    unit.set(PLANNED_AT, navigation.knownChanges[unit.team]);
    return true;
  }

  /** One that is answering or fleeing fire will soon turn again, so it seeks no quicker way over a few cells. */
  private goesStraight(unit: Unit, grid: WalkGrid, end: number): boolean {
    const cost = grid.legCost(unit.place, end);
    if (cost === grid.plainCostBetween(unit.place, end)) return true;
    return cost !== NO_WAY && unit.task.isReflex && grid.stepsBetween(unit.place, end) <= SECTOR;
  }

  /** The place against the side of a building that faces the unit. It may not be one where the unit can stand. */
  private placeBeside(unit: Unit, building: Area): number {
    const { x, y, width, height } = overlapping(building, unit);
    const isAcross = gap(unit.x, 1, x, width) >= gap(unit.y, 1, y, height);
    const [outX, outY] = isAcross ? [1, 0] : [0, 1];
    return this.game.map.placeNear(
      clamp(unit.x, x - outX, x + width - 1 + outX),
      clamp(unit.y, y - outY, y + height - 1 + outY),
    );
  }

  private setRoute(unit: Unit, waypoints: number[]): void {
    const { lists } = this.game;
    unit.set(WAYPOINT, waypoints.length > 0 ? waypoints[0] : 0);
    unit.set(DETOUR, 0);
    unit.set(CUT_SHORT, UNDER_WAY);
    if (waypoints.length > 1 || lists.read(unit, ROUTE).length > 0)
      lists.write(unit, ROUTE, waypoints.slice(1, MAX_WAYPOINTS).reverse());
  }

  private prepend(unit: Unit, waypoints: readonly number[]): void {
    const all = [...this.game.lists.read(unit, ROUTE), unit.get(WAYPOINT), ...waypoints.toReversed()];
    unit.set(WAYPOINT, all.pop() as number);
    this.game.lists.write(unit, ROUTE, all.slice(-MAX_WAYPOINTS - MAX_DETOUR_STEPS));
  }

  /** Moves on from waypoints that are reached or no longer worth visiting. */
  private currentWaypoint(unit: Unit, grid: WalkGrid): number {
    while (!this.isOnLastLeg(unit) || unit.get(WAYPOINT) === unit.place) {
      const waypoint = unit.get(WAYPOINT);
      const steps = grid.stepsBetween(unit.place, waypoint);
      if (steps > CORNER_CUTTING_STEPS || (steps > 0 && unit.get(DETOUR) > 0)) break;
      const next = this.game.lists.read(unit, ROUTE).at(-1);
      if (next === undefined) break;
      if (steps > 0 && !isShortcut(grid, unit.place, waypoint, next)) break;
      this.nextWaypoint(unit);
    }
    return unit.get(WAYPOINT);
  }

  private nextWaypoint(unit: Unit): void {
    unit.set(WAYPOINT, this.game.lists.pop(unit, ROUTE));
    if (unit.get(DETOUR) > 0) unit.set(DETOUR, unit.get(DETOUR) - 1);
  }

  private dropDetour(unit: Unit): void {
    while (unit.get(DETOUR) > 0) this.nextWaypoint(unit);
  }

  /** For a unit that others have pushed off its leg, so that terrain is now in the way. */
  private rejoinRoute(unit: Unit, pathfinder: Pathfinder): boolean {
    this.dropDetour(unit);
    const waypoint = unit.get(WAYPOINT);
    if (waypoint === unit.place) return false;
    const way = pathfinder.canReach(unit.place, waypoint) ? pathfinder.route(unit.place, waypoint) : undefined;
    if (way)
      this.prepend(
        unit,
        way.filter((place) => place !== waypoint),
      );
    return way !== undefined;
  }

  private atLastWaypoint(unit: Unit, grid: WalkGrid, aim: number, chased: Area | undefined): Progress {
    if (unit.get(AIM) !== aim || unit.get(ROUTE_END) !== unit.place) return this.end(unit, UNDER_WAY);
    return this.end(unit, chased ? UNREACHABLE : this.howItEnds(unit, grid));
  }

  /** Ending right beside the aim counts as arriving. */
  private howItEnds(unit: Unit, grid: WalkGrid): Progress {
    const shortBy = grid.stepsBetween(unit.get(ROUTE_END), unit.get(AIM));
    return shortBy <= Math.max(unit.width, unit.height) ? ARRIVED : UNREACHABLE;
  }

  private waitForBudget(unit: Unit): Progress {
    this.halt(unit);
    unit.set(WAITS_UNTIL, this.game.ticks + TICKS_BETWEEN_ASKING);
    return UNDER_WAY;
  }

  private end(unit: Unit, progress: Progress): Progress {
    this.forgetRoute(unit);
    return progress;
  }
}

/** Whether going straight to `next` is open, and no slower than by way of `waypoint`. */
function isShortcut(grid: WalkGrid, from: number, waypoint: number, next: number): boolean {
  const direct = grid.legCost(from, next);
  if (direct === NO_WAY) return false;
  return (
    direct === grid.plainCostBetween(from, next) ||
    direct <= grid.legCost(from, waypoint) + grid.legCost(waypoint, next)
  );
}
