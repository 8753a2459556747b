import { printable } from '../../content/text';
import { type EditedSort, type UnsavedWork, unsavedWork } from '../../storage/unsavedWork';
import { FAINT, WARNING } from '../drawing/theme';
import type { Pick } from './Picker';

/** Counts the changes to the kept copies, so that the lists that offer them are made again. */
export const unsavedChanges = { count: 0 };

/** What a list of files and unsaved work depends on, for its Picker. */
export function listVersion(modsOf: () => unknown): () => unknown {
  let version = { mods: modsOf(), count: unsavedChanges.count };
  return () => {
    if (version.mods !== modsOf() || version.count !== unsavedChanges.count)
      version = { mods: modsOf(), count: unsavedChanges.count };
    return version;
  };
}

/** Offers back the work that an editor held when the game ended. */
export function unsavedPicks(home: string, sort: EditedSort, open: (work: UnsavedWork) => void): Pick[] {
  return unsavedWork(home, sort).map((work) => ({
    label: printable(work.name),
    tags: 'unsaved',
    ink: () => WARNING,
    value: () => 'unsaved',
    choose: () => open(work),
    describe(panel) {
      panel.paragraph(`Unsaved work from ${work.time.toLocaleString('sv')}. Open it to save it or throw it away.`);
      if (work.path) panel.paragraph(`It was opened from ${printable(work.path)}`, FAINT);
    },
  }));
}
