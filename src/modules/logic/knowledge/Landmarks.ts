import type { Game } from '../../../sim/Game';
import { targetOf } from '../../../sim/target';
import { landmark, NearestIndex } from './NearestIndex';
import { OreFields } from './OreFields';

/** The things that stay put, as each side knows them on this tick. */
export class Landmarks {
  private readonly fields: NearestIndex[] = [];
  private readonly buildings: NearestIndex[] = [];
  private readonly enemyBuildings: NearestIndex[] = [];

  constructor(private readonly game: Game) {}

  fieldsOf(team: number): NearestIndex {
    this.fields[team] ??= this.game.cache(OreFields).knownTo(team);
    return this.fields[team];
  }

  buildingsOf(player: number): NearestIndex {
    this.buildings[player] ??= new NearestIndex(
      [...this.game.obstacles].filter((unit) => unit.player === player).map((unit) => landmark(unit, targetOf(unit))),
    );
    return this.buildings[player];
  }

  enemyBuildingsOf(team: number): NearestIndex {
    const { sightings, units, vision, map } = this.game;
    this.enemyBuildings[team] ??= new NearestIndex(
      sightings.of(team).map((seen) => {
        const unit = units.byId(seen.id);
        return landmark(seen, unit && vision.sees(team, unit) ? targetOf(unit) : map.place(seen.x, seen.y));
      }),
    );
    return this.enemyBuildings[team];
  }
}
