import type { Ability } from '../design/Module';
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
  private readonly nearestByPlace = new WeakMap<
    readonly Unit[],
    { changes: number; areFixed: boolean; answers: Map<number, Unit | undefined> }
  >();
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
    if (items.length === 1) return pathfinder.canTouch(start, items[0]) ? items[0] : undefined;
    return nearestByWay(from, items, (item) => this.length(unit, start, item));
  }

  /** Of its player's units with an ability. The answer for a place is kept, since workers ask it again and again. */
  nearestAbleTo(unit: Unit, ability: Ability): Unit | undefined {
    const able = this.game.units.ableTo(unit.player, ability);
    const changes = this.game.navigation.knownChanges[unit.team];
    let kept = this.nearestByPlace.get(able);
    if (kept?.changes !== changes || kept.answers.size > MOST_REMEMBERED) {
      kept = { changes, areFixed: !able.some(({ design }) => design.isMobile), answers: new Map() };
      this.nearestByPlace.set(able, kept);
    }
    if (!kept.areFixed || !unit.design.isMobile || !unit.isOnMap) return this.nearest(unit, able);
    const key = unit.design.gait * MOST_PLACES + unit.place;
    if (!kept.answers.has(key)) kept.answers.set(key, this.nearest(unit, able));
    return kept.answers.get(key);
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

/** The item whose way to or from an area is the shortest. Undefined if `lengthOf` gives NO_WAY for all. */
export function nearestByWay<Item extends Area>(
  area: Area,
  items: readonly Item[],
  lengthOf: (item: Item) => number,
): Item | undefined {
  let best = nearestTo(area, items);
  let shortest = best ? lengthOf(best) : NO_WAY;
  // Nearly always the others are too far off to need their ways found.
  const rivals = items.filter((item) => item !== best && leastLength(area, item) < shortest);
  if (rivals.length > 1) rivals.sort((a, b) => distanceSquared(area, a) - distanceSquared(area, b));
  for (const item of rivals) {
    const length = leastLength(area, item) < shortest ? lengthOf(item) : NO_WAY;
    if (length < shortest) [best, shortest] = [item, length];
  }
  return shortest < NO_WAY ? best : undefined;
}

/** No way to the side of an area is shorter. */
export const leastLength = (from: Area, to: Area): number =>
  plainCost(
    Math.max(0, gap(from.x, from.width, to.x, to.width) - 1),
    Math.max(0, gap(from.y, from.height, to.y, to.height) - 1),
  );
