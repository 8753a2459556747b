import { Circuit } from '../modules/Circuit';
import type { CellInfo } from '../sim/design/CellTable';
import { CLEARED_BY, writerOf } from '../sim/design/Output';
import { Probe } from '../sim/Probe';
import { GOAL, GOAL_WRITER } from '../sim/unit/cells';
import type { Unit } from '../sim/unit/Unit';
import { cycled } from './cycled';
import type { PlayerData } from './PlayerData';
import { cellText } from './status';

const CLEARINGS = new Map<number, string>([
  [CLEARED_BY.order, 'cleared by an order'],
  [CLEARED_BY.arrival, 'cleared on arrival'],
  [CLEARED_BY.failure, 'cleared: it could not get there'],
]);

export interface LogicLine {
  readonly number: number;
  readonly text: string;
  /** 0 if it fired on the last tick; undefined if it has not since the unit was selected. */
  readonly ticksSinceFired: number | undefined;
}

/** The debugger for the first selected unit: its cells, its lines of logic, and a cell to pause on. */
export class Inspector {
  isOpen = false;
  scroll = 0;
  private watch: { unit: Unit; name: string; value: number; text: string } | undefined = undefined;

  constructor(private readonly data: PlayerData) {}

  get unit(): Unit | undefined {
    const [unit] = this.data.selection;
    return unit && this.data.canInspect(unit) ? unit : undefined;
  }

  /** `goal`, then the author's cells, then those of the modules. */
  cellsOf({ design }: Unit): CellInfo[] {
    const ofModules = design.cells.filter(
      ({ scope, name }) => scope === 'internal' && /:(?!remainder|line\d)/.test(name),
    );
    return [...new Set([...(design.isMobile ? [design.cells[GOAL]] : []), ...design.namedCells, ...ofModules])];
  }

  linesOf(unit: Unit): LogicLine[] {
    const { probe, ticks } = this.data.game;
    const lines = unit.design.modulesOf(Circuit).flatMap((circuit) =>
      circuit.source.map((text, index) => {
        const firedAt = probe?.unit === unit ? probe.lastFired(circuit, index) : undefined;
        return { text, ticksSinceFired: firedAt === undefined ? undefined : ticks - 1 - firedAt };
      }),
    );
    return lines.map((line, index) => ({ ...line, number: index + 1 }));
  }

  goalWriterOf(unit: Unit): string {
    const code = unit.get(GOAL_WRITER);
    const { part, line } = writerOf(code);
    const { parts } = unit.design;
    if (code <= 0 || !parts[part]) return CLEARINGS.get(code) ?? 'never written';
    const { module, wiring } = parts[part];
    if (!(module instanceof Circuit)) return `written by ${wiring.label}`;
    const before = parts
      .slice(0, part)
      .reduce((count, earlier) => count + (earlier.module instanceof Circuit ? earlier.module.source.length : 0), 0);
    return `written by line ${before + line + 1}${wiring.part.inline ? '' : ` (${wiring.label})`}`;
  }

  isWatching(unit: Unit, cell: CellInfo): boolean {
    return this.watch?.unit === unit && this.watch.name === cell.name;
  }

  /** Goes on to the next cell, and after the last, to none. */
  watchNext(): string | undefined {
    const { unit } = this;
    if (!unit) return 'Select a unit first, to watch one of its cells';
    const cells = this.cellsOf(unit);
    this.isOpen = true;
    this.setWatch(
      unit,
      cycled(
        [...cells, undefined],
        cells.find((cell) => this.isWatching(unit, cell)),
      ),
    );
    return undefined;
  }

  setWatch(unit: Unit, cell: CellInfo | undefined): void {
    const { game } = this.data;
    const value =
      cell && (unit.design.typeOf(cell.index) === 'target' ? game.readTarget(unit, cell.index) : unit.get(cell.index));
    this.watch = cell && { unit, name: cell.name, value: value as number, text: cellText(unit, cell.index, game) };
  }

  scrollBy(rows: number): void {
    this.scroll = Math.max(0, this.scroll + rows);
  }

  beforeTick(): void {
    const { unit, data } = this;
    if (data.game.probe?.unit !== unit) data.game.probe = unit && new Probe(unit);
  }

  /** What to say if the watched cell has changed in the last tick. A watch sleeps while the inspector is shut. */
  watchedChange(): string | undefined {
    const before = this.watch;
    if (!before) return undefined;
    const { unit, name } = before;
    this.setWatch(unit, unit.alive ? unit.design.cellNamed(name) : undefined);
    const after = this.watch;
    return this.isOpen && after && after.value !== before.value
      ? `Paused: ${name} went from ${before.text} to ${after.text}`
      : undefined;
  }
}
