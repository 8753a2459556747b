import { withLock } from '../withLock';
import { isReadOnly, writeWhole, writeWholeInBackground } from '../writeWhole';
import { whenPacked } from './Keyframe';
import { encode, fileHolds, stampAt, stampOf } from './matchFile';
import { deleteMatch } from './matchFolders';
import type { Recording } from './Recording';

/** A file that a match is written to again and again. If anything else changes it, the match forks to a new one. */
export class GuardedFile {
  /** Counts the changes that were waited for, which a write in the background must not undo. */
  private changes = 0;

  constructor(
    public path: string,
    /** Of what was loaded from it or last written. */
    private stamp: string | undefined,
    private readonly forkPath: (recording: Recording) => string,
  ) {}

  write(recording: Recording): void {
    const pieces = encode(recording);
    const tryWriting = () => {
      if (!this.isOurs) return false;
      writeWhole(this.path, Buffer.concat(pieces));
      this.stamp = stampOf(pieces);
      return true;
    };
    this.changes++;
    while (!withLock(this.path, tryWriting)) if (!this.fork(recording)) return;
  }

  async writeInBackground(recording: Recording): Promise<void> {
    if (!this.isOurs && !this.fork(recording)) return;
    const { path, changes } = this;
    await whenPacked(recording.keyframes);
    const pieces = encode(recording);
    const isWritten = await writeWholeInBackground(
      path,
      pieces,
      () => changes === this.changes && this.isOurs,
      () => {
        this.stamp = stampOf(pieces);
      },
    );
    if (!isWritten && changes === this.changes) this.write(recording);
  }

  /** Deletes it, or with `dispose` moves it, unless it is no longer ours. */
  remove(dispose: (path: string) => void = deleteMatch): void {
    this.changes++;
    if (stampAt(this.path) !== undefined) withLock(this.path, () => this.isOurs && dispose(this.path));
  }

  private get isOurs(): boolean {
    const stamp = stampAt(this.path);
    return stamp === undefined || (stamp === this.stamp && !isReadOnly(this.path));
  }

  /** Returns false if there is no need, since what is there now has all of this recording in it. */
  private fork(recording: Recording): boolean {
    if (fileHolds(this.path, recording)) return false;
    this.path = this.forkPath(recording);
    this.stamp = undefined;
    return true;
  }
}
