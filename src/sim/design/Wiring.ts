import { suggest } from '../support/suggest';
import { type CellInfo, type CellTable, shortName } from './CellTable';
import { type CellType, TypeSlot } from './CellType';
import type { DesignProblem, Part, Site, Wire } from './definitions';
import type { DesignRules, ModuleKind } from './Module';
import { Output, writerCode } from './Output';

export interface AssemblyContext {
  readonly rules: DesignRules;
  /** The ids that `design(...)` may name. */
  readonly designIds: ReadonlySet<string>;
}

type Spot = Omit<Site, 'at'>;

/** A design that logic has a factory or a builder make. Only the library can tell whether it is of the right sort. */
export interface Product {
  readonly id: string;
  readonly isMobile: boolean;
  readonly site: Site;
}

/** What the parts of one design share while it is assembled. */
export interface AssemblyState {
  readonly table: CellTable;
  readonly context: AssemblyContext;
  readonly problems: DesignProblem[];
  readonly products: Product[];
  readonly shared: Map<object, object>;
}

/** The cell with the tick on which a unit entered its own state. */
export const ENTERED_AT = ':enteredAt';

/** What a module is given while it is made: its cells, and a place to report problems. */
export class Wiring {
  /** Each port and what it is wired to. */
  readonly wires: Record<string, Wire>;
  readonly rules: DesignRules;
  /** The cells that its ports write. */
  readonly outputs = new Map<string, CellInfo>();
  private readonly table: CellTable;
  private readonly wiredCells = new Map<CellInfo, string>();

  constructor(
    readonly part: Part,
    readonly label: string,
    private readonly kind: ModuleKind,
    /** Its place among the design's parts. */
    readonly index: number,
    private readonly assembly: AssemblyState,
  ) {
    const { table } = assembly;
    this.table = table;
    this.rules = assembly.context.rules;
    this.wires = {
      ...Object.fromEntries(Object.entries(kind.ports ?? {}).map(([name, port]) => [name, port.default])),
      ...part.module.ports,
      ...part.wires,
    };
    if (!kind.isLogic)
      for (const wire of Object.values(this.wires)) if (typeof wire === 'string') table.wiredNames.add(wire);
  }

  /** The cell to read a port from. A port wired to a number gets a cell that holds it. With no type, any fits. */
  input(port: string, type: CellType | undefined): number {
    const wire = this.wireOf(port, (cell) => Boolean(cell?.writtenAt) || this.table.wiredNames.has(port));
    if (typeof wire === 'string') {
      const cell = this.read(this.table.named(wire), { port });
      cell.isInput = true;
      if (cell.sense) this.table.sensed.add(cell);
      return this.connect(port, type, cell);
    }
    if (wire !== 0 && type && type !== 'number')
      this.report(`"${port}" takes a ${type}: wire it to a cell, or to 0 for nothing`, { port });
    return this.table.add(this.privateName(port), 'constant', type, wire).index;
  }

  /** With no type, it takes that of its cell. */
  output(port: string, type: CellType | undefined): Output {
    const wire = this.wireOf(
      port,
      (cell) => !cell?.writtenAt && !cell?.sense && (Boolean(cell?.readAt) || this.table.wiredNames.has(port)),
    );
    if (typeof wire === 'string') {
      const cell = this.write(this.table.named(wire, undefined, true), { port });
      this.outputs.set(port, cell);
      this.connect(port, type, cell);
      if (cell.scope !== 'team') return this.outputTo(cell.index);
      const own = this.table.add(this.privateName(port), 'internal');
      own.slot.join(cell.slot);
      this.table.teamOutputs.push({ from: own.index, to: cell });
      return this.outputTo(own.index);
    }
    if (wire !== 0) this.report(`"${port}" is written to, so wire it to a cell, not to ${wire}`, { port });
    return this.outputTo(0);
  }

  outputTo(cell: number, line = 0): Output {
    return new Output(cell, writerCode(this.index, line));
  }

  /** A cell that only this module can reach. */
  state(name: string, type: CellType = 'number'): number {
    return this.table.add(this.privateName(name), 'internal', type).index;
  }

