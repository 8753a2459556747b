import type { Game } from '../Game';
import { nearestTo } from '../map/Area';
import { ALL_LAYERS } from '../map/Layer';
import { targetOf } from '../target';
import { ORIGIN } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { IN_OWN_SIGHT } from '../vision/Vision';
import type { CellType } from './CellType';
import { Module } from './Module';

export const SENSED_CELLS: ReadonlyMap<string, { type: CellType; description: string }> = new Map([
  ['health', { type: 'number', description: 'hit points left, from 0 to 100' }],
  ['here', { type: 'target', description: 'the place where it stands' }],
  ['home', { type: 'target', description: 'the nearest own depot, else where it first stood' }],
  ['enemy', { type: 'target', description: 'the nearest enemy in its own sight' }],
]);

/** Fills in the read-only cells that every unit has. A design gets it only for those that it reads. */
export class Senses extends Module {
  override readonly phase = 'sense';
  private readonly health: number;
  private readonly here: number;
  private readonly home: number;
  private readonly enemy: number;

  /** `cellOf` gives 0 for a cell that is not read. */
  constructor(cellOf: (name: string) => number) {
    super();
    this.health = cellOf('health');
    this.here = cellOf('here');
    this.home = cellOf('home');
    this.enemy = cellOf('enemy');
  }

  override tick(unit: Unit, game: Game): void {
    if (this.health) unit.set(this.health, unit.health);
    if (this.here) unit.set(this.here, unit.place);
    if (this.home) {
      const depot = nearestTo(unit, game.units.ableTo(unit.player, 'depot'));
      unit.set(this.home, depot ? targetOf(depot) : unit.get(ORIGIN));
    }
    if (this.enemy) {
      const enemy = game.presence.nearestEnemy(unit, unit.design.sightReach, ALL_LAYERS, IN_OWN_SIGHT);
      unit.set(this.enemy, enemy ? targetOf(enemy) : 0);
    }
  }
}
