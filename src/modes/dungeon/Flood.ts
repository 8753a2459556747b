import { beside, WAYS } from '../heroes';
import { type DungeonGame, isWalkable } from './world';

/** A breadth-first search of the floor, whose arrays serve one search after another. */
export class Flood {
  /** The places that the last search reached, nearest first. */
  readonly reached: number[] = [];
  /** 1 + the moves to each place, or 0. */
  private readonly steps: Int32Array;
  private readonly firstWays: Uint8Array;

  constructor(private readonly game: DungeonGame) {
    this.steps = new Int32Array(game.map.size);
    this.firstWays = new Uint8Array(game.map.size);
  }

  /** Returns the nearest goal, which need not be open itself. */
  run(
    starts: readonly number[],
    isOpen: (place: number) => boolean,
    furthest = Infinity,
    isGoal?: (place: number) => boolean,
  ): number | undefined {
    const { reached, steps, firstWays, game } = this;
    for (const place of reached.splice(0, Infinity, ...starts)) steps[place] = firstWays[place] = 0;
    for (const place of starts) steps[place] = 1;
    for (let at = 0; at < reached.length && steps[reached[at]] <= furthest; at++)
      for (const way of WAYS) {
        const place = reached[at];
        const next = beside(game.map, place, way);
        if (steps[next] !== 0 || !isWalkable(game, next)) continue;
        const isFound = isGoal?.(next);
        if (!isFound && !isOpen(next)) continue;
        reached.push(next);
        steps[next] = steps[place] + 1;
        firstWays[next] = firstWays[place] || way;
        if (isFound) return next;
      }
    return undefined;
  }

  stepsTo(place: number): number | undefined {
    return this.steps[place] > 0 ? this.steps[place] - 1 : undefined;
  }

  firstWayTo(place: number): number {
    return this.firstWays[place];
  }
}
