import { Module } from '../sim/design/Module';
import type { Wiring } from '../sim/design/Wiring';

/** A module that keeps its figures and wiring, so that each cell is asked for where it is declared. */
export class WiredModule<Figures = unknown> extends Module {
  constructor(
    readonly figures: Figures,
    protected readonly wiring: Wiring,
  ) {
    super();
  }
}
