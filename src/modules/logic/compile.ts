import type { CellInfo } from '../../sim/design/CellTable';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { type Evaluate, FUNCTIONS, type LogicFunction } from './functions';
import type { Arithmetic, Comparison, Expression, Line, Name } from './syntax';

/** Returns whether the line fired. */
export type RunLine = (unit: Unit, game: Game) => boolean;

const ARITHMETIC: Record<Arithmetic, (a: Evaluate, b: Evaluate) => Evaluate> = {
  '+': (a, b) => (unit, game) => (a(unit, game) + b(unit, game)) | 0,
  '-': (a, b) => (unit, game) => (a(unit, game) - b(unit, game)) | 0,
  '*': (a, b) => (unit, game) => Math.imul(a(unit, game), b(unit, game)),
  // `| 0` rounds toward zero, and turns the infinity or NaN of a division by zero into 0.
  '/': (a, b) => (unit, game) => (a(unit, game) / b(unit, game)) | 0,
  '%': (a, b) => (unit, game) => (a(unit, game) % b(unit, game)) | 0,
};

/** Each comparison is the set of outcomes for which it holds: 1 for less, 2 for equal, 4 for greater. */
const HOLDS_FOR: Record<Comparison, number> = { '<': 1, '==': 2, '>': 4, '<=': 3, '>=': 6, '!=': 5 };

const holds = (outcomes: number, a: number, b: number) => (outcomes >> (a < b ? 0 : a === b ? 1 : 2)) & 1;

/** Turns a checked line into closures. Designs come from other players, so their text never becomes code. */
export function compileLine(line: Line, index: number, wasTrue: number, wiring: Wiring): RunLine {
  const cellOf = ({ name }: Name) => (wiring.resolve(name) as CellInfo).index;
  const value = compile(line.value, wiring);
  const destination = wiring.outputTo(cellOf(line.destination), index);
  const source = line.source && wiring.outputTo(cellOf(line.source), index);
  const transfer: RunLine = (unit, game) => {
    destination.write(unit, value(unit, game));
    source?.write(unit, 0);
    return true;
  };
  if (!line.condition) return transfer;

  const condition = compile(line.condition, wiring);
  if (line.when === 'while') return (unit, game) => condition(unit, game) !== 0 && transfer(unit, game);
  return (unit, game) => {
    const isTrue = condition(unit, game) !== 0;
    const hasRisen = isTrue && unit.get(wasTrue) === 0;
    unit.set(wasTrue, isTrue ? 1 : 0);
    return hasRisen && transfer(unit, game);
  };
}

function compile(expression: Expression, wiring: Wiring): Evaluate {
  const inner = (part: Expression) => compile(part, wiring);
  switch (expression.type) {
    case 'number': {
      const { value } = expression;
      return () => value;
    }
    case 'name':
      return read(wiring.resolve(expression.name));
    case 'design':
      return ({ player }, { catalogue }) => catalogue.numberOf(catalogue.find(expression.id, player));
    case 'call':
      return (FUNCTIONS.get(expression.name) as LogicFunction).bind(...expression.args.map(inner));
    case 'not': {
      const operand = inner(expression.operand);
      return (unit, game) => (operand(unit, game) === 0 ? 1 : 0);
    }
    case 'and':
    case 'or': {
      const [left, right] = [inner(expression.left), inner(expression.right)];
      if (expression.type === 'or') return (unit, game) => left(unit, game) || right(unit, game);
      return (unit, game) => left(unit, game) && right(unit, game);
    }
    case 'arithmetic':
      return ARITHMETIC[expression.operator](inner(expression.left), inner(expression.right));
    case 'comparison':
      return compare(
        expression.operators.map((operator) => HOLDS_FOR[operator]),
        expression.operands.map(inner),
      );
  }
}

function read(cell: CellInfo | number): Evaluate {
  if (typeof cell === 'number') return () => cell;
  const { index } = cell;
  return cell.slot.type === 'target' ? (unit, game) => game.readTarget(unit, index) : (unit) => unit.get(index);
}

function compare(outcomes: readonly number[], operands: readonly Evaluate[]): Evaluate {
  return (unit, game) => {
    let left = operands[0](unit, game);
    for (let i = 0; i < outcomes.length; i++) {
      const right = operands[i + 1](unit, game);
      if (!holds(outcomes[i], left, right)) return 0;
      left = right;
    }
    return 1;
  };
}
