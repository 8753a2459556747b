import type { TypeSlot } from '../../sim/design/CellType';

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparison = '<' | '<=' | '>' | '>=' | '==' | '!=';

/** `offset` is where in its line a piece of logic starts. */
export interface Name {
  readonly type: 'name';
  readonly name: string;
  readonly offset: number;
}

/** Of a function, a query or an order. */
export interface Call {
  readonly type: 'call';
  readonly name: string;
  readonly args: readonly Expression[];
  readonly offset: number;
  readonly end: number;
  /** The checker notes the type of an argument that may have several, and the first cell that a search remembers in. */
  given?: TypeSlot;
  memory?: number;
}

export type Expression =
  | Name
  | Call
  | ({ readonly offset: number } & (
      | { readonly type: 'number'; readonly value: number }
      | { readonly type: 'design'; readonly id: string }
      | { readonly type: 'not'; readonly operand: Expression }
      | { readonly type: 'and' | 'or'; readonly left: Expression; readonly right: Expression }
      | {
          readonly type: 'arithmetic';
          readonly operator: Arithmetic;
          readonly left: Expression;
          readonly right: Expression;
        }
      /** `a < b <= c` has three operands and two operators. */
      | {
          readonly type: 'comparison';
          readonly operators: readonly Comparison[];
          readonly operands: readonly Expression[];
        }
    ));

/** The expressions directly inside one. */
export function partsOf(expression: Expression): readonly Expression[] {
  if (expression.type === 'call') return expression.args;
  if (expression.type === 'comparison') return expression.operands;
  if (expression.type === 'not') return [expression.operand];
  return 'left' in expression ? [expression.left, expression.right] : [];
}

export interface Copy {
  readonly type: 'copy';
  readonly value: Expression;
  readonly destination: Name;
  /** For `move`: the cell that is cleared, which is also the value. */
  readonly source?: Name;
}

export type Effect =
  Copy | { readonly type: 'go'; readonly state: Name } | { readonly type: 'order'; readonly call: Call };

/** The first line of a block has no effect. */
export interface Line {
  readonly when: 'always' | 'while' | 'if' | 'state';
  readonly isElse?: boolean;
  readonly condition?: Expression;
  readonly state?: Name;
  readonly effect?: Effect;
}

export class LogicError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}
