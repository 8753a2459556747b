import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { draftOfCalls } from '../../src/content/Draft';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { PuzzleBook } from '../../src/storage/puzzles/PuzzleBook';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME, ROOT } from '../support/files';

export const mods = loadMods(skirmish, NO_HOME, []);
export const book = new PuzzleBook(mods);

/** Each is the fields of a unit file by role. The first that is `right` meets par, and a `wrong` one misses the puzzle's idea. */
export function storedFor({ id }) {
  const { right, wrong = [] } = parse(readFileSync(join(ROOT, `test/puzzles/solutions/${id}.yaml`), 'utf8'));
  return { right, wrong };
}

export const draftsOf = (solution) =>
  Object.entries(solution).map(([id, fields]) => draftOfCalls(id, { extends: id, ...(fields as object) }));
