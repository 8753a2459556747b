import type { Game } from '../Game';
import { type Area, distanceSquared, gap, nearestTo } from '../map/Area';
import { AIR } from '../map/Layer';
import { clamp } from '../measures';
import { lowest } from '../support/lowest';
import { MOST_PLACES } from '../target';
import type { Unit } from '../unit/Unit';
import { Pathfinder } from './Pathfinder';
import { NO_WAY, plainCost, SECTOR } from './WalkGrid';

/** Units in one square of this side share their answers. */
const SQUARE = 4;
const MOST_REMEMBERED = 50_000;

/** How far things are by the way there, as a unit's team knows the map. Asking changes nothing in the match. */
export class Ways {
  private readonly remembered = new Map<Pathfinder, { changes: number; lengths: Map<number, number> }>();
  /** By gait: the map without its buildings. */
  private readonly bare: Pathfinder[] = [];

  constructor(private readonly game: Game) {}

  /** Never one that the unit cannot get to from there. For a building it is the nearest in a straight line. */
  nearest<Item extends Area>(unit: Unit, items: readonly Item[], from: Area = unit): Item | undefined {
    if (!unit.design.isMobile || unit.layer === AIR || !unit.isOnMap) return nearestTo(from, items);
    const pathfinder = this.game.navigation.of(unit.design, unit.team);
    const place = this.game.map.place(from.x, from.y);
    const start =
      from === unit || pathfinder.grid.canStand(place)
        ? place
        : this.sideOf(unit, unit.place, from) || pathfinder.placesBeside(from)[0];
    if (start === undefined) return undefined;
    const closest = nearestTo(from, items);
    if (closest && from === unit && unit.distanceTo(closest) <= 1) return closest;
    if (items.length === 1) return pathfinder.canTouch(start, items[0]) ? items[0] : undefined;
    let best: Item | undefined;
    let shortest = NO_WAY;
    for (const item of items.toSorted((a, b) => distanceSquared(from, a) - distanceSquared(from, b))) {
      if (leastLength(from, item) >= shortest) break;
      const length = this.length(unit, start, item);
      if (length < shortest) [best, shortest] = [item, length];
    }
    return best;
  }

  /** From a place where the unit could stand to the side of an area, or NO_WAY. */
  length(unit: Unit, from: number, area: Area): number {
    const to = this.sideOf(unit, from, area);
    if (to === 0) return NO_WAY;
    const { map, navigation } = this.game;
    const pathfinder = navigation.of(unit.design, unit.team);
    const { grid } = pathfinder;
    const straight = grid.legCost(from, to);
    if (straight !== NO_WAY) return straight;

    const corner = map.place(map.xOf(from) & -SQUARE, map.yOf(from) & -SQUARE);
    const start = grid.stepsBetween(from, to) > SECTOR && grid.legCost(from, corner) !== NO_WAY ? corner : from;
    const lengths = this.lengthsFor(pathfinder, navigation.knownChanges[unit.team]);
    const key = start * MOST_PLACES + to;
    const length = lengths.get(key) ?? pathfinder.lengthOf(start, to);
    lengths.set(key, length);
    return length;
  }

  /** Whether the land lets a unit get to an area, so that only buildings and units can be in its way. */
  isOpenTo(unit: Unit, area: Area): boolean {
    const { map, navigation } = this.game;
    const { gait } = unit.design;
    this.bare[gait] ??= new Pathfinder(map, unit.design, navigation.search, { left: 0 }, new Uint8Array(map.size));
    return this.bare[gait].canTouch(unit.place, area);
  }

  /** The nearest place that touches an area and can be reached, or 0. */
  private sideOf(unit: Unit, from: number, area: Area): number {
    const { map, navigation } = this.game;
    const pathfinder = navigation.of(unit.design, unit.team);
    const { width, height } = unit;
    const facing = map.placeNear(
      clamp(map.xOf(from), area.x - width, area.x + area.width),
      clamp(map.yOf(from), area.y - height, area.y + area.height),
    );
    if (pathfinder.canReach(from, facing)) return facing;
    const distanceTo = (place: number) => distanceSquared(map.areaAt(from), map.areaAt(place));
    return (
      lowest(pathfinder.placesBeside(area), (place) =>
        pathfinder.canReach(from, place) ? distanceTo(place) : Infinity,
      ) ?? 0
    );
  }

  private lengthsFor(pathfinder: Pathfinder, changes: number): Map<number, number> {
    const known = this.remembered.get(pathfinder);
    if (known?.changes === changes && known.lengths.size < MOST_REMEMBERED) return known.lengths;
    const lengths = new Map<number, number>();
    this.remembered.set(pathfinder, { changes, lengths });
    return lengths;
  }
}

/** No way to the side of an area is shorter. */
export const leastLength = (from: Area, to: Area): number =>
  plainCost(
    Math.max(0, gap(from.x, from.width, to.x, to.width) - 1),
    Math.max(0, gap(from.y, from.height, to.y, to.height) - 1),
  );
