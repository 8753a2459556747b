import type { Game } from '../../sim/Game';
import type { Area } from '../../sim/map/Area';
import { Deposits } from '../../sim/map/Deposits';
import { NO_WAY, plainCost } from '../../sim/paths/WalkGrid';
import { leastLength, Ways } from '../../sim/paths/Ways';
import type { Unit } from '../../sim/unit/Unit';

/** The most patches of ore whose ways are weighed against each other. */
const MOST_PATCHES = 16;
/** A way that is no more than this much longer than the straight line needs no second look. */
const SLACK = plainCost(4, 0);

export const isKnownOre = ({ vision }: Game, { team }: Unit, place: number): boolean =>
  vision.knownTerrain(team, place)?.deposit !== undefined;

/** Finds ore by what a team remembers, so that no unit's way tells what has been dug out under the fog. */
export class KnownOre {
  /** Every place where there is ore, or some team thinks so. */
  private readonly deposits: Deposits;

  constructor(private readonly game: Game) {
    const { map, vision, ticks } = game;
    const places = map.deposits.amounts.slice();
    for (const team of ticks === 0 ? [] : vision.teams)
      for (let place = 0; place < places.length; place++)
        if (vision.knownTerrain(team, place)?.deposit !== undefined) places[place] = 1;
    this.deposits = new Deposits(map, places);
  }

  /** The ore within `reach` of `near` that has the shortest way from `start`, or 0. */
  nearest(unit: Unit, near: Area, start: number, reach: number, accepts: (place: number) => boolean): number {
    const { game } = this;
    const { map } = game;
    const isWanted = (place: number) => isKnownOre(game, unit, place) && accepts(place);
    if (!unit.design.isMobile) return this.deposits.nearest(near, reach, isWanted);

    const pathfinder = game.navigation.of(unit.design, unit.team);
    const { grid } = pathfinder;
    const weighed: number[] = [];
    const isSamePatch = (a: number, b: number) =>
      grid.stepsBetween(a, b) <= 4 + (grid.stepsBetween(start, a) >> 2) && grid.legCost(a, b) !== NO_WAY;
    const isCandidate = (place: number) =>
      isKnownOre(game, unit, place) &&
      pathfinder.canReach(start, place) &&
      !weighed.some((other) => isSamePatch(other, place)) &&
      accepts(place);

    let best = 0;
    let shortest = NO_WAY;
    while (weighed.length < MOST_PATCHES) {
      const place = this.deposits.nearest(near, reach, isCandidate);
      const least = leastLength(map.areaAt(start), map.areaAt(place));
      if (place === 0 || least >= shortest) break;
      const length = game.cache(Ways).length(unit, start, map.areaAt(place));
      if (length < shortest) [best, shortest] = [place, length];
      if (shortest <= least + (least >> 2) + SLACK) break;
      weighed.push(place);
    }
    return best;
  }
}
