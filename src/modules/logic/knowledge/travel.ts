import FlatQueue from 'flatqueue';
import type { Game } from '../../../sim/Game';
import { type Area, gap, grown, overlapping } from '../../../sim/map/Area';
import { DX, STRAIGHT_LENGTH, steer, stepLength, walkLength } from '../../../sim/paths/directions';
import type { Unit } from '../../../sim/unit/Unit';
import { KnownGround } from './KnownGround';
import { SearchBudget } from './SearchBudget';

export const NO_DISTANCE = 0x7fffffff;
/** How many cells one search takes from each end, before it settles for the least that the way can be. */
const MAX_TRAVEL_CELLS = 4000;
const MAX_POCKET_CELLS = 1000;

const lengthTo = (x: number, y: number, goal: Area) =>
  walkLength(gap(x, 1, goal.x, goal.width), gap(y, 1, goal.y, goal.height));
const inCells = (length: number) => (length === NO_DISTANCE ? length : Math.round(length / STRAIGHT_LENGTH));

export const travelInTheOpen = (unit: Unit, area: Area): number =>
  inCells(lengthTo(unit.x, unit.y, overlapping(area, unit)));

/** About how many cells the way is, by what the team knows. A building is reached from beside it. */
export function travel(game: Game, unit: Unit, area: Area): number {
  const { map } = game;
  const ground = KnownGround.of(game, unit);
  const corner = map.place(area.x, area.y);
  const isBuilding = unit.design.drive !== 'air' && ground.hasBuilding(corner);
  const goal = grown(overlapping(area, unit), Number(isBuilding));
  const ends = map.placesIn(goal).filter((place) => ground.canStand(place));
  if (ends.length === 0) return NO_DISTANCE;

  const search = new Search(game, ground);
  let length = search.straight(unit.place, goal) ?? search.run([unit.place], goal, MAX_TRAVEL_CELLS);
  // An island is proved to be one much sooner from its own side.
  if (search.isCutShort) length = Math.max(length, search.run(ends, map.areaAt(unit.place), MAX_POCKET_CELLS));
  game.tickCache(SearchBudget).left[unit.player] -= search.work * unit.width * unit.height;
  return length === NO_DISTANCE ? length : inCells(length) + Number(isBuilding);
}

/** The engine's own searches know of unexplored rock and water, so they cannot serve. */
class Search {
  work = 1;
  isCutShort = false;

  constructor(
    private readonly game: Game,
    private readonly ground: KnownGround,
  ) {}

  straight(from: number, goal: Area): number | undefined {
    const { map } = this.game;
    const towards = (at: number, start: number, length: number) =>
      Math.max(start, Math.min(at, start + length - 1)) - at;
    for (let place = from; ; this.work++) {
      const dx = towards(map.xOf(place), goal.x, goal.width);
      const dy = towards(map.yOf(place), goal.y, goal.height);
      if (dx === 0 && dy === 0) return lengthTo(map.xOf(from), map.yOf(from), goal);
      if (!this.ground.canStep(place, steer(dx, dy))) return undefined;
      place = this.ground.beside(place, steer(dx, dy));
    }
  }

  /** A*. */
  run(starts: readonly number[], goal: Area, limit: number): number {
    const { ground } = this;
    const { map } = this.game;
    const left = (place: number) => lengthTo(map.xOf(place), map.yOf(place), goal);
    const lengths = new Map(starts.map((place) => [place, 0]));
    const done = new Set<number>();
    const queue = new FlatQueue<number>();
    // Leaning a little to the goal breaks the many ties of open ground.
    const enqueue = (place: number, length: number) => queue.push(place, 32 * length + 33 * left(place));
    for (const place of starts) enqueue(place, 0);
    for (let place = queue.pop(); place !== undefined; place = queue.pop()) {
      if (done.has(place)) continue;
      const length = lengths.get(place) as number;
      this.isCutShort = done.add(place).size > limit / (ground.gait.width * ground.gait.height);
      this.work += 4;
      if (left(place) === 0 || this.isCutShort) return length + left(place);
      for (let direction = 0; direction < DX.length; direction++) {
        const next = ground.beside(place, direction);
        const longer = length + stepLength(direction);
        if (longer >= (lengths.get(next) ?? NO_DISTANCE) || !ground.canStep(place, direction)) continue;
        lengths.set(next, longer);
        enqueue(next, longer);
      }
    }
    return NO_DISTANCE;
  }
}