  /** A cell for the states of a circuit, or with an empty label, for the unit's own. */
  machineState(label: string, name: string): number {
    return this.table.add(`${label}:${name}`, 'internal', 'number').index;
  }

  /** The design's one instance of a class, for modules that work together. */
  shared<Shared extends object>(Class: new () => Shared): Shared {
    const { shared } = this.assembly;
    if (!shared.has(Class)) shared.set(Class, new Class());
    return shared.get(Class) as Shared;
  }

  /** If the design reads that sense. */
  senseCell(name: string): CellInfo | undefined {
    return this.table.senseCell(name);
  }

  list(name: string): number {
    return this.table.lists.push(this.privateName(name)) - 1;
  }

  /** Whether the module may empty a cell that it has acted on. */
  canClear(cell: number): boolean {
    return !this.table.cells[cell].sense;
  }

  /** What a name in a line of logic means: a port's number or cell, or else a cell. */
  resolve(name: string, isWritten = false): CellInfo | number {
    if (!Object.hasOwn(this.wires, name))
      return this.table.named(name, this.part.inline ? undefined : this.label, isWritten);
    const wire = this.wires[name];
    if (typeof wire === 'number') return wire;
    const cell = this.table.named(wire, undefined, isWritten);
    // A wrong name is the fault of whoever wired the port, not of the line that uses it.
    this.wiredCells.set(cell, name);
    return cell;
  }

  read(cell: CellInfo, spot: Spot): CellInfo {
    cell.readAt ??= this.siteOf(cell, spot);
    return cell;
  }

  write(cell: CellInfo, spot: Spot): CellInfo {
    const site = this.siteOf(cell, spot);
    if (cell.sense?.isReserved)
      this.report(`"${cell.name}" is read-only; write to goal, target or a cell of your own`, site);
    cell.writtenAt ??= site;
    return cell;
  }

  /** Cells by these names, and those that the ports are wired to, are not reported as loose ends. */
  excuse(names: readonly string[]): void {
    this.table.excuse([...names, ...Object.values(this.wires).map(String)]);
  }

  get designIds(): ReadonlySet<string> {
    return this.assembly.context.designIds;
  }

  checkDesign(id: string, spot: Spot): void {
    const { designIds } = this;
    if (!designIds.has(id)) this.report(`there is no unit "${id}"${suggest(id, designIds)}`, spot);
  }

  report(message: string, spot: Spot = {}): void {
    this.assembly.problems.push({ site: { ...spot, at: this.index }, message });
  }

  warn(message: string, spot: Spot = {}): void {
    this.assembly.problems.push({ site: { ...spot, at: this.index }, message, isWarning: true });
  }

  /** For what would be no fault in another unit. */
  reportInUnit(message: string, spot: Spot = {}, isWarning = false): void {
    this.assembly.problems.push({ site: { ...spot, at: this.index }, message, isWarning, dependsOnUnit: true });
  }

  noteProduct(id: string, isMobile: boolean, spot: Spot): void {
    this.assembly.products.push({ id, isMobile, site: { ...spot, at: this.index } });
  }

  private wireOf(port: string, isWanted: (cell: CellInfo | undefined) => boolean): Wire {
    const isUntouched = this.wires[port] === 0 && !Object.hasOwn(this.part.wires, port);
    if (this.kind.ports?.[port].isOffered && isUntouched && isWanted(this.table.find(port))) this.wires[port] = port;
    return this.wires[port];
  }

  private siteOf(cell: CellInfo, spot: Spot): Site {
    const port = this.wiredCells.get(cell);
    return { ...(port ? { port } : spot), at: this.index };
  }

  private connect(port: string, type: CellType | undefined, cell: CellInfo): number {
    if (!cell.slot.join(new TypeSlot(type)))
      this.report(`"${port}" needs a ${type}, but the cell "${shortName(cell)}" holds a ${cell.slot.type}`, { port });
    return cell.index;
  }

  /** No author's name has a colon, so these never clash with a circuit's cells. */
  private privateName(name: string): string {
    return `${this.label}:${name}`;
  }
}
