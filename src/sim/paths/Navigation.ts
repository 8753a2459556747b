import type { Design } from '../design/Design';
import type { Area } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { DRIVES } from '../map/Terrain';
import { MAX_PLAYERS } from '../Player';
import type { Unit } from '../unit/Unit';
import { GridSearch } from './GridSearch';
import { type Budget, Pathfinder } from './Pathfinder';
import type { Gait } from './WalkGrid';

/** A few milliseconds' worth. A unit that finds it spent asks again on a later tick. */
const SEARCH_BUDGET = 60_000;

/** A design will do. */
export type NumberedGait = Gait & Pick<Design, 'gait'>;

/** One cell on the ground. */
export const ON_FOOT: NumberedGait = { gait: 0, drive: 'ground', width: 1, height: 1 };

/**
 * A pathfinder for each gait of each team. It knows all terrain, but of buildings only the team's own and those
 * that the team remembers, so no route gives away what is under the fog.
 */
export class Navigation {
  /** How often a building has come or gone, whoever knew of it. */
  obstacleChanges = 0;
  /** By team: how often the buildings that it knows have changed. Routes planned before that are checked again. */
  readonly knownChanges: number[] = Array(MAX_PLAYERS).fill(0);
  readonly search: GridSearch;
  readonly budget: Budget = { left: SEARCH_BUDGET };
  /** By team: how many buildings it knows on each cell. One that is gone may lie under a new one. */
  private readonly buildings: Uint8Array[] = Array(MAX_PLAYERS).fill(undefined);
  private readonly byTeam: (Pathfinder | undefined)[][] = Array.from(this.knownChanges, () =>
    Array(DRIVES.length).fill(undefined),
  );
  private all: Pathfinder[] = [];

  constructor(private readonly map: GameMap) {
    this.search = new GridSearch(map);
  }

  of(design: NumberedGait, team: number): Pathfinder {
    return this.byTeam[team][design.gait] ?? this.add(design, team);
  }

  knowsBuildingAt(team: number, place: number): boolean {
    return this.buildingsOf(team)[place] > 0;
  }

  /** Surveys the map for these units while the match loads, so that the first orders do not stall it. */
  prepare(units: readonly Unit[]): void {
    for (const { design, team } of units) if (design.isMobile) this.of(design, team);
    for (const pathfinder of this.all) pathfinder.gates.prepare();
  }

  /** A team learns that a building has come (1) or gone (-1). */
  learn(team: number, building: Area, change: 1 | -1): void {
    this.knownChanges[team]++;
    this.mark(team, building, change);
  }

  /** Answers a question as if the team had a building on `site`. */
  supposing<Answer>(team: number, site: Area, question: () => Answer): Answer {
    this.mark(team, site, 1);
    const answer = question();
    this.mark(team, site, -1);
    return answer;
  }

  /** The land is new. */
  forget(): void {
    for (const pathfinders of this.byTeam) pathfinders.fill(undefined);
    this.all = [];
  }

  renewBudget(): void {
    this.budget.left = SEARCH_BUDGET;
    for (const pathfinder of this.all) pathfinder.forgetRecent();
  }

  private buildingsOf(team: number): Uint8Array {
    this.buildings[team] ??= new Uint8Array(this.map.size);
    return this.buildings[team];
  }

  private mark(team: number, area: Area, change: number): void {
    const buildings = this.buildingsOf(team);
    for (const place of this.map.placesIn(area)) buildings[place] += change;
    for (const pathfinder of this.all) if (pathfinder.grid.buildings === buildings) pathfinder.obstacleChanged(area);
  }

  private add({ gait, drive, width, height }: NumberedGait, team: number): Pathfinder {
    const { map, search, budget } = this;
    // Buildings are nothing to aircraft, so one pathfinder serves those of all teams.
    let pathfinder = drive === 'air' ? this.byTeam.find((others) => others[gait])?.[gait] : undefined;
    if (!pathfinder) {
      const buildings = drive === 'air' ? map.obstacles : this.buildingsOf(team);
      pathfinder = new Pathfinder(map, { drive, width, height }, search, budget, buildings);
      this.all.push(pathfinder);
    }
    this.byTeam[team][gait] = pathfinder;
    return pathfinder;
  }
}
