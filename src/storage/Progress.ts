import { join } from 'node:path';
import { checkData } from '../content/checking/checkData';
import { readJson } from '../content/yaml/readFile';
import { exactly, extensible, listOf, natural, oneOf, text, type ValueOf } from '../sim/support/schema';
import { campaignSchema, missionRecordSchema } from './missionProgress';
import { readStored } from './readStored';
import { withLock } from './withLock';
import { writeWhole } from './writeWhole';

const FORMAT = 1;
const MOST_BYTES = 2 ** 24;

/** `best` is there once it has been solved. Its figures may come from three solutions. */
const puzzleRecordSchema = exactly(
  { id: text(255) },
  { hints: natural, best: exactly({ ore: natural, lines: natural, ticks: natural }) },
);

const anyFormatSchema = extensible(exactly({ format: natural }));
const fileSchema = exactly({
  format: oneOf([FORMAT]),
  missions: listOf(missionRecordSchema),
  campaign: campaignSchema,
  puzzles: listOf(puzzleRecordSchema),
});

export type ProgressData = ValueOf<typeof fileSchema>;
export type MissionRecord = ValueOf<typeof missionRecordSchema>;
export type PuzzleRecord = ValueOf<typeof puzzleRecordSchema>;

export const NO_PROGRESS: ProgressData = { format: FORMAT, missions: [], campaign: {}, puzzles: [] };

export const recordIn = <Of extends { id: string }>(records: readonly Of[], id: string): Of | undefined =>
  records.find((record) => record.id === id);

/** The list with this record in place of the one of its id, or at its end. */
export const withRecord = <Of extends { id: string }>(records: readonly Of[], record: Of): Of[] =>
  recordIn(records, record.id) ? records.map((old) => (old.id === record.id ? record : old)) : [...records, record];

/** What the player has done in the tutorial, the campaign and the puzzles. A file that cannot be read is never written over. */
export class Progress {
  readonly path: string;

  constructor(home: string) {
    this.path = join(home, 'progress.json');
  }

  read(): ProgressData {
    const read = () => {
      const file = readJson(this.path, MOST_BYTES, anyFormatSchema, 'the progress');
      if (file.format > FORMAT) throw new Error('a newer Cogfront wrote it');
      return checkData(fileSchema, file, 'the progress');
    };
    return readStored(this.path, read) ?? NO_PROGRESS;
  }

  /** `change` is given the file as it is under the lock, so that two games lose none of each other's. It may be called twice. */
  update(change: (before: ProgressData) => ProgressData): ProgressData {
    const known = this.read();
    if (JSON.stringify(change(known)) === JSON.stringify(known)) return known;
    return withLock(this.path, () => {
      const text = `${JSON.stringify(change(this.read()), null, 1)}\n`;
      const after = checkData(fileSchema, JSON.parse(text), 'the progress');
      writeWhole(this.path, text);
      return after;
    });
  }

  updatePuzzle(id: string, change: (before: PuzzleRecord) => Partial<PuzzleRecord>): ProgressData {
    return this.update((data) => {
      const before = recordIn(data.puzzles, id) ?? { id };
      return { ...data, puzzles: withRecord(data.puzzles, { ...before, ...change(before) }) };
    });
  }
}
