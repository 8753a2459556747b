export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparison = '<' | '<=' | '>' | '>=' | '==' | '!=';

/** `offset` is where in its line a piece of logic starts. */
export interface Name {
  readonly type: 'name';
  readonly name: string;
  readonly offset: number;
}

export type Expression =
  | Name
  | ({ readonly offset: number } & (
      | { readonly type: 'number'; readonly value: number }
      | { readonly type: 'design'; readonly id: string }
      | { readonly type: 'call'; readonly name: string; readonly args: readonly Expression[] }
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

export interface Line {
  readonly when: 'always' | 'while' | 'if';
  readonly condition?: Expression;
  readonly value: Expression;
  readonly destination: Name;
  /** For `move`: the cell that is cleared, which is also the value. */
  readonly source?: Name;
}

export class LogicError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}
