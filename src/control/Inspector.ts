import { Circuit } from '../modules/kinds/Circuit';
import type { SourceLine } from '../modules/logic/lines';
import type { CellInfo } from '../sim/design/CellTable';
import { CLEARED_BY, writerOf } from '../sim/design/Output';
import { GOAL, GOAL_WRITER } from '../sim/unit/cells';
import type { SeenUnit } from '../view/SeenUnit';
import type { UnitDetails } from '../view/UnitDetails';
import { cycled } from './cycled';
import type { PlayerData } from './PlayerData';

/** A line stays lit this long after it fires, so that an `if` can be seen at full speed. */
export const AFTERGLOW_TICKS = 10;

const CLEARINGS = new Map<number, string>([
  [CLEARED_BY.order, 'cleared by an order'],
  [CLEARED_BY.arrival, 'cleared on arrival'],
  [CLEARED_BY.failure, 'cleared: it could not get there'],
]);

export interface LogicLine extends SourceLine {
  readonly number: number;
  /** The queries in it that have run since the unit was selected. */
  readonly queries: UnitDetails['queries'];
  /** 0 if it fired on the last tick; undefined if it has not since the unit was selected. */
  readonly ticksSinceFired: number | undefined;
}

/** The debugger for the first selected unit: its cells, its lines of logic, and a cell to pause on. */
export class Inspector {
  isOpen = false;
  scroll = 0;
  private watch: { unit: SeenUnit; name: string; value: number; text: string } | undefined = undefined;

  constructor(private readonly data: PlayerData) {}

  get unit(): SeenUnit | undefined {
    const [unit] = this.data.selection;
    return unit && this.data.view.isOpen(unit.player) ? unit : undefined;
  }

  detailsOf(unit: SeenUnit): UnitDetails {
    return this.data.view.detailsOf(unit) as UnitDetails;
  }

  /** `goal`, then the author's cells, then those of the modules. */
  cellsOf({ design }: SeenUnit): CellInfo[] {
    const ofModules = design.cells.filter(
      ({ scope, name }) =>
        scope === 'internal' && /:(?!remainder|looksAt|victim|digsSince|workedTo|line\d|state$|enteredAt$)/.test(name),
    );
    return [...new Set([...(design.isMobile ? [design.cells[GOAL]] : []), ...design.namedCells, ...ofModules])];
  }

  linesOf(unit: SeenUnit): LogicLine[] {
    const { ticks } = this.data.view;
    const { queries } = this.detailsOf(unit);
    const lines = unit.design.modulesOf(Circuit).flatMap((circuit) =>
      circuit.lines.map((line, index) => {
        const firedAt = this.detailsOf(unit).lastFired(circuit, index);
        return {
          ...line,
          queries: queries.filter((query) => query.circuit === circuit && query.line === index),
          ticksSinceFired: firedAt === undefined ? undefined : ticks - 1 - firedAt,
        };
      }),
    );
    return lines.map((line, index) => ({ ...line, number: index + 1 }));
  }

  goalWriterOf(unit: SeenUnit): string {
    const code = this.detailsOf(unit).read(GOAL_WRITER);
    const { part, line } = writerOf(code);
    const { parts } = unit.design;
    if (code <= 0 || !parts[part]) return CLEARINGS.get(code) ?? 'never written';
    const { module, wiring } = parts[part];
    if (!(module instanceof Circuit)) return `written by ${wiring.label}`;
    const before = parts
      .slice(0, part)
      .reduce((count, earlier) => count + (earlier.module instanceof Circuit ? earlier.module.lines.length : 0), 0);
    return `written by line ${before + line + 1}${wiring.part.inline ? '' : ` (${wiring.label})`}`;
  }

  isWatching(unit: SeenUnit, cell: CellInfo): boolean {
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

  setWatch(unit: SeenUnit, cell: CellInfo | undefined): void {
    const details = this.detailsOf(unit);
    this.watch = cell && { unit, name: cell.name, value: details.read(cell.index), text: details.textOf(cell.index) };
  }

  scrollBy(rows: number): void {
    this.scroll = Math.max(0, this.scroll + rows);
  }

  beforeTick(): void {
    this.data.view.probe(this.unit);
  }

  /** What to say if the watched cell has changed in the last tick. A watch sleeps while the inspector is shut. */
  watchedChange(): string | undefined {
    const before = this.watch;
    if (!before) return undefined;
    const { unit, name } = before;
    this.setWatch(unit, this.data.view.unit(unit.id) ? unit.design.cellNamed(name) : undefined);
    const after = this.watch;
    return this.isOpen && after && after.value !== before.value
      ? `Paused: ${name} went from ${before.text} to ${after.text}`
      : undefined;
  }
}
