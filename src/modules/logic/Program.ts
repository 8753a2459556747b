import type { Design } from '../../sim/design/Design';
import type { Module } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { checkAgainstDesign } from './checkAgainstDesign';
import { checkTargets } from './checkTargets';
import { execute, type Instruction } from './instructions';
import type { SourceLine } from './lines';
import { Outline, type Statement } from './Outline';
import { Run } from './Run';
import type { StateMachine } from './StateMachine';
import { StatementCompiler } from './StatementCompiler';

const RUN = new Run();

/** All of a design's logic, its own lines and its circuits', which runs as one. */
export class Program {
  readonly statements: Statement[] = [];
  /** The unit's own first. */
  readonly outlines = [new Outline()];
  machines: StateMachine[] = [];
  /** The circuit that runs it: the last. */
  runner: Module | undefined = undefined;
  /** Plain, and traced for the inspector. */
  private readonly compiled: Instruction[][] = [];

  add(lines: readonly SourceLine[], circuit: Module, wiring: Wiring): void {
    const outline = wiring.part.inline ? this.outlines[0] : new Outline();
    if (!wiring.part.inline) this.outlines.push(outline);
    this.statements.push(...outline.read(lines, circuit, wiring));
    this.runner = circuit;
  }

  /** Every line has been added. */
  close(wiring: Wiring): void {
    for (const outline of this.outlines) outline.checkStates();
    // With no states, `elapsed` counts from the first run, as if there were one.
    if (wiring.senseCell('elapsed') && !this.outlines[0].machine) this.outlines[0].machineOf('', wiring).add('');
    this.machines = this.outlines.flatMap(({ machine }) => machine ?? []);
  }

  /** The state that a unit is in: its own first, under the label '', and then each circuit's. */
  statesOf(unit: Unit): { circuit: string; state: string }[] {
    return this.machines
      .map((machine) => ({ circuit: machine.label, state: machine.stateOf(unit) }))
      .filter(({ state }) => state);
  }

  link(design: Design): void {
    for (const statement of this.outlines.flatMap(({ all }) => all)) {
      checkAgainstDesign(statement, design);
      checkTargets(statement);
    }
  }

  /** The most work that it can take in a tick, in steps of about one operator. */
  get weight(): number {
    const sum = (statements: readonly Statement[]) => statements.reduce((total, each) => total + weigh(each), 0);
    const weigh = ({ weight, body, otherwise }: Statement): number =>
      weight + Math.max(sum(body), otherwise ? weigh(otherwise) : 0);
    const heaviestState = (outline: Outline) => Math.max(0, ...outline.all.filter(({ state }) => state).map(weigh));
    return this.outlines.reduce(
      (total, outline) => total + heaviestState(outline),
      sum(this.statements.filter(({ state }) => !state)),
    );
  }

  /** Returns whether a run on the next tick could do anything new, though nothing wakes the unit. */
  run(unit: Unit, game: Game): boolean {
    const { machines } = this;
    const form = game.probe?.unit === unit ? 1 : 0;
    // Compiled when first needed, since most designs that are checked never run.
    this.compiled[form] ??= new StatementCompiler(this.statements, form === 1).code;
    RUN.begin(unit, game);
    for (let i = 0; i < machines.length; i++) machines[i].begin(RUN);
    execute(this.compiled[form], RUN);
    for (let i = 0; i < machines.length; i++) machines[i].end(RUN);
    return RUN.staysAwake;
  }
}
