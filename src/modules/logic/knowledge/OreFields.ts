import type { Game } from '../../../sim/Game';
import { fieldsAmong } from '../../economy/oreFields';
import { type Landmark, landmark, NearestIndex } from './NearestIndex';

/** Groups the ore that a team knows of into fields. Ore that it has not seen joins no two of them. */
export class OreFields {
  /** Wherever there is ore, or anyone remembers some. None is ever added. */
  private readonly places: number[] = [];
  private readonly byTeam: { known: number[]; fields: NearestIndex }[] = [];

  constructor(private readonly game: Game) {
    const { map, vision } = game;
    for (let place = 0; place < map.size; place++)
      if (map.terrainAt(place).deposit || vision.teams.some((team) => this.isKnown(team, place)))
        this.places.push(place);
  }

  knownTo(team: number): NearestIndex {
    const known = this.places.filter((place) => this.isKnown(team, place));
    const before = this.byTeam[team]?.known;
    if (before?.length !== known.length || known.some((place, index) => place !== before[index]))
      this.byTeam[team] = { known, fields: new NearestIndex(this.group(known)) };
    return this.byTeam[team].fields;
  }

  private isKnown(team: number, place: number): boolean {
    return this.game.vision.knownTerrain(team, place)?.deposit !== undefined;
  }

  private group(places: readonly number[]): Landmark[] {
    const { map } = this.game;
    return fieldsAmong(map, places).map(({ middle }) => landmark(middle, map.place(middle.x, middle.y)));
  }
}
