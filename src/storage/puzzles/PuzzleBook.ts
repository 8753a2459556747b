import { type Checked, valueOrThrow } from '../../content/checking/Checked';
import type { Draft } from '../../content/Draft';
import type { ModFile, Mods } from '../../content/Mods';
import type { Sort } from '../../content/modFiles';
import { checkPuzzle } from '../../content/puzzles/checkPuzzle';
import type { Puzzle } from '../../content/puzzles/Puzzle';
import type { Stock } from '../../content/puzzles/stockNamedIn';
import { idOfFile, MAX_DESIGN_BYTES, readDraft } from '../../content/yaml/readDraft';
import { isShipped } from '../folders';

/** A puzzle file before any check. */
export interface PuzzleEntry {
  readonly draft: Draft;
  /** Its name in the player's folder. A puzzle that takes a shipped one's place does not take its scores. */
  readonly key: string;
}

export const keyOfPuzzle = ({ path }: ModFile): string => `${isShipped(path) ? '' : 'own/'}${idOfFile(path)}`;

export const readPuzzle = (file: ModFile): PuzzleEntry => ({
  draft: readDraft(file.path, MAX_DESIGN_BYTES),
  key: keyOfPuzzle(file),
});

/** The puzzles of some mods. Each is built from the shipped files and its own, so no mod changes one. */
export class PuzzleBook {
  private readonly stock: Stock;

  constructor(private readonly mods: Mods) {
    const shipped = (sort: Sort) =>
      mods.files.flatMap((file) => (file.sort === sort && isShipped(file.path) && file.draft) || []);
    this.stock = { mode: mods.library.mode, modules: shipped('modules'), units: shipped('units') };
  }

  /** The shipped ones first, each by its `number`. */
  entries(): PuzzleEntry[] {
    const files = this.mods.files.filter(({ sort }) => sort === 'puzzles');
    const latest = new Map(files.map((file) => [idOfFile(file.path), file]));
    const place = ({ draft, key }: PuzzleEntry) => (key === draft.id ? 0 : 1e6) + (Number(draft.fields.number) || 1e5);
    return [...latest.values()].map(readPuzzle).sort((a, b) => place(a) - place(b));
  }

  /** By id or by path. */
  find(reference: string): PuzzleEntry {
    return readPuzzle(this.mods.fileOf('puzzles', reference));
  }

  check({ draft }: PuzzleEntry): Checked<Puzzle> {
    return checkPuzzle(draft, this.stock);
  }

  open(entry: PuzzleEntry): Puzzle {
    return valueOrThrow(this.check(entry));
  }
}
