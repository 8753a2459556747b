import { rmSync } from 'node:fs';
import { writeWholeInBackground } from '../writeWhole';
import { encode, writeMatch } from './matchFile';
import type { Recording } from './Recording';
import { pathOn } from './shelves';

/** One match's own file, which no other match writes. */
export class Autosave {
  readonly path: string;
  private isBusy = false;
  /** Counts the writes that were waited for, which one in the background must not undo. */
  private writes = 0;

  constructor(readonly name: string) {
    this.path = pathOn('autosaves', name);
  }

  /** A finished match becomes a replay. */
  write(recording: Recording): void {
    writeMatch(recording.isFinished ? pathOn('replays', this.name) : this.path, recording);
    this.writes++;
    if (recording.isFinished) rmSync(this.path, { force: true });
  }

  /** The game does not wait for the disk. */
  async writeInBackground(recording: Recording): Promise<void> {
    if (this.isBusy) return;
    const { path, writes } = this;
    this.isBusy = true;
    try {
      await writeWholeInBackground(path, encode(recording), () => writes === this.writes);
    } finally {
      this.isBusy = false;
    }
  }
}
