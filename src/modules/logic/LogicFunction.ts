import type { CellType } from '../../sim/design/CellType';
import type { Evaluate } from './Run';
import type { Call } from './syntax';

export interface LogicFunction {
  readonly does: string;
  readonly takes: readonly (CellType | 'target or design')[];
  /** Its last argument may be left out. */
  readonly hasOptional?: boolean;
  readonly gives: CellType;
  /** Given places, numbers or the unit itself, its answer changes only with what wakes the unit. */
  readonly isSteady?: boolean;
  /** It draws on the player's budget, and remembers its last answer for when that is spent. */
  readonly isSearch?: boolean;
  bind(args: readonly Evaluate[], call: Call): Evaluate;
}

export const restless = (steady: LogicFunction): LogicFunction => ({ ...steady, isSteady: false });

export const usageOf = (name: string, { takes, hasOptional }: LogicFunction): string =>
  hasOptional ? `${name}(${takes.slice(0, -1).join(', ')}[, ${takes.at(-1)}])` : `${name}(${takes.join(', ')})`;
