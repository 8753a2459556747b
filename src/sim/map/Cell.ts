import type { Action } from '../Action';
import type { GameMap } from './GameMap';
import type { Layer } from './Layer';
import type { Terrain } from './Terrain';

/** One cell of a map, as a view on to its layers. */
export class Cell {
  constructor(
    private readonly map: GameMap,
    readonly place: number,
  ) {}

  get terrain(): Terrain {
    return this.map.terrainAt(this.place);
  }

  get ore(): number {
    return this.map.deposits.ore[this.place];
  }

  get actions(): readonly Action[] {
    return this.map.actionsAt(this.place);
  }

  /** The id of the unit in a layer, or 0. */
  occupant(layer: Layer): number {
    return this.map.occupants[layer][this.place];
  }
}
