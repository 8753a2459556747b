import type { Module } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import { suggest } from '../../sim/support/suggest';
import { Checker } from './Checker';
import type { SourceLine } from './lines';
import { namesIn, parseLine } from './parse';
import { type State, StateMachine } from './StateMachine';
import { type Line, LogicError } from './syntax';

/** A checked line, with those that it holds. */
export interface Statement extends Line {
  readonly circuit: Module;
  readonly wiring: Wiring;
  readonly outline: Outline;
  /** Its place among its circuit's lines. */
  readonly index: number;
  readonly text: string;
  /** The state that it lies in, or opens. */
  readonly within: State | undefined;
  /** The cell in which an `if` remembers its condition. */
  readonly wasTrue: number;
  /** The most work that its own expressions can take. */
  readonly weight: number;
  readonly body: Statement[];
  /** The `else` that follows it. */
  otherwise?: Statement;
}

/** Stands for a line that has been reported, so that those round it are not. */
const BROKEN: Line = { when: 'while' };

/** Puts lines together into blocks and states: those of one use of a circuit, or all of a unit's own. */
export class Outline {
  readonly all: Statement[] = [];
  machine: StateMachine | undefined = undefined;
  /** By depth: the last line there, which holds the deeper ones and which an `else` follows. */
  private readonly open: Statement[] = [];
  private isWhole = true;

  /** Returns the outermost statements. */
  read(lines: readonly SourceLine[], circuit: Module, wiring: Wiring): Statement[] {
    const outermost: Statement[] = [];
    if (this.open[0]?.wiring.index !== wiring.index - 1) this.open.length = 0;
    lines.forEach((source, index) => {
      const { depth, text } = source;
      const [parent, before] = [this.open[depth - 1], this.open[depth]];
      const checker = new Checker(wiring, index);
      const line = this.check(source, before, checker, wiring, index);
      const within = line.state
        ? this.machineOf(wiring.part.inline ? '' : wiring.label, wiring).add(line.state.name)
        : parent?.within;
      const wasTrue = line.when === 'if' ? wiring.state(`line${index + 1}`) : 0;
      if (wasTrue) within?.ifCells.push(wasTrue);
      const { weight } = checker;
      const statement = { ...line, circuit, wiring, outline: this, index, text, within, wasTrue, weight, body: [] };
      if (within && before?.when === 'always' && !before.isElse && before.effect?.type === 'go' && depth > 0)
        wiring.warn('this line never runs, since the "go" above ends the state\'s lines; put it first', {
          line: index,
          offset: 0,
        });
      if (line.isElse) before.otherwise = statement;
      else (parent?.body ?? outermost).push(statement);
      this.open.splice(depth, Infinity, statement);
      this.all.push(statement);
    });
    return outermost;
  }

  machineOf(label: string, wiring: Wiring): StateMachine {
    this.machine ??= new StateMachine(label, wiring);
    return this.machine;
  }

  /** Once every line is read: each `go` names a state, and each state can be reached. */
  checkStates(): void {
    if (!this.isWhole) return;
    const names = this.machine?.states.map(({ name }) => name) ?? [];
    const jumps = this.all.flatMap((statement) =>
      statement.effect?.type === 'go' ? { ...statement, to: statement.effect.state } : [],
    );
    const unknown = jumps.filter(({ to }) => !names.includes(to.name));
    for (const { to, wiring, index } of unknown) {
      const hint = suggest(to.name, names) || `; write a block "state ${to.name}:"`;
      wiring.report(`there is no state "${to.name}"${hint}`, { line: index, offset: to.offset });
    }
    if (unknown.length > 0) return;
    const leadsTo = new Map<string | undefined, string[]>([undefined, ...names].map((name) => [name, []]));
    for (const { within, to } of jumps) leadsTo.get(within?.name)?.push(to.name);
    const reached = new Set<string | undefined>([undefined, names[0]]);
    for (const name of reached) for (const next of leadsTo.get(name) ?? []) reached.add(next);
    for (const { state, wiring, index } of this.all)
      if (state && !reached.has(state.name))
        wiring.warn(`the state "${state.name}" is never reached; write "go ${state.name}" in a state that is`, {
          line: index,
          offset: state.offset,
        });
  }

  private check(
    source: SourceLine,
    before: Statement | undefined,
    checker: Checker,
    wiring: Wiring,
    index: number,
  ): Line {
    const { text, depth, opensBlock, fault } = source;
    try {
      if (fault) throw new LogicError(fault, 0);
      const line = parseLine(text, opensBlock);
      if (line.isElse && before?.when !== 'while') {
        const hint = before?.when === 'if' ? ', not an "if", which acts only once' : ' at the same depth';
        throw new LogicError(`"else" must come straight after a "while"${hint}`, 0);
      }
      if (line.state && depth > 0)
        throw new LogicError('a state cannot lie in a block; move it to the outermost list', 0);
      if (line.state && (this.machine?.indexOf(line.state.name) ?? -1) >= 0)
        throw new LogicError(`there is already a state "${line.state.name}"`, line.state.offset);
      checker.check(line);
      return line;
    } catch (error) {
      if (!(error instanceof LogicError)) throw error;
      this.isWhole = false;
      wiring.excuse(namesIn(text));
      wiring.report(error.message, { line: index, offset: error.offset });
      return BROKEN;
    }
  }
}
