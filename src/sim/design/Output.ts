import { GOAL, GOAL_WRITER } from '../unit/cells';
import type { Unit } from '../unit/Unit';

/** What cleared `goal`, when it was no part of the design. */
export const CLEARED_BY = { order: -1, arrival: -2, failure: -3 } as const;

const LINES = 1024;

/** Names a part, and a line if it is logic, in one number. */
export const writerCode = (part: number, line = 0): number => 1 + part * LINES + line;

export const writerOf = (code: number): { part: number; line: number } => ({
  part: Math.floor((code - 1) / LINES),
  line: (code - 1) % LINES,
});

/** A cell that a module or a line of logic writes. Writing one that is not wired does nothing. */
export class Output {
  constructor(
    /** 0 if it is not wired. */
    readonly cell: number,
    private readonly writer: number,
  ) {}

  write(unit: Unit, value: number): void {
    if (this.cell === 0) return;
    if (unit.get(this.cell) !== value) unit.wake();
    unit.set(this.cell, value);
    if (this.cell === GOAL) unit.set(GOAL_WRITER, this.writer);
  }
}

/** Empties a cell that an engine follows, and notes why. */
export function clearGoal(unit: Unit, cell: number, reason: keyof typeof CLEARED_BY): void {
  if (unit.get(cell) === 0) return;
  if (cell === GOAL) unit.set(GOAL_WRITER, CLEARED_BY[reason]);
  unit.set(cell, 0);
  unit.wake();
}
