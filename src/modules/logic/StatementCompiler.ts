import type { CellInfo } from '../../sim/design/CellTable';
import { GOAL, TARGET } from '../../sim/unit/cells';
import { Uses } from './Checker';
import { ExpressionCompiler, Memos } from './ExpressionCompiler';
import { ACT, Instruction, JUMP, JUMP_IF_ZERO, JUMP_UNLESS_ZERO, STORE, STORE_INPUT } from './instructions';
import { Census } from './knowledge/Census';
import type { Statement } from './Outline';
import { compileOrder } from './orders';
import type { Evaluate, Run } from './Run';
import type { StateMachine } from './StateMachine';
import type { Effect, Expression, Name } from './syntax';

/** Turns checked lines into instructions. Designs come from other players, so their text never becomes code. */
export class StatementCompiler {
  readonly code: Instruction[] = [];
  private readonly memos = new Memos();
  /** The jumps to the end of the state in hand. */
  private readonly exits: Instruction[] = [];

  constructor(
    statements: readonly Statement[],
    private readonly isTraced: boolean,
  ) {
    for (const statement of statements) this.statement(statement);
  }

  private statement(statement: Statement): void {
    const { effect, body, otherwise, state, circuit, index } = statement;
    const expressions = new ExpressionCompiler(statement, this.memos, this.isTraced);
    const skips = this.guard(statement, expressions);
    if (this.isTraced) this.act(({ game }) => game.probe?.note(circuit, index, game.ticks));
    if (effect) this.effect(effect, statement, expressions);
    for (const inner of body) this.statement(inner);
    const pastElse = otherwise ? [this.emit(JUMP)] : [];
    this.land(skips);
    if (otherwise) this.statement(otherwise);
    this.land(state ? this.exits.splice(0) : pastElse);
  }

  /** Returns the jumps that are taken when the line does not fire. */
  private guard(
    { when, condition, state, outline, wasTrue }: Statement,
    expressions: ExpressionCompiler,
  ): Instruction[] {
    if (state) {
      const machine = outline.machine as StateMachine;
      const index = machine.indexOf(state.name);
      return [this.emit(JUMP_IF_ZERO, () => (machine.running === index ? 1 : 0))];
    }
    if (!condition) return [];
    if (when === 'while') return this.jumpsIf(false, condition, expressions);
    const holds = expressions.compile(condition);
    const hasRisen: Evaluate = (run) => {
      const isTrue = holds(run) !== 0 ? 1 : 0;
      if (run.unit.get(wasTrue) === isTrue) return 0;
      run.unit.set(wasTrue, isTrue);
      run.staysAwake = true;
      return isTrue;
    };
    return [this.emit(JUMP_IF_ZERO, hasRisen)];
  }

  private jumpsIf(isTrue: boolean, condition: Expression, expressions: ExpressionCompiler): Instruction[] {
    if (condition.type === 'not') return this.jumpsIf(!isTrue, condition.operand, expressions);
    if (condition.type !== 'and' && condition.type !== 'or') {
      const op = isTrue ? JUMP_UNLESS_ZERO : JUMP_IF_ZERO;
      const cell = expressions.numberCell(condition);
      return [cell ? this.emit(op, undefined, cell) : this.emit(op, expressions.compile(condition))];
    }
    // The left side alone settles an `or` by being true, and an `and` by being false.
    const settledBy = condition.type === 'or';
    const early = this.jumpsIf(settledBy, condition.left, expressions);
    const late = this.jumpsIf(isTrue, condition.right, expressions);
    if (settledBy === isTrue) return [...early, ...late];
    this.land(early);
    return late;
  }

  private effect(effect: Effect, statement: Statement, expressions: ExpressionCompiler): void {
    if (effect.type === 'copy') {
      const cell = statement.wiring.resolve(effect.destination.name) as CellInfo;
      if (cell.scope === 'team' && !cell.slot.type) this.relay(cell, effect.value, statement, expressions);
      else this.assign(effect.destination, statement, expressions.compile(effect.value));
      if (effect.source) this.assign(effect.source, statement, () => 0);
    } else if (effect.type === 'order') {
      this.act(compileOrder(effect.call, statement.wiring, (argument) => expressions.compile(argument)));
    } else {
      const machine = statement.outline.machine as StateMachine;
      const index = machine.indexOf(effect.state.name);
      this.act(() => machine.go(index, !statement.within));
      if (statement.within) this.exits.push(this.emit(JUMP));
    }
  }

  /** The design does not know the cell's type, so the value keeps that of the team cell that it comes from. */
  private relay(cell: CellInfo, value: Expression, { wiring }: Statement, expressions: ExpressionCompiler): void {
    let source = '';
    const compile = (part: Expression): Evaluate => {
      if (part.type === 'and' || part.type === 'or') {
        const [left, right] = [compile(part.left), compile(part.right)];
        return part.type === 'or' ? (run) => left(run) || right(run) : (run) => left(run) && right(run);
      }
      const evaluate = expressions.compile(part);
      const from = part.type === 'name' ? wiring.resolve(part.name) : 0;
      const name = typeof from === 'object' ? from.name : '';
      return (run) => {
        source = name;
        return evaluate(run);
      };
    };
    const evaluate = compile(value);
    this.act((run) => {
      const { unit, game } = run;
      const given = evaluate(run);
      game.teamCells.write(unit, cell, given, game.teamCells.typeOf(unit.player, source));
      run.staysAwake = true;
    });
  }

  private assign({ name }: Name, { wiring, index: line }: Statement, evaluate: Evaluate): void {
    const cell = wiring.resolve(name) as CellInfo;
    const output = wiring.outputTo(cell.index, line);
    const isCounted = cell.index === TARGET && wiring.shared(Uses).has('targeting');
    if (cell.scope === 'team')
      this.act((run) => {
        run.game.teamCells.write(run.unit, cell, evaluate(run));
        run.staysAwake = true;
      });
    // An Output notes who wrote `goal`, and wakes the unit if it changes.
    else if (cell.index === GOAL) this.act((run) => output.write(run.unit, evaluate(run)));
    else this.emit(cell.isInput ? STORE_INPUT : STORE, evaluate, cell.index);
    if (isCounted) this.act(({ unit, game }) => game.tickCache(Census).noteTarget(unit));
  }

  /** The value of an ACT is never looked at. */
  private act(action: (run: Run) => void): void {
    this.emit(ACT, action as Evaluate);
  }

  private emit(op: number, evaluate?: Evaluate, cell?: number): Instruction {
    const instruction = new Instruction(op, evaluate, cell);
    this.code.push(instruction);
    return instruction;
  }

  /** Has the jumps lead to whatever comes next. */
  private land(jumps: readonly Instruction[]): void {
    for (const jump of jumps) jump.to = this.code.length;
  }
}
