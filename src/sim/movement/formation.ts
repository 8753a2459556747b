import type { Game } from '../Game';
import { type Area, distanceSquared, middleOf, nearestTo, type Point } from '../map/Area';
import { LAYERS } from '../map/Layer';
import { spreadAlong } from '../map/spans';
import type { Unit } from '../unit/Unit';
import { blockersOf, isTravelling } from './rightOfWay';

/** Members further than this from the middle of their group are stragglers, who go at their own speed. */
const GATHERED_RADIUS = 10;

export interface Assignment {
  readonly unit: Unit;
  readonly place: number;
  /** The speed to keep to, or 0 for its own. */
  readonly pace: number;
}

/** Whether a goal that a unit cannot get to now may be open to it when the time comes. */
export type MayOpen = (unit: Unit, goal: number) => boolean;

/** Gives each unit of a group its own place round a goal, and the pace that keeps them together. */
export const formation = (game: Game, units: readonly Unit[], goal: number, mayOpen?: MayOpen): Assignment[] =>
  formUp(game, units, [{ goal, units }], mayOpen);

/** The same, spread evenly along a line, and in deeper ranks where it is too short. */
export function lineUp(game: Game, units: readonly Unit[], from: Point, to: Point, mayOpen?: MayOpen): Assignment[] {
  const along = ({ x, y }: Unit) => x * (to[0] - from[0]) + y * (to[1] - from[1]);
  const sorted = units.toSorted((a, b) => along(a) - along(b));
  const files = spreadAlong(from, to, units.length).map((point, index, { length }) => ({
    goal: game.map.place(...point),
    units: sorted.slice(Math.floor((index * units.length) / length), Math.floor(((index + 1) * units.length) / length)),
  }));
  return formUp(game, units, files, mayOpen);
}

function formUp(
  game: Game,
  all: readonly Unit[],
  parts: { goal: number; units: readonly Unit[] }[],
  mayOpen?: MayOpen,
): Assignment[] {
  if (all.length <= 1) return all.map((unit) => ({ unit, place: parts[0].goal, pace: 0 }));
  const middle = middleOf(all);
  const radius = GATHERED_RADIUS + Math.ceil(Math.sqrt(all.length));
  const isGathered = (unit: Unit) => distanceSquared(unit, middle) <= radius * radius;
  const pace = all.filter(isGathered).reduce((slowest, unit) => Math.min(slowest, unit.design.speed), Infinity);

  const members = new Set(all);
  const claimed = LAYERS.map(() => new Set<number>());
  return parts.flatMap(({ goal, units }) => {
    const largestFirst = units.toSorted((a, b) => b.design.gait - a.design.gait);
    return [...new Set(largestFirst.map((unit) => unit.design.gait))].flatMap((gait) => {
      const alike = largestFirst.filter((unit) => unit.design.gait === gait);
      const taken = claimed[alike[0].layer];
      // Of a line, only the files next to this one are in its way.
      const crowd = parts.length > 1 ? Math.min(taken.size, (units.length * units.length) / 2 + 25) : taken.size;
      const places = placesRound(game, goal, alike, members, taken, crowd, mayOpen);
      const [dx, dy] = [game.map.xOf(goal) - middle.x, game.map.yOf(goal) - middle.y];
      const slots = inRanks(places, dx, dy, (place) => game.map.areaAt(place));
      return inRanks(alike, dx, dy, (unit) => unit).map((unit, index) => ({
        unit,
        place: slots[index],
        pace: isGathered(unit) && pace < unit.design.speed ? pace : 0,
      }));
    });
  });
}

/** One place for each unit. Any for whom there is no room get the goal itself, and stop at the crowd's edge. */
function placesRound(
  game: Game,
  goal: number,
  units: readonly Unit[],
  members: Set<Unit>,
  claimed: Set<number>,
  crowd: number,
  mayOpen?: MayOpen,
): number[] {
  const { map, navigation } = game;
  const leader = nearestTo(middleOf(units), units) as Unit;
  const { width, height } = leader;
  const pathfinder = navigation.of(leader.design, leader.team);
  const isReachable =
    pathfinder.canReach(leader.place, goal) || (pathfinder.grid.canStand(goal) && mayOpen?.(leader, goal));
  const centre = isReachable ? goal : pathfinder.sectors.nearestReachable(leader.place, map.areaAt(goal));
  const centreArea = map.areaAt(centre);
  const candidates = navigation.search
    .flood(pathfinder.grid, centre, 2 * (units.length * width * height + crowd) + 25)
    .map((place) => ({ place, distance: distanceSquared(map.areaAt(place), centreArea) }))
    .sort((a, b) => a.distance - b.distance);

  const places: number[] = [];
  for (const { place } of candidates) {
    if (places.length === units.length) break;
    const cells = map.placesIn(map.areaAt(place, width, height));
    const isTaken = blockersOf(game, leader, place).some(
      (other) => other.team === leader.team && !members.has(other) && !isTravelling(other),
    );
    if (isTaken || cells.some((cell) => claimed.has(cell))) continue;
    for (const cell of cells) claimed.add(cell);
    // One unit keeps a goal that cannot be reached, so that the player is told once.
    places.push(place === centre ? goal : place);
  }
  while (places.length < units.length) places.push(goal);
  return places;
}

/** Front rank first and left to right, facing along (dx, dy). Matching two such orders keeps paths from crossing. */
function inRanks<Item>(items: readonly Item[], dx: number, dy: number, areaOf: (item: Item) => Area): Item[] {
  const placed = items.map((item) => {
    const { x, y } = areaOf(item);
    return { item, along: x * dx + y * dy, across: y * dx - x * dy };
  });
  placed.sort((a, b) => b.along - a.along);
  const rankSize = Math.ceil(Math.sqrt(items.length));
  const ranked: Item[] = [];
  for (let first = 0; first < placed.length; first += rankSize)
    for (const { item } of placed.slice(first, first + rankSize).sort((a, b) => a.across - b.across)) ranked.push(item);
  return ranked;
}
