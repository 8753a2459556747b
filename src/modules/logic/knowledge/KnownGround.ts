import type { Game } from '../../../sim/Game';
import { GROUND } from '../../../sim/map/Layer';
import { IMPASSABLE } from '../../../sim/map/Terrain';
import { DX, DY, turn } from '../../../sim/paths/directions';
import type { Gait } from '../../../sim/paths/WalkGrid';
import type { Unit } from '../../../sim/unit/Unit';

/** Where a gait can stand as far as a team knows. Ground that it has never seen counts as open. */
export class KnownGround {
  constructor(
    private readonly game: Game,
    private readonly team: number,
    readonly gait: Gait,
    /** A building is not in its own way. */
    private readonly self?: Unit,
  ) {}

  static of(game: Game, unit: Unit): KnownGround {
    return new KnownGround(game, unit.team, unit.design, unit);
  }

  canStand(place: number): boolean {
    const { width, height } = this.gait;
    const { stride } = this.game.map;
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) if (!this.isOpen(place + row * stride + column)) return false;
    return true;
  }

  /** A diagonal step never cuts a corner. */
  canStep(place: number, direction: number): boolean {
    if (!this.canStand(this.beside(place, direction))) return false;
    if ((direction & 1) === 0) return true;
    return this.canStand(this.beside(place, direction - 1)) && this.canStand(this.beside(place, turn(direction, 1)));
  }

  /** Whether no other unit that the team sees is where this one would stand. */
  isFree(unit: Unit, place: number): boolean {
    const { map } = this.game;
    for (let row = 0; row < unit.height; row++)
      for (let column = 0; column < unit.width; column++)
        if (this.isSeenOther(map.occupants[unit.layer][place + row * map.stride + column])) return false;
    return true;
  }

  beside(place: number, direction: number): number {
    return place + DX[direction] + DY[direction] * this.game.map.stride;
  }

  hasBuilding(place: number): boolean {
    const { map, vision, navigation } = this.game;
    if (map.obstacles[place] && this.isSeenOther(map.occupants[GROUND][place])) return true;
    return navigation.knowsBuildingAt(this.team, place) && !vision.isVisible(this.team, place);
  }

  private isOpen(place: number): boolean {
    const { map, vision } = this.game;
    const { drive } = this.gait;
    const terrain = map.terrain[place];
    // The frame round the map is no secret.
    const isFrame = terrain === map.terrainTable.length - 1;
    if (map.goingOf(drive)[terrain] === IMPASSABLE && (isFrame || vision.knownTerrain(this.team, place))) return false;
    return drive === 'air' || !this.hasBuilding(place);
  }

  private isSeenOther(id: number): boolean {
    const unit = this.game.units.byId(id);
    return unit !== undefined && unit !== this.self && this.game.vision.sees(this.team, unit);
  }
}
