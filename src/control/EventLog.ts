import { exactly, int32, listOf, natural, oneOf, pairOf, text, type ValueOf } from '../sim/support/schema';

const MOST_ENTRIES = 200;
const LONGEST_TEXT = 300;
/** From least to most pressing. */
const WEIGHTS = ['news', 'gain', 'alert', 'grave'] as const;

const entrySchema = exactly(
  { tick: natural, text: text(2 * LONGEST_TEXT), weight: oneOf(WEIGHTS) },
  { at: pairOf(int32) },
);
export const logSchema = listOf(entrySchema, MOST_ENTRIES);
export type LogEntry = ValueOf<typeof entrySchema>;

/** What a player has been told, the oldest first. */
export class EventLog {
  entries: readonly LogEntry[] = [];

  /** Returns the entry as it is kept. When the log is full, routine news goes before anything grave. */
  add(entry: LogEntry, inPlaceOf?: LogEntry): LogEntry {
    const kept = { ...entry, text: [...entry.text].slice(0, LONGEST_TEXT).join('') };
    const entries = [...this.entries.filter((other) => other !== inPlaceOf), kept];
    if (entries.length > MOST_ENTRIES) {
      const routine = entries.findIndex(({ weight }) => weight !== 'grave');
      entries.splice(routine >= 0 && routine < MOST_ENTRIES / 2 ? routine : 0, 1);
    }
    this.entries = entries;
    return kept;
  }
}
