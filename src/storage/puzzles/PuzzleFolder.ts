import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Puzzle, Role } from '../../content/puzzles/Puzzle';
import { SCORES, type ScoreName, type Scores } from '../../content/puzzles/puzzleSchema';
import { MAX_DESIGN_BYTES, MAX_MAP_BYTES } from '../../content/yaml/readDraft';
import { readBytes, readText } from '../../content/yaml/readFile';
import { yamlPackage } from '../../content/yaml/yamlFaults';
import { attempted, InputError } from '../../sim/support/InputError';
import { Progress, type PuzzleRecord, recordIn } from '../Progress';
import { digestOf, digestOfFile } from '../unsavedWork';
import { withLock } from '../withLock';
import { writeEdited, writeWhole } from '../writeWhole';

export const starterOf = ({ id }: Role): string => yamlPackage().stringify({ extends: id });

/** What the player has of one puzzle: the designs in hand, those that set each best score, and its record of progress. */
export class PuzzleFolder {
  private readonly progress: Progress;
  private readonly folder: string;
  /** By path: the digest of what it held when it was last read or written here. */
  private readonly digests = new Map<string, string | undefined>();

  constructor(
    home: string,
    private readonly key: string,
    private readonly puzzle: Puzzle,
  ) {
    this.progress = new Progress(home);
    this.folder = join(home, 'solutions', key);
  }

  get record(): PuzzleRecord {
    return recordIn(this.progress.read().puzzles, this.key) ?? { id: this.key };
  }

  /** Of the design in hand, or of the one that set a best score. */
  pathOf({ id }: Role, best?: ScoreName): string {
    return join(this.folder, best ? `best-${best}` : '', `${id}.yaml`);
  }

  /** With no file, the starter. */
  read(role: Role, best?: ScoreName): string {
    const path = this.pathOf(role, best);
    const text = existsSync(path) ? attempted(() => readText(path, MAX_DESIGN_BYTES)) : undefined;
    if (text instanceof InputError) throw new InputError(`${path}: ${text.message}`);
    this.digests.set(path, text === undefined ? undefined : digestOf(text));
    return text ?? starterOf(role);
  }

  /** Whether another program has written it since. */
  hasChanged(role: Role): boolean {
    const path = this.pathOf(role);
    return digestOfFile(path) !== this.digests.get(path);
  }

  /** What another program has written meanwhile is moved aside, and its new path is returned. */
  save(role: Role, text: string): string | undefined {
    const path = this.pathOf(role);
    return withLock(path, () => {
      const aside = existsSync(path) && this.hasChanged(role) ? `${path}.${Date.now()}.bak` : undefined;
      if (aside) writeWhole(aside, readBytes(path, MAX_MAP_BYTES));
      writeEdited(path, text);
      this.digests.set(path, digestOf(text));
      return aside;
    });
  }

  /** Keeps each score that is the best so far, with the designs that made it, and returns which those are. */
  notePass(scores: Scores, texts: readonly string[]): ScoreName[] {
    return withLock(join(this.folder, 'best'), () => {
      const { best } = this.record;
      const bettered = SCORES.filter((name) => !best || scores[name] < best[name]);
      for (const name of bettered)
        for (const [index, role] of this.puzzle.roles.entries()) writeWhole(this.pathOf(role, name), texts[index]);
      const least = (name: ScoreName) => Math.min(scores[name], best?.[name] ?? Infinity);
      this.progress.updatePuzzle(this.key, () => ({
        best: { ore: least('ore'), lines: least('lines'), ticks: least('ticks') },
      }));
      return bettered;
    });
  }

  /** Returns how many have now been shown. */
  takeHint(): number {
    this.progress.updatePuzzle(this.key, ({ hints = 0 }) => ({ hints: Math.min(hints + 1, this.puzzle.hints.length) }));
    return this.record.hints ?? 0;
  }
}
