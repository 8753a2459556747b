import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { quietly } from '../quietly';
import { renamePatiently } from '../writeWhole';
import { GuardedFile } from './GuardedFile';
import { nameAt, newPathIn, pathIn, prune } from './matchFolders';
import type { Recording } from './Recording';

/** One match's file in `autosaves`, and once it is finished, in `replays`. */
export class Autosave {
  private readonly file: GuardedFile;
  private replay: GuardedFile | undefined = undefined;
  private isBusy = false;

  /** `stamp` is that of the recording that was loaded from the autosave of this name. */
  constructor(
    readonly home: string,
    name: string,
    stamp?: string,
  ) {
    const newPath = (recording: Recording) => newPathIn(home, 'autosaves', recording);
    this.file = new GuardedFile(pathIn(home, 'autosaves', name), stamp, newPath);
  }

  /** Where the match is now. */
  get path(): string {
    return (this.replay ?? this.file).path;
  }

  get name(): string {
    return nameAt(this.path);
  }

  write(recording: Recording): void {
    if (recording.isFinished) {
      const newPath = () => newPathIn(this.home, 'replays', recording);
      this.replay ??= new GuardedFile(pathIn(this.home, 'replays', this.name), undefined, newPath);
      this.replay.write(recording);
      this.file.remove();
    } else {
      this.file.write(recording);
      prune(this.home, 'autosaves', recording.id);
    }
  }

  /** The game does not wait for the disk. Returns false if it is still busy with the last one. */
  async writeInBackground(recording: Recording): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    try {
      if (!this.replay) await this.file.writeInBackground(recording);
    } finally {
      this.isBusy = false;
    }
    prune(this.home, 'autosaves', recording.id);
    return true;
  }

  /** The player has gone back to another point of the match. Unless `isNeeded`, another file has all of this. */
  abandon(recording: Recording, isNeeded: boolean): void {
    const move = (from: string) => {
      const to = newPathIn(this.home, 'abandoned', recording);
      mkdirSync(dirname(to), { recursive: true });
      renamePatiently(from, to);
    };
    quietly(() => this.file.remove(isNeeded ? move : undefined));
    prune(this.home, 'abandoned', recording.id);
  }
}
