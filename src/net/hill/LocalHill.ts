import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { codeOf, filesInCode, packInCode } from '../../content/packs/codes';
import { InputError } from '../../sim/support/InputError';
import { isShipped, shippedFolder } from '../../storage/folders';
import type { MatchContent } from '../../storage/matches/MatchContent';
import { sharedFileOf } from '../../storage/sharing';
import { aged, Hill } from './Hill';
import { type HillEntry, HillFile } from './HillFile';
import { HillMatches } from './HillMatches';
import type { HillProgress, HillSource, HillStandings, Placing } from './standings';

const MOST_OWN = 50;

/** The shipped packs' results among themselves, which would take minutes to play. */
export const shippedResultsPath = (): string => join(shippedFolder(), 'packs/results.json');

/** The shipped packs, and those that the player has entered, which stay until they are taken off. */
export class LocalHill implements HillSource {
  private readonly hill: Hill;
  private readonly shipped: readonly HillEntry[];

  /** Under mods, the shipped packs play each other again. */
  constructor(home: string, folders: readonly string[], usesShippedResults = folders.length === 0) {
    const matches = new HillMatches({ folders, givesWay: false }, availableParallelism());
    const { mods } = matches;
    this.shipped = mods.files
      .filter(({ sort, path }) => sort === 'packs' && isShipped(path))
      .map((file) => sharedFileOf(mods, file))
      .map((file) => ({ id: file.id, code: codeOf([file]), author: '', owner: '', address: '', age: 0 }));
    const played = usesShippedResults ? JSON.parse(readFileSync(shippedResultsPath(), 'utf8')) : {};
    this.hill = new Hill(new HillFile(join(home, 'hill.json')), matches, { entries: this.shipped, played });
    if (usesShippedResults) for (const { code } of this.shipped) this.hill.know(code, packInCode(code, mods.library));
  }

  async standings(onProgress?: (progress: HillProgress) => void): Promise<HillStandings> {
    const { hill } = this;
    await hill.playAll(hill.entries, (played, of) => onProgress?.({ played, of, ahead: 0 }));
    if (hill.hasUnsaved) await hill.save();
    return hill.standingsOf(hill.entries);
  }

  async challenge(code: string, onProgress: (progress: HillProgress) => void): Promise<Placing> {
    const { hill } = this;
    const { id } = await hill.compile(code);
    const shipped = this.shipped.find((other) => other.id === id);
    if (shipped && shipped.code !== code) {
      // The shipped one keeps its id, so that a player's version of it can meet it.
      const [pack, ...needs] = filesInCode(code);
      return this.challenge(codeOf([{ ...pack, id: `my-${id}` }, ...needs]), onProgress);
    }
    const others = (entries: readonly HillEntry[]) => entries.filter((other) => other.id !== id);
    if (others(hill.file.state.entries).length >= MOST_OWN)
      throw new InputError(`Your hill holds ${MOST_OWN} packs of your own; take one off first`);
    const entry = shipped ?? { id, code, author: 'you', owner: '', address: '', age: 0 };
    const placing = await hill.place(entry, (played, of) => onProgress({ played, of, ahead: 0 }));
    await hill.save(({ entries }) => (shipped ? {} : { entries: [...aged(others(entries)), entry] }));
    return placing;
  }

  async codeOf(id: string): Promise<string> {
    return this.hill.entry(id).code;
  }

  matchOf(first: string, second: string): Promise<MatchContent> {
    return this.hill.matchOf(first, second);
  }

  async remove(id: string): Promise<void> {
    const entry = this.hill.entry(id);
    if (this.shipped.includes(entry)) throw new InputError('A shipped pack stays on the hill');
    await this.hill.file.update(({ entries }) => ({ entries: entries.filter((other) => other.id !== entry.id) }));
  }

  close(): void {
    this.hill.matches.close();
  }
}
