import type { Game } from '../Game';
import type { Unit } from '../unit/Unit';
import { Module, type Sense } from './Module';

/** Fills in the read-only cells that a design reads. */
export class Senses extends Module {
  override readonly phase = 'sense';

  constructor(private readonly read: readonly { readonly cell: number; readonly sense: Sense }[]) {
    super();
  }

  override tick(unit: Unit, game: Game): void {
    const { read } = this;
    for (let i = 0; i < read.length; i++) unit.set(read[i].cell, read[i].sense.read(unit, game));
  }
}
