import { checkData } from '../../content/checking/checkData';
import { explained } from '../../content/explained';
import type { Command } from '../../sim/orders/Command';
import { MAX_PLAYERS } from '../../sim/Player';
import { listOf, pairOf, type Schema, whole } from '../../sim/support/schema';
import { pack, unpack } from './packing';

/** Files hold batches as they are, so this is part of their format. */
const BATCH = 250;

export type Entry = readonly [tick: number, command: Command];

/** The rest of it is checked when it is obeyed. */
const command: Schema<Command> = { type: 'object', required: ['player'], properties: { player: whole(MAX_PLAYERS) } };

export const entriesSchema = listOf(pairOf(whole(2 ** 31), command));

/** A match's commands in order. All but the latest are packed in batches, so they take little memory and no time to save. */
export class CommandLog {
  private opened: { batch: Uint8Array; entries: readonly Entry[] } | undefined = undefined;

  constructor(
    readonly batches: Uint8Array[] = [],
    readonly latest: Entry[] = [],
  ) {}

  get length(): number {
    return this.batches.length * BATCH + this.latest.length;
  }

  push(added: Entry): void {
    this.latest.push(added);
    while (this.latest.length >= BATCH) this.batches.push(pack(this.latest.splice(0, BATCH), 'small'));
  }

  at(index: number): Entry {
    const batch = Math.min(this.batches.length, Math.floor(index / BATCH));
    return this.entriesOf(batch)[index - batch * BATCH];
  }

  /** A log of its own, of the first `count`. */
  copy(count = this.length): CommandLog {
    const kept = Math.min(this.batches.length, Math.floor(count / BATCH));
    return new CommandLog(this.batches.slice(0, kept), this.entriesOf(kept).slice(0, count - kept * BATCH));
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (let batch = 0; batch <= this.batches.length; batch++) yield* this.entriesOf(batch);
  }

  private entriesOf(index: number): readonly Entry[] {
    const batch = this.batches[index];
    if (index === this.batches.length) return this.latest;
    if (!this.opened || this.opened.batch !== batch) this.opened = { batch, entries: openBatch(batch) };
    return this.opened.entries;
  }
}

function openBatch(batch: Uint8Array): readonly Entry[] {
  return explained('The stored match is damaged', () => {
    const entries = checkData(entriesSchema, unpack(batch), 'its commands');
    if (entries.length !== BATCH) throw new Error('some of its commands are missing');
    return entries;
  });
}
