import type { Evaluate, Run } from './Run';

export const JUMP_IF_ZERO = 0;
export const JUMP_UNLESS_ZERO = 1;
export const JUMP = 2;
export const ACT = 3;
export const STORE = 4;
/** To a cell that a module reads. */
export const STORE_INPUT = 5;

/** Blocks, states and conditions become jumps, which cost far less than the calls of nested closures. */
export class Instruction {
  /** Where a jump leads. */
  to = 0;

  constructor(
    readonly op: number,
    /** With none, the value is that of `cell`. */
    readonly evaluate: Evaluate | undefined,
    readonly cell = 0,
  ) {}
}

export function execute(code: readonly Instruction[], run: Run): void {
  const { unit } = run;
  for (let next = 0; next < code.length; ) {
    const instruction = code[next++];
    const { op, evaluate, cell } = instruction;
    const value = evaluate ? evaluate(run) : unit.get(cell);
    if (op >= STORE) {
      if (unit.get(cell) === value) continue;
      unit.set(cell, value);
      run.staysAwake = true;
      if (op === STORE_INPUT) unit.wake();
    } else if (op === (value === 0 ? JUMP_IF_ZERO : JUMP_UNLESS_ZERO) || op === JUMP) {
      next = instruction.to;
    }
  }
}
