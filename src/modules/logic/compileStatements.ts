import type { CellInfo } from '../../sim/design/CellTable';
import { TARGET } from '../../sim/unit/cells';
import { Uses } from './Checker';
import { ExpressionCompiler, Memos } from './ExpressionCompiler';
import { Census } from './knowledge/Census';
import type { Statement } from './Outline';
import { compileOrder } from './orders';
import type { Evaluate, Run } from './Run';
import type { StateMachine } from './StateMachine';
import type { Copy, Name } from './syntax';

/** Returns whether a `go` has ended the state's lines. */
export type Step = (run: Run) => boolean;

/** Turns checked lines into closures. Designs come from other players, so their text never becomes code. */
export function compileProgram(statements: readonly Statement[], isTraced: boolean): Step {
  const memos = new Memos();
  const block = (body: readonly Statement[]): Step => inTurn(body.map(guarded));

  function guarded(statement: Statement): Step {
    const { when, condition, wasTrue, state, outline, circuit, index } = statement;
    const expressions = new ExpressionCompiler(statement, memos, isTraced);
    const act = effectOf(statement, expressions) ?? block(statement.body);
    const fire: Step = isTraced
      ? (run) => {
          run.game.probe?.note(circuit, index, run.game.ticks);
          return act(run);
        }
      : act;
    if (state) return inState(outline.machine as StateMachine, state.name, fire);
    if (!condition) return fire;
    const holds = expressions.compile(condition);
    if (when === 'if') return onRise(holds, wasTrue, fire);
    if (!statement.otherwise) return (run) => holds(run) !== 0 && fire(run);
    const otherwise = guarded(statement.otherwise);
    return (run) => (holds(run) !== 0 ? fire(run) : otherwise(run));
  }

  return block(statements);
}

function inTurn(steps: readonly Step[]): Step {
  if (steps.length === 1) return steps[0];
  return (run) => {
    for (let i = 0; i < steps.length; i++) if (steps[i](run)) return true;
    return false;
  };
}

function inState(machine: StateMachine, name: string, body: Step): Step {
  const index = machine.indexOf(name);
  return (run) => {
    if (machine.running === index) body(run);
    return false;
  };
}

function onRise(holds: Evaluate, wasTrue: number, fire: Step): Step {
  return (run) => {
    const isTrue = holds(run) !== 0 ? 1 : 0;
    if (run.unit.get(wasTrue) === isTrue) return false;
    run.unit.set(wasTrue, isTrue);
    run.staysAwake = true;
    return isTrue === 1 && fire(run);
  };
}

function effectOf(statement: Statement, expressions: ExpressionCompiler): Step | undefined {
  const { effect, outline, within, wiring } = statement;
  if (!effect) return undefined;
  if (effect.type === 'copy') return copy(effect, statement, expressions.compile(effect.value));
  if (effect.type === 'order') return compileOrder(effect.call, wiring, (arg) => expressions.compile(arg));
  const machine = outline.machine as StateMachine;
  const index = machine.indexOf(effect.state.name);
  const isFromOutside = within === undefined;
  return () => {
    machine.go(index, isFromOutside);
    return !isFromOutside;
  };
}

function copy({ destination, source }: Copy, statement: Statement, value: Evaluate): Step {
  const write = assign(destination, statement, value);
  return source ? inTurn([write, assign(source, statement, () => 0)]) : write;
}

function assign({ name }: Name, { wiring, index: line }: Statement, evaluate: Evaluate): Step {
  const cell = wiring.resolve(name) as CellInfo;
  const { index } = cell;
  if (cell.scope === 'team')
    return (run) => {
      run.game.teamCells.write(run.unit, cell, evaluate(run));
      run.staysAwake = true;
      return false;
    };
  if (index > TARGET)
    return (run) => {
      const value = evaluate(run);
      if (run.unit.get(index) === value) return false;
      run.unit.set(index, value);
      run.staysAwake = true;
      return false;
    };
  const output = wiring.outputTo(index, line);
  const isCounted = index === TARGET && wiring.shared(Uses).has('targeting');
  // The writer of `goal` is noted even when nothing changes, and `targeting` follows `target` within the tick.
  return (run) => {
    const value = evaluate(run);
    const isChange = run.unit.get(index) !== value;
    if (!isChange && index === TARGET) return false;
    output.write(run.unit, value);
    run.staysAwake ||= isChange;
    if (isChange && isCounted) run.game.tickCache(Census).noteTarget(run.unit);
    return false;
  };
}
