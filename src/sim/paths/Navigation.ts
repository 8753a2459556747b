import type { Design } from '../design/Design';
import type { Area } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import type { Unit } from '../unit/Unit';
import { GridSearch } from './GridSearch';
import { type Budget, Pathfinder } from './Pathfinder';

/** A few milliseconds' worth. A unit that finds it spent asks again on a later tick. */
const SEARCH_BUDGET = 60_000;

/** A pathfinder for each gait in the match, kept up to date with its buildings. */
export class Navigation {
  /** Routes planned before the last change are planned again. */
  obstacleChanges = 0;
  readonly search: GridSearch;
  readonly budget: Budget = { left: SEARCH_BUDGET };
  private readonly byGait: (Pathfinder | undefined)[] = [];
  private readonly all: Pathfinder[] = [];

  constructor(private readonly map: GameMap) {
    this.search = new GridSearch(map);
  }

  of(design: Design): Pathfinder {
    return this.byGait[design.gait] ?? this.add(design);
  }

  /** Surveys the map for these units while the match loads, so that the first orders do not stall it. */
  prepare(units: readonly Unit[]): void {
    for (const { design } of units) if (design.isMobile) this.of(design);
    for (const pathfinder of this.all) pathfinder.gates.prepare();
  }

  obstacleChanged(area: Area): void {
    this.obstacleChanges++;
    for (const pathfinder of this.all) if (pathfinder.grid.gait.drive !== 'air') pathfinder.obstacleChanged(area);
  }

  /** The land is new. */
  forget(): void {
    this.byGait.length = this.all.length = 0;
  }

  renewBudget(): void {
    this.budget.left = SEARCH_BUDGET;
    for (const pathfinder of this.all) pathfinder.forgetRecent();
  }

  private add(design: Design): Pathfinder {
    const { drive, width, height } = design;
    const pathfinder = new Pathfinder(this.map, { drive, width, height }, this.search, this.budget);
    this.byGait[design.gait] = pathfinder;
    this.all.push(pathfinder);
    return pathfinder;
  }
}
