import type { Module } from './design/Module';
import type { Unit } from './unit/Unit';

/** Notes which lines of one unit's logic fire, for the inspector. It only watches, and is no part of the match. */
export class LogicTrace {
  private readonly firedAt = new Map<Module, number[]>();

  constructor(readonly unit: Unit) {}

  note(module: Module, line: number, tick: number): void {
    const ticks = this.firedAt.get(module) ?? [];
    ticks[line] = tick;
    this.firedAt.set(module, ticks);
  }

  /** The last tick on which a line fired since the probe was set. */
  lastFired(module: Module, line: number): number | undefined {
    return this.firedAt.get(module)?.[line];
  }
}
