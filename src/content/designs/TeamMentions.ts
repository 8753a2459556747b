import { flatten } from '../../modules/logic/lines';
import type { Design } from '../../sim/design/Design';
import type { DesignProblem } from '../../sim/design/definitions';
import { nearestName } from '../../sim/support/suggest';
import { type Draft, isFields } from '../Draft';
import { type DraftTable, MOST_COMPARED } from '../DraftTable';

const TEAM_CELL = /team\.[\p{L}\p{M}\p{N}_]+/gu;

/** Its lines of logic, and what its ports are wired to. */
const textsOf = ({ fields: { modules, add, logic, ports } }: Draft): string[] =>
  [modules, add, logic, ports]
    .flat()
    .flatMap((item) => [
      ...flatten([item]).map(({ text }) => text),
      ...(isFields(item) ? Object.values(item).filter((wire) => typeof wire === 'string') : []),
    ]);

const named = new WeakMap<Draft, readonly string[]>();

/** Kept, since each pack's library has all of the game's drafts again. */
function cellsNamedIn(draft: Draft): readonly string[] {
  const names = named.get(draft) ?? textsOf(draft).join(' ').match(TEAM_CELL) ?? [];
  named.set(draft, names);
  return names;
}

/** Which files name each team cell. It goes by their text, since to assemble one design while checking another may not end. */
export class TeamMentions {
  private byCell: Map<string, Set<string>> | undefined = undefined;

  constructor(private readonly tables: readonly DraftTable<unknown>[]) {}

  /** Warnings for the team cells that a design only reads, and that no other file names. */
  unwrittenIn({ id, cells }: Design): DesignProblem[] {
    return cells.flatMap(({ name, scope, readAt, writtenAt }) => {
      if (scope !== 'team' || !readAt || writtenAt) return [];
      this.byCell ??= this.index();
      const files = this.byCell.get(name) ?? new Set();
      if (files.size > Number(files.has(`unit ${id}`))) return [];
      const nearest = this.byCell.size > MOST_COMPARED ? undefined : nearestName(name, this.byCell.keys());
      const message = `no design writes "${name}", so it stays 0${nearest ? `; did you mean "${nearest}"?` : ''}`;
      return { site: readAt, message, isWarning: true };
    });
  }

  private index(): Map<string, Set<string>> {
    const byCell = new Map<string, Set<string>>();
    for (const table of this.tables)
      for (const draft of table.all)
        for (const name of cellsNamedIn(draft))
          byCell.set(name, (byCell.get(name) ?? new Set<string>()).add(`${table.noun} ${draft.id}`));
    return byCell;
  }
}
