import type { Area } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { AIR, ALL_LAYERS } from '../map/Layer';
import { type Filter, friendPlanes, type SpatialIndex } from '../map/SpatialIndex';
import type { Terrain } from '../map/Terrain';
import { toReach } from '../measures';
import { IS } from '../unit/Conditions';
import { CLOAK, CONDITION_BITS, HEADING, SEES_FROM, SHOWN } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { type FieldOfView, VisibleCells } from './FieldOfView';
import type { LineOfSight } from './LineOfSight';
import { sightOn } from './sightOn';
import { Watchers } from './Watchers';

/** How close a team must come to see a unit in cover. */
const COVER_REACH = toReach(2);
/** And to see one on high ground from below. */
const UPHILL_REACH = toReach(3);
const VEIL_REACH = toReach(4);
const BLIND = new VisibleCells([]);
const LONG_SIGHT = 16;

/** Takes the units that the seeker itself has a line of sight to. */
export const IN_OWN_SIGHT: Filter = {
  accepts: ({ vision }, seeker, found) => vision.sees(seeker.team, found) && vision.lineOfSight.isClear(seeker, found),
};

/** Fog of war. */
export class Vision {
  lineOfSight: LineOfSight;
  /** By team: 1 + the terrain that a cell had when it went out of sight, or 0. */
  readonly remembered: Uint8Array[] = [];
  private readonly watchers: Watchers[] = [];
  /** Only those that fly or stand on high ground, and only on a map that has some. */
  private readonly highWatchers: Watchers[] = [];
  /** By terrain. */
  private readonly hides: readonly boolean[];
  private fieldOfView: FieldOfView;

  constructor(
    private readonly map: GameMap,
    private readonly spatialIndex: SpatialIndex,
    readonly teams: readonly number[],
  ) {
    ({ lineOfSight: this.lineOfSight, fieldOfView: this.fieldOfView } = sightOn(map));
    this.hides = Array.from(map.terrainTable, ({ hides }) => hides === true);
    for (let team = 0; team <= Math.max(...teams); team++) {
      const size = teams.includes(team) ? map.size : 0;
      this.remembered.push(new Uint8Array(size));
      this.watchers.push(new Watchers(map, this.remembered[team]));
      if (map.hasHighGround) this.highWatchers.push(new Watchers(map, this.remembered[team]));
    }
  }

  /** The land is new, and nobody is on it yet. */
  survey(): void {
    ({ lineOfSight: this.lineOfSight, fieldOfView: this.fieldOfView } = sightOn(this.map));
    for (const remembered of this.remembered) remembered.fill(0);
  }

  isVisible(team: number, place: number): boolean {
    return this.watchers[team].counts[place] > 0;
  }

  /** Whether a place is in sight, and from above if it is high, so that a unit in the open there would be seen. */
  seesUnitsAt(team: number, place: number): boolean {
    return (this.map.isHigh(place) ? this.highWatchers : this.watchers)[team].counts[place] > 0;
  }

  /** The terrain as a team knows it, or undefined where it has never looked. */
  knownTerrain(team: number, place: number): Terrain | undefined {
    if (this.isVisible(team, place)) return this.map.terrainAt(place);
    const remembered = this.remembered[team][place];
    return remembered === 0 ? undefined : this.map.terrainTable[remembered - 1];
  }

  seesAnyOf(team: number, area: Area, watchers = this.watchers[team]): boolean {
    for (let y = area.y; y < area.y + area.height; y++)
      for (let x = area.x; x < area.x + area.width; x++) if (watchers.counts[this.map.place(x, y)] > 0) return true;
    return false;
  }

  sees(team: number, unit: Unit): boolean {
    if (!unit.isOnMap) return false;
    if (unit.team === team) return true;
    if (!this.isVisible(team, unit.place) && !this.seesAnyOf(team, unit)) return unit.get(SHOWN) !== 0;
    let reach = this.concealmentOf(unit);
    if (this.map.isHigh(unit.place) && (reach < 0 || reach > UPHILL_REACH) && this.isHiddenAbove(team, unit))
      reach = UPHILL_REACH;
    return (
      reach < 0 || unit.get(SHOWN) !== 0 || this.spatialIndex.hasAnyWithin(unit, reach, friendPlanes(team, ALL_LAYERS))
    );
  }

  /** The reach within which a hidden unit is seen, or -1 for one that is in plain view. */
  concealmentOf(unit: Unit): number {
    let cloak = unit.get(CLOAK) - 1;
    if (unit.get(CONDITION_BITS) !== 0) {
      if (unit.is(IS.exposed)) return -1;
      if (unit.is(IS.stunned)) cloak = -1;
      if (unit.is(IS.veiled) && (cloak < 0 || cloak > VEIL_REACH)) cloak = VEIL_REACH;
    }
    const isInCover = this.hides[this.map.terrain[unit.place]] && unit.layer !== AIR && !unit.isObstacle;
    return isInCover && (cloak < 0 || cloak > COVER_REACH) ? COVER_REACH : cloak;
  }

  remove(unit: Unit): void {
    this.setView(unit, BLIND, unit.place);
  }

  /** A site sees nothing, or one begun and given up would be a free watchtower. */
  lookFrom(unit: Unit, place: number): void {
    this.setView(unit, unit.isFinished ? this.fieldOfView.of(unit.design, place) : BLIND, place);
  }

  /** After a step. The sight of a unit on the move may trail it by an eighth of its range, so a step costs the same at any range. */
  follow(unit: Unit): void {
    const from = unit.get(SEES_FROM);
    if (from === unit.place || !unit.isOnMap) return;
    const { design, place, view } = unit;
    if (design.sightRadius >= LONG_SIGHT && this.mayTrail(unit, from)) return;
    const keepsShape = view?.isWhole && this.fieldOfView.isInTheOpen(design, place);
    this.setView(unit, keepsShape ? view : this.fieldOfView.of(design, place), place);
  }

  private mayTrail(unit: Unit, from: number): boolean {
    const { map } = this;
    return (
      unit.get(HEADING) !== 0 &&
      (unit.layer === AIR || map.isHigh(from) === map.isHigh(unit.place)) &&
      Math.max(Math.abs(map.xOf(from) - unit.x), Math.abs(map.yOf(from) - unit.y)) < unit.design.sightRadius >> 3
    );
  }

  /** Buildings and aircraft show over the edge of high ground. */
  private isHiddenAbove(team: number, unit: Unit): boolean {
    return unit.layer !== AIR && !unit.isObstacle && !this.seesAnyOf(team, unit, this.highWatchers[team]);
  }

  private setView(unit: Unit, view: VisibleCells, place: number): void {
    const { map } = this;
    const old = unit.view ?? BLIND;
    const from = unit.get(SEES_FROM);
    this.watchers[unit.team].move(old, from, view, place);
    if (map.hasHighGround) {
      const flies = unit.layer === AIR;
      const before = flies || map.isHigh(from) ? old : BLIND;
      const after = flies || map.isHigh(place) ? view : BLIND;
      if (before !== BLIND || after !== BLIND) this.highWatchers[unit.team].move(before, from, after, place);
    }
    unit.view = view;
    unit.set(SEES_FROM, place);
  }
}
