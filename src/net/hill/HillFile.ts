import { LONGEST_NAME } from '../../content/text';
import { readJson } from '../../content/yaml/readFile';
import {
  exactly,
  listOf,
  natural,
  oneOf,
  orNull,
  plainText,
  recordOf,
  string,
  type ValueOf,
  whole,
} from '../../sim/support/schema';
import { readStored, versionOfFile } from '../../storage/readStored';
import { writeWholeInBackground } from '../../storage/writeWhole';
import { entryId } from './standings';

const FORMAT = 1;
const MOST_BYTES = 32 * 2 ** 20;

const entrySchema = exactly({
  id: entryId,
  code: string,
  author: plainText(LONGEST_NAME),
  /** Digests of its author's token and address. Neither can be got back from here. */
  owner: string,
  address: string,
  age: natural,
});

const playedSchema = exactly({ winner: orNull(whole(2, 1)), ticks: natural }, { why: string });

const fileSchema = exactly({
  format: oneOf([FORMAT]),
  entries: listOf(entrySchema),
  /** Challenges that were taken and are not yet over. */
  waiting: listOf(entrySchema),
  /** By a digest of the rules, the map and the two packs. */
  played: recordOf(playedSchema),
});

export type HillEntry = ValueOf<typeof entrySchema>;
export type Played = ValueOf<typeof playedSchema>;
export type HillState = ValueOf<typeof fileSchema>;

/** A hill on disk. It is written whole or not at all, and never over a file that cannot be read or is newer. */
export class HillFile {
  private known: HillState = { format: FORMAT, entries: [], waiting: [], played: {} };
  private stamp = '';
  private writing: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  /** As it is now, since another process may have changed it. */
  get state(): HillState {
    const stamp = versionOfFile(this.path);
    if (stamp !== this.stamp)
      this.known = readStored(this.path, () => readJson(this.path, MOST_BYTES, fileSchema, 'the hill')) ?? this.known;
    this.stamp = stamp;
    return this.known;
  }

  /** `change` is asked again if another process writes meanwhile. */
  update(change: (state: HillState) => Partial<HillState>): Promise<void> {
    const write = async (): Promise<void> => {
      const { state, stamp } = this;
      const next = { ...state, ...change(state) };
      const isWritten = await writeWholeInBackground(
        this.path,
        [Buffer.from(JSON.stringify(next))],
        () => versionOfFile(this.path) === stamp,
        () => {
          [this.known, this.stamp] = [next, versionOfFile(this.path)];
        },
      );
      return isWritten ? undefined : write();
    };
    const written = this.writing.then(write);
    this.writing = written.catch(() => {});
    return written;
  }
}
