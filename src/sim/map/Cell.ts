import type { Action } from '../actions/Action';
import type { Game } from '../Game';
import type { Unit } from '../unit/Unit';
import { LAYERS, type Layer } from './Layer';
import type { Terrain } from './Terrain';

/** One cell of a match: its terrain, its Actions, and a unit in each layer. It reads the map's layers, so it is never stale. */
export class Cell {
  constructor(
    private readonly game: Game,
    readonly place: number,
  ) {}

  get terrain(): Terrain {
    return this.game.map.terrainAt(this.place);
  }

  /** What is left to dig. */
  get deposit(): number {
    return this.game.map.deposits.amounts[this.place];
  }

  get actions(): readonly Action[] {
    return this.game.map.actionsAt(this.place);
  }

  /** From the floor up. */
  get units(): Unit[] {
    return LAYERS.map((layer) => this.unitIn(layer)).filter((unit) => unit !== undefined);
  }

  unitIn(layer: Layer): Unit | undefined {
    return this.game.units.byId(this.game.map.occupants[layer][this.place]);
  }
}
