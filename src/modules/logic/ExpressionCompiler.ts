import type { CellInfo } from '../../sim/design/CellTable';
import { TypeSlot } from '../../sim/design/CellType';
import type { Sense } from '../../sim/design/Module';
import { isUnitTarget } from '../../sim/target';
import { FUNCTIONS } from './functions';
import type { LogicFunction } from './LogicFunction';
import type { Statement } from './Outline';
import { compileDoing } from './orders';
import { compileQuery, QUERIES } from './queries';
import { type Evaluate, IT } from './Run';
import { SETS } from './sets';
import type { Arithmetic, Call, Comparison, Expression, Name } from './syntax';

type Operator = Arithmetic | Comparison;

const OPERATORS: Record<Operator, (a: Evaluate, b: Evaluate) => Evaluate> = {
  '+': (a, b) => (run) => (a(run) + b(run)) | 0,
  '-': (a, b) => (run) => (a(run) - b(run)) | 0,
  '*': (a, b) => (run) => Math.imul(a(run), b(run)),
  // `| 0` rounds toward zero, and turns the infinity or NaN of a division by zero into 0.
  '/': (a, b) => (run) => (a(run) / b(run)) | 0,
  '%': (a, b) => (run) => (a(run) % b(run)) | 0,
  '<': (a, b) => (run) => (a(run) < b(run) ? 1 : 0),
  '<=': (a, b) => (run) => (a(run) <= b(run) ? 1 : 0),
  '>': (a, b) => (run) => (a(run) > b(run) ? 1 : 0),
  '>=': (a, b) => (run) => (a(run) >= b(run) ? 1 : 0),
  '==': (a, b) => (run) => (a(run) === b(run) ? 1 : 0),
  '!=': (a, b) => (run) => (a(run) !== b(run) ? 1 : 0),
};

/** The commonest, with a number on the right, which save a call. They save another where `cell` is the left side. */
const WITH_NUMBER: Partial<Record<Operator, (cell: number, a: Evaluate, b: number) => Evaluate>> = {
  '+': (cell, a, b) => (run) => ((cell ? run.unit.get(cell) : a(run)) + b) | 0,
  '<': (cell, a, b) => (run) => ((cell ? run.unit.get(cell) : a(run)) < b ? 1 : 0),
  '>': (cell, a, b) => (run) => ((cell ? run.unit.get(cell) : a(run)) > b ? 1 : 0),
  '==': (cell, a, b) => (run) => ((cell ? run.unit.get(cell) : a(run)) === b ? 1 : 0),
};

/** Each comparison is the set of outcomes for which it holds: 1 for less, 2 for equal, 4 for greater. */
const HOLDS_FOR: Record<Comparison, number> = { '<': 1, '==': 2, '>': 4, '<=': 3, '>=': 6, '!=': 5 };

/** Has each sense of a program worked out at most once in a run, when a line first asks for it. */
export class Memos {
  private readonly bySense = new Map<Sense, Evaluate>();

  of(sense: Sense, cell: CellInfo): Evaluate {
    const bit = 1 << (SETS.size + this.bySense.size);
    const { read, isSteady } = sense;
    let value = 0;
    const evaluate: Evaluate =
      this.bySense.get(sense) ??
      ((run) => {
        if (run.known & bit) return value;
        const { unit, game } = run;
        run.known |= bit;
        value = read(unit, game, cell);
        if (!run.staysAwake && !isSteady?.(unit, game, value)) run.staysAwake = true;
        return value;
      });
    this.bySense.set(sense, evaluate);
    return evaluate;
  }
}

/** Compiles the expressions of one checked line. */
export class ExpressionCompiler {
  private isInQuery = false;

  constructor(
    private readonly statement: Statement,
    private readonly memos: Memos,
    private readonly isTraced: boolean,
  ) {}

  compile(expression: Expression): Evaluate {
    switch (expression.type) {
      case 'number':
        return constant(expression.value);
      case 'name':
        return this.read(expression);
      case 'design':
        return (run) => {
          const { catalogue } = run.game;
          // A design of that id may join the match.
          run.staysAwake = true;
          return catalogue.numberOf(catalogue.find(expression.id, run.unit.player));
        };
      case 'call':
        return QUERIES.has(expression.name) ? this.query(expression) : this.call(expression);
      case 'not': {
        const operand = this.compile(expression.operand);
        return (run) => (operand(run) === 0 ? 1 : 0);
      }
      case 'and':
      case 'or': {
        const [left, right] = [this.compile(expression.left), this.compile(expression.right)];
        return expression.type === 'or' ? (run) => left(run) || right(run) : (run) => left(run) && right(run);
      }
      case 'arithmetic':
        return this.operate(expression.operator, expression.left, expression.right);
      case 'comparison': {
        const { operators, operands } = expression;
        if (operators.length === 1) return this.operate(operators[0], operands[0], operands[1]);
        return chain(
          operators.map((operator) => HOLDS_FOR[operator]),
          operands.map((operand) => this.compile(operand)),
        );
      }
    }
  }

