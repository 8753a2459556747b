import type { Game } from '../Game';
import { type Area, distanceSquared } from '../map/Area';
import { AIR, GROUND } from '../map/Layer';
import { DX, DY } from '../paths/directions';
import type { Unit } from '../unit/Unit';

const TICKS_BETWEEN_LOOKS = 10;

/** An enemy building as a team last saw it. */
export interface Sighting extends Area {
  readonly id: number;
  /** Its number in the catalogue. */
  readonly design: number;
  readonly player: number;
}

/** The enemy buildings that each team remembers under the fog. Its routes go by them. */
export class Sightings {
  private readonly byTeam = new Map<number, Map<number, Sighting>>();

  constructor(
    private readonly game: Game,
    teams: readonly number[],
  ) {
    for (const team of teams) this.byTeam.set(team, new Map());
  }

  of(team: number): Sighting[] {
    return [...(this.byTeam.get(team)?.values() ?? [])].sort((a, b) => a.id - b.id);
  }

  has(team: number, id: number): boolean {
    return this.byTeam.get(team)?.has(id) ?? false;
  }

  restore(team: number, sightings: readonly Sighting[]): void {
    for (const sighting of this.of(team)) this.forget(team, sighting.id);
    for (const sighting of sightings) this.remember(team, sighting);
  }

  update(): void {
    const { vision, units, ticks } = this.game;
    if (ticks % TICKS_BETWEEN_LOOKS !== 0) return;
    for (const [team, known] of this.byTeam) {
      for (const sighting of known.values()) {
        const building = units.byId(sighting.id);
        const isGone = !building?.isObstacle || !isSameArea(building, sighting);
        if (isGone && (this.game.player(sighting.player).out || vision.seesAnyOf(team, sighting)))
          this.forget(team, sighting.id);
      }
      for (const building of this.game.obstacles)
        if (building.team !== team && !known.has(building.id) && vision.sees(team, building)) this.note(team, building);
    }
  }

  /** A unit that is put where its team remembers a building shows that to be gone. */
  entered(unit: Unit): void {
    const { map, navigation } = this.game;
    const { team } = unit;
    if (unit.layer !== GROUND || !map.placesIn(unit).some((place) => navigation.knowsBuildingAt(team, place))) return;
    for (const sighting of this.of(team)) if (distanceSquared(sighting, unit) === 0) this.forget(team, sighting.id);
  }

  /** Those who see a building go know it at once. */
  left(building: Unit): void {
    for (const team of this.byTeam.keys())
      if (this.game.vision.seesAnyOf(team, building)) this.forget(team, building.id);
  }

  /** Whether a step would run into a building that the unit's team did not know of. From then on it does. */
  bumps(unit: Unit, direction: number): boolean {
    const { map, navigation, units } = this.game;
    if (unit.layer === AIR) return false;
    const dx = DX[direction];
    const dy = DY[direction];
    for (let row = Math.min(0, dy); row < unit.height + Math.max(0, dy); row++)
      for (let column = Math.min(0, dx); column < unit.width + Math.max(0, dx); column++) {
        const place = unit.place + row * map.stride + column;
        if (map.obstacles[place] === 0 || navigation.knowsBuildingAt(unit.team, place)) continue;
        this.note(unit.team, units.byId(map.occupants[GROUND][place]) as Unit);
        return true;
      }
    return false;
  }

  private note(team: number, { id, design, player, x, y, width, height }: Unit): void {
    this.remember(team, { id, design: this.game.catalogue.numberOf(design), player, x, y, width, height });
  }

  private remember(team: number, sighting: Sighting): void {
    this.forget(team, sighting.id);
    this.byTeam.get(team)?.set(sighting.id, sighting);
    this.game.navigation.learn(team, sighting, 1);
  }

  private forget(team: number, id: number): void {
    const sighting = this.byTeam.get(team)?.get(id);
    if (!sighting) return;
    this.byTeam.get(team)?.delete(id);
    this.game.navigation.learn(team, sighting, -1);
  }
}

const isSameArea = (a: Area, b: Area) => a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
