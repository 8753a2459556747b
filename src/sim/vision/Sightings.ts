import type { Game } from '../Game';
import type { Area } from '../map/Area';

const TICKS_BETWEEN_LOOKS = 10;

/** An enemy building as a team last saw it. */
export interface Sighting extends Area {
  readonly id: number;
  /** Its number in the catalogue. */
  readonly design: number;
  readonly player: number;
}

/** The enemy buildings that each team remembers under the fog. */
export class Sightings {
  private readonly byTeam = new Map<number, Map<number, Sighting>>();

  constructor(
    private readonly game: Game,
    teams: readonly number[],
  ) {
    for (const team of teams) this.restore(team, []);
  }

  of(team: number): Sighting[] {
    return [...(this.byTeam.get(team)?.values() ?? [])].sort((a, b) => a.id - b.id);
  }

  restore(team: number, sightings: readonly Sighting[]): void {
    this.byTeam.set(team, new Map(sightings.map((sighting) => [sighting.id, sighting])));
  }

  update(): void {
    const { vision, units, ticks } = this.game;
    if (ticks % TICKS_BETWEEN_LOOKS !== 0) return;
    for (const [team, known] of this.byTeam) {
      for (const sighting of known.values()) {
        const isGone = !units.byId(sighting.id)?.isObstacle;
        if (isGone && (this.game.player(sighting.player).out || vision.seesAnyOf(team, sighting)))
          known.delete(sighting.id);
      }
      for (const building of this.game.obstacles) {
        if (building.team === team || known.has(building.id) || !vision.sees(team, building)) continue;
        const { id, design, player, x, y, width, height } = building;
        known.set(id, { id, design: this.game.catalogue.numberOf(design), player, x, y, width, height });
      }
    }
  }
}
