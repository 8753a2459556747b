import { crc32 } from 'node:zlib';
import type { Wiring } from '../../sim/design/Wiring';
import type { Unit } from '../../sim/unit/Unit';
import type { Run } from './Run';

const NONE = -1;

export interface State {
  readonly name: string;
  /** What the unit's cell holds. It follows from the name, so an edited design stays in its state. */
  readonly code: number;
  /** The cells in which its `if` lines remember their conditions. */
  readonly ifCells: number[];
}

/** The states of a unit's own lines, or of one use of a circuit. */
export class StateMachine {
  readonly states: State[] = [];
  /** During a run: the state whose lines are still to run, if any. */
  running = NONE;
  /** The tick on which its lines first ran, or will. */
  readonly enteredAt: number;
  private readonly cell: number;
  private current = NONE;
  private next = NONE;

  constructor(
    /** That of its circuit; empty for the unit's own. */
    readonly label: string,
    wiring: Wiring,
  ) {
    this.cell = wiring.machineState(label, 'state');
    this.enteredAt = wiring.machineState(label, 'enteredAt');
  }

  add(name: string): State {
    let code = crc32(name) >>> 2;
    while (code === 0 || this.indexOfCode(code) !== NONE) code++;
    const state = { name, code, ifCells: [] };
    this.states.push(state);
    return state;
  }

  indexOf(name: string): number {
    return this.states.findIndex((state) => state.name === name);
  }

  stateOf(unit: Unit): string {
    return this.states[Math.max(0, this.indexOfCode(unit.get(this.cell)))].name;
  }

  begin({ unit, game }: Run): void {
    let index = this.indexOfCode(unit.get(this.cell));
    if (index === NONE) {
      index = 0;
      this.enter(unit, index, game.ticks);
    }
    this.current = this.running = index;
    this.next = NONE;
  }

  /** A line outside the states keeps the unit in the state that it names, whose lines could otherwise never run. */
  go(index: number, isFromOutside: boolean): void {
    const stays = isFromOutside && index === this.current;
    this.running = stays ? index : NONE;
    this.next = stays ? NONE : index;
  }

  end(run: Run): void {
    if (this.next === NONE) return;
    const { unit, game } = run;
    const [from, to] = [this.states[this.current].name, this.states[this.next].name];
    this.enter(unit, this.next, game.ticks + 1);
    run.staysAwake = true;
    if (game.probe?.unit === unit) game.probe.noteChange({ circuit: this.label, from, to, tick: game.ticks });
  }

  private enter(unit: Unit, index: number, tick: number): void {
    const { code, ifCells } = this.states[index];
    unit.set(this.cell, code);
    unit.set(this.enteredAt, tick);
    for (const cell of ifCells) unit.set(cell, 0);
  }

  private indexOfCode(code: number): number {
    const { states } = this;
    for (let i = 0; i < states.length; i++) if (states[i].code === code) return i;
    return NONE;
  }
}
