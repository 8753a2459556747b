import { nearestName, suggest } from '../support/suggest';
import { BODY_CELLS, BODY_LISTS, GOAL, TARGET } from '../unit/cells';
import { type CellType, TypeSlot } from './CellType';
import type { DesignProblem, Site } from './definitions';
import type { DesignRules } from './Module';

export const MAX_AUTHOR_CELLS = 256;

/** Who a cell belongs to: the body and modules, a port wired to a number, every unit's logic, this unit's logic, or one use of a circuit. */
export type CellScope = 'internal' | 'constant' | 'common' | 'unit' | 'circuit';

export interface CellInfo {
  readonly index: number;
  readonly name: string;
  readonly scope: CellScope;
  readonly slot: TypeSlot;
  readonly isReadOnly: boolean;
  readonly initial: number;
  /** The first place that reads it, and that writes it. */
  readAt?: Site;
  writtenAt?: Site;
}

/** The number of a cell called m0, m1 and so on. */
const cellNumber = (name: string): number | undefined =>
  /^m(0|[1-9]\d*)$/.test(name) ? Number(name.slice(1)) : undefined;

/** Lays out a design's row of cells and its lists, as its modules ask for them. */
export class CellTable {
  readonly cells: CellInfo[] = [];
  readonly lists = [...BODY_LISTS];
  /** The cells that modules' ports are wired to, known before any module is made. */
  readonly wiredNames = new Set<string>();
  private readonly excused = new Set<string>();
  private readonly byName = new Map<string, CellInfo>();

  constructor(private readonly senses: DesignRules['senses']) {
    BODY_CELLS.forEach(({ name, type }, index) => {
      this.add(name, index === GOAL || index === TARGET ? 'common' : 'internal', type);
    });
  }

  find(name: string): CellInfo | undefined {
    return this.byName.get(name);
  }

  add(name: string, scope: CellScope, type?: CellType, initial = 0): CellInfo {
    const isReadOnly = this.senses.has(name);
    const cell = { index: this.cells.length, name, scope, slot: new TypeSlot(type), isReadOnly, initial };
    this.cells.push(cell);
    this.byName.set(name, cell);
    return cell;
  }

  /** The cell that an author's name means. Inside a circuit, a new name is private to that use of it. */
  named(name: string, circuit?: string): CellInfo {
    const sensed = this.senses.get(name);
    if (sensed) return this.find(name) ?? this.add(name, 'common', sensed.type);
    const isPrivate = circuit && cellNumber(name) === undefined && this.find(name)?.scope !== 'common';
    const fullName = isPrivate ? `${circuit}.${name}` : name;
    return this.find(fullName) ?? this.add(fullName, isPrivate ? 'circuit' : 'unit');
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
  looseEnds(): DesignProblem[] {
    const problems: DesignProblem[] = [];
    for (const cell of this.authorCells.slice(0, MAX_AUTHOR_CELLS)) {
      const name = shortName(cell);
      if (this.excused.has(name)) continue;
      const dependsOnUnit = cell.scope === 'unit';
      if (cell.readAt && !cell.writtenAt) {
        const hint = suggest(name, this.namesLike(cell, 'writtenAt'));
        problems.push({ site: cell.readAt, message: `nothing writes the cell "${name}"${hint}`, dependsOnUnit });
      } else if (cell.writtenAt && !cell.readAt) {
        const nearest = nearestName(name, this.namesLike(cell, 'readAt'));
        const message = `the cell "${name}" is written and never read${nearest ? `; did you mean "${nearest}"?` : ''}`;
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
export const shortName = ({ name }: CellInfo): string => name.slice(name.lastIndexOf('.') + 1);
