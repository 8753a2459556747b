import { nearestName, suggest } from '../support/suggest';
import { BODY_CELLS, BODY_LISTS, GOAL, TARGET } from '../unit/cells';
import { type CellType, TypeSlot } from './CellType';
import type { DesignProblem, Site } from './definitions';
import type { DesignRules, Sense } from './Module';

export const MAX_AUTHOR_CELLS = 256;

/** Who a cell belongs to: the body and modules, a port wired to a number, every unit's logic, all of a player's units, this unit's logic, or one use of a circuit. */
export type CellScope = 'internal' | 'constant' | 'common' | 'team' | 'unit' | 'circuit';

export interface CellInfo {
  readonly index: number;
  readonly name: string;
  readonly scope: CellScope;
  readonly slot: TypeSlot;
  /** What works out its value, if the unit's row does not hold that. */
  readonly sense: Sense | undefined;
  readonly initial: number;
  /** The first place that reads it, and that writes it. */
  readAt?: Site;
  writtenAt?: Site;
  /** A module's port reads it. */
  isInput?: boolean;
  /** What to say if nothing writes it. */
  hint?: string;
}

const TEAM_CELL: Sense = { description: '', read: (unit, { teamCells }, cell) => teamCells.read(unit, cell) };

/** The number of a cell called m0, m1 and so on. */
const cellNumber = (name: string): number | undefined =>
  /^m(0|[1-9]\d*)$/.test(name) ? Number(name.slice(1)) : undefined;

/** Lays out a design's row of cells and its lists, as its modules ask for them. */
export class CellTable {
  readonly cells: CellInfo[] = [];
  readonly lists = [...BODY_LISTS];
  /** The cells that modules' ports are wired to, known before any module is made. */
  readonly wiredNames = new Set<string>();
  /** The senses that modules' ports read, and the team cells that they write. */
  readonly sensed = new Set<CellInfo>();
  readonly teamOutputs: { from: number; to: CellInfo }[] = [];
  /** A name that was read as a sense has since been written, so the design must be laid out again. */
  isStale = false;
  private readonly excused = new Set<string>();
  private readonly byName = new Map<string, CellInfo>();

  constructor(
    private readonly senses: DesignRules['senses'],
    /** The cells that the design writes, though a sense has their name. */
    readonly claimed: Set<string>,
  ) {
    BODY_CELLS.forEach(({ name, type }, index) => {
      this.add(name, index === GOAL || index === TARGET ? 'common' : 'internal', type);
    });
  }

  find(name: string): CellInfo | undefined {
    return this.byName.get(name);
  }

  add(name: string, scope: CellScope, type?: CellType, initial = 0, sense?: Sense): CellInfo {
    const cell = { index: this.cells.length, name, scope, slot: new TypeSlot(type), sense, initial };
    this.cells.push(cell);
    this.byName.set(name, cell);
    return cell;
  }

  /** The cell that an author's name means. Inside a circuit, a new name is private to that use of it. */
  named(name: string, circuit?: string, isWritten = false): CellInfo {
    if (name.startsWith('team.')) return this.find(name) ?? this.add(name, 'team', undefined, 0, TEAM_CELL);
    const sense = this.senses.get(name);
    const isPrivate = circuit && cellNumber(name) === undefined && name !== 'goal' && name !== 'target';
    // No circuit's cell may pass for a team cell.
    const fullName = isPrivate ? `${circuit === 'team' ? 'team#1' : circuit}.${name}` : name;
    if (sense && !sense.isReserved && isWritten && !this.claimed.has(fullName)) {
      this.isStale ||= this.senseCell(name) !== undefined;
      this.claimed.add(fullName);
    }
    if (sense && !this.claimed.has(fullName)) return this.senseCell(name) ?? this.addSense(name, sense);
    return (!this.find(fullName)?.sense && this.find(fullName)) || this.add(fullName, isPrivate ? 'circuit' : 'unit');
  }

  /** If the design reads that sense. */
  senseCell(name: string): CellInfo | undefined {
    const cell = this.find(this.nameOfSense(name));
    return cell?.sense && cell;
  }

  /** A circuit may read a sense whose name the unit has taken. */
  private nameOfSense(name: string): string {
    return this.claimed.has(name) ? `sense:${name}` : name;
  }

  private addSense(name: string, sense: Sense): CellInfo {
    const cell = this.add(this.nameOfSense(name), 'common', sense.type, 0, sense);
    for (const [part, type] of Object.entries(sense.remembers ?? {}))
      this.add(`sense.${name}-${part}`, 'internal', type);
    return cell;
  }

  get authorCells(): CellInfo[] {
    return this.cells.filter(({ scope }) => scope === 'unit' || scope === 'circuit');
  }

  /** How many cells the author uses: the numbered ones are fixed, and other names fill the gaps. */
  get memoryUsed(): number {
    const { authorCells } = this;
    return authorCells.reduce((most, { name }) => Math.max(most, (cellNumber(name) ?? 0) + 1), authorCells.length);
  }

  /** For the names in something that could not be read, whose loose ends are no faults of their own. */
  excuse(names: readonly string[]): void {
    for (const name of names) this.excused.add(name);
  }

  /** Cells that are only read or only written. */
  looseEnds(explain: (cell: CellInfo) => string | undefined): DesignProblem[] {
    const problems: DesignProblem[] = [];
    for (const cell of this.authorCells.slice(0, MAX_AUTHOR_CELLS)) {
      const name = shortName(cell);
      if (this.excused.has(name)) continue;
      const dependsOnUnit = cell.scope === 'unit';
      if (cell.readAt && !cell.writtenAt) {
        const hint = suggest(name, this.namesLike(cell, 'writtenAt'));
        const message = explain(cell) ?? cell.hint ?? `nothing writes the cell "${name}"${hint}`;
        problems.push({ site: cell.readAt, message, dependsOnUnit });
      } else if (cell.writtenAt && !cell.readAt) {
        const nearest = nearestName(name, this.namesLike(cell, 'readAt'));
        const hint = explain(cell) ?? (nearest && `did you mean "${nearest}"?`);
        const message = `the cell "${name}" is written and never read${hint ? `; ${hint}` : ''}`;
        problems.push({ site: cell.writtenAt, message, isWarning: true, dependsOnUnit });
      }
    }
    return problems;
  }

  private namesLike(cell: CellInfo, use: 'readAt' | 'writtenAt'): string[] {
    const owner = ({ name }: CellInfo) => name.slice(0, name.lastIndexOf('.') + 1);
    const siblings = this.authorCells.filter((other) => other[use] && owner(other) === owner(cell));
    return ['goal', 'target', ...(use === 'writtenAt' ? this.senses.keys() : []), ...siblings.map(shortName)];
  }
}

/** A cell's name as it was written, without its circuit's. */
export const shortName = ({ name, scope }: CellInfo): string =>
  scope === 'team' ? name : name.slice(name.lastIndexOf('.') + 1);
