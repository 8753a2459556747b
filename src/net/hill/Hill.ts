import { firstCharacters, printable } from '../../content/text';
import type { PackDefinition } from '../../sim/design/definitions';
import { InputError } from '../../sim/support/InputError';
import { suggest } from '../../sim/support/suggest';
import type { MatchContent } from '../../storage/matches/MatchContent';
import type { HillEntry, HillFile, HillState, Played } from './HillFile';
import { type HillMatches, shortDigest } from './HillMatches';
import { gamesOf, type HillGame, type HillRow, type HillStandings, type Placing, recordOfGames } from './standings';

type OnProgress = (played: number, of: number) => void;

/** Packs that each play all the others. */
export class Hill {
  /** By code: the pack, or why it cannot play. */
  private readonly packs = new Map<string, PackDefinition | string>();
  private readonly digests = new WeakMap<PackDefinition, string>();
  /** Results that are not in the file yet. */
  private readonly unsaved = new Map<string, Played>();

  constructor(
    readonly file: HillFile,
    readonly matches: HillMatches,
    /** Entries that are always on it, and their results among themselves by "FIRST SECOND". */
    private readonly fixed: { entries: readonly HillEntry[]; played: Readonly<Record<string, Played>> } = {
      entries: [],
      played: {},
    },
  ) {}

  get entries(): HillEntry[] {
    return [...this.fixed.entries, ...this.file.state.entries];
  }

  /** For a pack that is known to play, so that no thread need be started to find out. */
  know(code: string, pack: PackDefinition): void {
    this.packs.set(code, pack);
  }

  /** Throws if it cannot play. */
  async compile(code: string): Promise<PackDefinition> {
    const pack = this.packs.get(code) ?? (await this.matches.compile(code));
    if (typeof pack === 'string') throw new InputError(pack);
    this.packs.set(code, pack);
    return pack;
  }

  /** Plays the matches among these that have not been played by today's rules. */
  async playAll(entries: readonly HillEntry[], onProgress: OnProgress = () => {}): Promise<void> {
    const { matches } = this;
    await inTurns(
      entries.filter(({ code }) => !this.packs.has(code)),
      matches.threads,
      async ({ code }) => {
        this.packs.set(code, await matches.compile(code));
      },
    );
    const { played } = this.file.state;
    const due = this.pairsAmong(entries).filter((pair) => !this.resultOf(pair, played));
    let done = 0;
    onProgress(done, due.length);
    await inTurns(due, matches.threads, async (pair) => {
      this.unsaved.set(this.keyOf(pair), await matches.play(pair[0].pack, pair[1].pack));
      onProgress(++done, due.length);
    });
  }

  /** Stores who is on it now and who waits, with their results. All else is forgotten. */
  async save(change: (state: HillState) => Partial<HillState> = () => ({})): Promise<void> {
    await this.file.update((state) => {
      const next = { ...state, ...change(state) };
      const results = this.pairsAmong([...this.fixed.entries, ...next.entries]).flatMap((pair) => {
        const result = state.played[this.keyOf(pair)] ?? this.unsaved.get(this.keyOf(pair));
        return result ? [[this.keyOf(pair), result] as const] : [];
      });
      return { ...next, played: Object.fromEntries(results) };
    });
    this.unsaved.clear();
    for (const code of this.packs.keys()) this.forget(code);
  }

  /** Unless it is on the hill, or waits for it. */
  forget(code: string): void {
    if (![...this.entries, ...this.file.state.waiting].some((entry) => entry.code === code)) this.packs.delete(code);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Of equal points, the older ranks higher. */
  standingsOf(entries: readonly HillEntry[]): HillStandings {
    const { played } = this.file.state;
    const pairs = this.pairsAmong(entries);
    const games = pairs.flatMap((pair): HillGame[] => {
      const result = this.resultOf(pair, played);
      if (!result) return [];
      const [first, second] = pair.map(({ pack }) => pack.id);
      const { map } = this.matches.setupOf(pair[0].pack, pair[1].pack);
      return [{ ...result, first, second, map: map.name, winner: [null, first, second][result.winner ?? 0] }];
    });
    const rows = entries.map(({ id, code, author, age }): HillRow => {
      const pack = this.packs.get(code);
      const { name, description } = typeof pack === 'object' ? pack : { name: id, description: '' };
      const fault = typeof pack === 'string' ? { fault: firstCharacters(printable(pack), 400) } : {};
      return { id, name, description, author, age, ...recordOfGames(gamesOf(games, id), id), ...fault };
    });
    rows.sort((a, b) => Number('fault' in a) - Number('fault' in b) || b.points - a.points || b.age - a.age);
    const able = rows.filter(({ fault }) => !fault).length;
    return { rows, games, unplayed: able * (able - 1) - games.length };
  }

  /** Where an entry stands among the hill's others, having played them. */
  async place(entry: HillEntry, onProgress: OnProgress): Promise<Placing> {
    const field = [...this.entries.filter(({ id }) => id !== entry.id), entry];
    await this.playAll(field, onProgress);
    const standings = this.standingsOf(field);
    const rank = 1 + standings.rows.findIndex(({ id }) => id === entry.id);
    return { id: entry.id, rank, of: standings.rows.filter(({ fault }) => !fault).length, stays: true, standings };
  }

  entry(id: string): HillEntry {
    const { entries } = this;
    const entry = entries.find((other) => other.id === id.normalize());
    if (entry) return entry;
    throw new InputError(
      `There is no pack "${printable(id)}" on the hill${suggest(
        id,
        entries.map((other) => other.id),
      )}`,
    );
  }

  async matchOf(first: string, second: string): Promise<MatchContent> {
    if (first === second) throw new InputError('A pack does not play itself on the hill');
    return this.matches.contentOf(
      await this.compile(this.entry(first).code),
      await this.compile(this.entry(second).code),
    );
  }

  /** In both orders, of those that can play. */
  private pairsAmong(entries: readonly HillEntry[]): Side[][] {
    const sides = entries.flatMap((entry) => {
      const pack = this.packs.get(entry.code);
      return typeof pack === 'object' ? { entry, pack } : [];
    });
    return sides.flatMap((first) => sides.filter((second) => second !== first).map((second) => [first, second]));
  }

  private keyOf(pair: readonly Side[]): string {
    for (const { pack } of pair)
      if (!this.digests.has(pack)) this.digests.set(pack, shortDigest([this.matches.version, pack]));
    return pair.map(({ pack }) => this.digests.get(pack)).join(' ');
  }

  private resultOf(pair: readonly Side[], played: HillState['played']): Played | undefined {
    const isFixed = pair.every(({ entry }) => this.fixed.entries.includes(entry));
    const fixed = isFixed ? this.fixed.played[pair.map(({ pack }) => pack.id).join(' ')] : undefined;
    return fixed ?? played[this.keyOf(pair)] ?? this.unsaved.get(this.keyOf(pair));
  }
}

interface Side {
  readonly entry: HillEntry;
  readonly pack: PackDefinition;
}

/** No more at once than there are threads, so that none waits in the pool while its time runs. */
async function inTurns<Item>(
  items: readonly Item[],
  threads: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const feed = async () => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: threads }, feed));
}

/** Every survivor of a challenge is one older. */
export const aged = (entries: readonly HillEntry[]): HillEntry[] =>
  entries.map((entry) => ({ ...entry, age: entry.age + 1 }));