  /** The index of a cell that can be read as it is, or 0 for any other expression. */
  numberCell(expression: Expression): number {
    const cell = expression.type === 'name' ? this.resolve(expression) : undefined;
    return typeof cell === 'object' && !cell.sense && cell.slot.type !== 'target' ? cell.index : 0;
  }

  private operate(operator: Operator, left: Expression, right: Expression): Evaluate {
    const known = right.type === 'number' ? right.value : right.type === 'name' ? this.resolve(right) : undefined;
    const withNumber = WITH_NUMBER[operator];
    if (withNumber && typeof known === 'number') return withNumber(this.numberCell(left), this.compile(left), known);
    return OPERATORS[operator](this.compile(left), this.compile(right));
  }

  /** Undefined for a query's member. */
  private resolve({ name }: Name): CellInfo | number | undefined {
    return this.isInQuery && name === 'it' ? undefined : this.statement.wiring.resolve(name);
  }

  private read(name: Name): Evaluate {
    const cell = this.resolve(name);
    if (cell === undefined) return IT;
    if (typeof cell === 'number') return constant(cell);
    if (cell.sense) return this.sense(cell.sense, cell);
    const { index } = cell;
    if (cell.slot.type !== 'target') return (run) => run.unit.get(index);
    return (run) => {
      const target = run.unit.get(index);
      if (!isUnitTarget(target)) return target;
      // The unit may die, or go out of sight or come back. It keeps the reader awake even when dead, or that would tell.
      run.staysAwake = true;
      return run.game.unitFor(run.unit, target) ? target : 0;
    };
  }

  private sense(sense: Sense, cell: CellInfo): Evaluate {
    const { machine } = this.statement.outline;
    if (machine && sense === this.statement.wiring.rules.senses.get('elapsed'))
      return (run) => {
        run.staysAwake = true;
        return run.game.ticks - run.unit.get(machine.enteredAt);
      };
    if (cell.scope !== 'team') return this.memos.of(sense, cell);
    return (run) => {
      run.staysAwake = true;
      return sense.read(run.unit, run.game, cell);
    };
  }

  private call(call: Call): Evaluate {
    if (call.name === 'doing') return compileDoing(this.compile(call.args[0]), (call.args[1] as Name).name);
    const { bind, isSteady } = FUNCTIONS.get(call.name) as LogicFunction;
    const [first] = call.args;
    const cell = call.given && !call.given.type && first.type === 'name' ? this.resolve(first) : undefined;
    if (typeof cell === 'object' && cell.scope === 'team') {
      // Only its writer knows whether it holds a design or a unit.
      const [ofDesign, ofUnit] = [new TypeSlot('design'), new TypeSlot('target')].map((slot) =>
        bind([this.sense(cell.sense as Sense, { ...cell, slot })], { ...call, given: slot }),
      );
      return (run) => ofDesign(run) || ofUnit(run);
    }
    const evaluate = bind(
      call.args.map((arg) => this.compile(arg)),
      call,
    );
    // A query that has a member to weigh is awake already.
    if (isSteady || this.isInQuery) return evaluate;
    return (run) => {
      run.staysAwake = true;
      return evaluate(run);
    };
  }

  private query(call: Call): Evaluate {
    const [set, ...rest] = call.args;
    this.isInQuery = true;
    const args = rest.map((arg) => this.compile(arg));
    this.isInQuery = false;
    const evaluate = compileQuery(call.name, (set as Name).name, args);
    if (!this.isTraced) return evaluate;
    const { circuit, index: line, text } = this.statement;
    const query = {
      circuit,
      line,
      text: text.slice(call.offset, call.end),
      type: QUERIES.get(call.name)?.gives ?? 'number',
    };
    return (run) => {
      const value = evaluate(run);
      run.game.probe?.queries.set(call, { ...query, value, tick: run.game.ticks });
      return value;
    };
  }
}

const constant =
  (value: number): Evaluate =>
  () =>
    value;

function chain(outcomes: readonly number[], operands: readonly Evaluate[]): Evaluate {
  return (run) => {
    let left = operands[0](run);
    for (let i = 0; i < outcomes.length; i++) {
      const right = operands[i + 1](run);
      if (((outcomes[i] >> (left < right ? 0 : left === right ? 1 : 2)) & 1) === 0) return 0;
      left = right;
    }
    return 1;
  };
}
