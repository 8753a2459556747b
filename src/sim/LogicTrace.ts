import type { CellType } from './design/CellType';
import type { Module } from './design/Module';
import type { Game } from './Game';
import type { Unit } from './unit/Unit';

const CHANGES_KEPT = 8;

export interface StateChange {
  /** The label of the circuit whose state it is; empty for the unit's own. */
  readonly circuit: string;
  readonly from: string;
  readonly to: string;
  readonly tick: number;
}

export interface QueryResult {
  readonly circuit: Module;
  readonly line: number;
  /** The query as it is written. */
  readonly text: string;
  readonly type: CellType;
  readonly value: number;
  readonly tick: number;
}

export interface Refusal {
  readonly order: string;
  readonly reason: string;
  readonly tick: number;
}

/** Notes what one unit's logic does, for the inspector. It only watches, and is no part of the match. */
export class LogicTrace {
  /** The newest last. */
  readonly changes: StateChange[] = [];
  /** The last result of each query that has run. */
  readonly queries = new Map<object, QueryResult>();
  refusal: Refusal | undefined = undefined;
  private readonly firedAt = new Map<Module, number[]>();

  constructor(readonly unit: Unit) {}

  /** Logic sleeps only while running it would change nothing, so it can be run to see what it does. */
  watchIfAsleep(game: Game): void {
    const { unit } = this;
    if (!unit.isOnMap || !unit.isFinished || game.schedule.dueAt[unit.id] <= game.ticks) return;
    for (const module of unit.design.running) if (module.phase === 'think') module.tick(unit, game);
  }

  note(module: Module, line: number, tick: number): void {
    const ticks = this.firedAt.get(module) ?? [];
    ticks[line] = tick;
    this.firedAt.set(module, ticks);
  }

  noteChange(change: StateChange): void {
    if (this.changes.push(change) > CHANGES_KEPT) this.changes.shift();
  }

  /** The last tick on which a line fired since the probe was set. */
  lastFired(module: Module, line: number): number | undefined {
    return this.firedAt.get(module)?.[line];
  }
}
