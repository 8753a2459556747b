import { quietly } from '../quietly';
import { withLock } from '../withLock';
import { isReadOnly, renamePatiently, writeWhole } from '../writeWhole';
import { checkOverwrite, encode, fileHolds, stampAt, stampOf } from './matchFile';
import { matchesIn, pathIn, QUICK_SAVE, setAsidePath } from './matchFolders';
import type { Recording } from './Recording';

/** The stamps of the files that this process has played from, written, or been told to write over. */
const replaceable = new Set<string | undefined>();
let lastQuickStamp: string | undefined;

export const allowReplacing = (stamp: string | undefined): void => void replaceable.add(stamp);

/** This process's own quick save, also if another has set it aside since. */
export function quickSavePath(home: string): string {
  const isOwn = ({ name, path }: { name: string; path: string }) =>
    name.startsWith(`${QUICK_SAVE} (`) && stampAt(path) === lastQuickStamp;
  const usual = pathIn(home, 'saves', QUICK_SAVE);
  if (lastQuickStamp === undefined || stampAt(usual) === lastQuickStamp) return usual;
  return quietly(() => matchesIn(home, 'saves'))?.find(isOwn)?.path ?? usual;
}

/** Progress that is there and that this process has not seen is set aside under a dated name. Returns the stamp. */
export function writeSave(path: string, recording: Recording): string {
  const pieces = encode(recording);
  withLock(path, () => {
    checkOverwrite(path);
    const stamp = stampAt(path);
    if (stamp && !replaceable.has(stamp) && !isReadOnly(path) && !fileHolds(recording, path))
      renamePatiently(path, setAsidePath(path));
    writeWhole(path, Buffer.concat(pieces));
  });
  allowReplacing(stampOf(pieces));
  return stampOf(pieces);
}

export function writeNamedSave(home: string, name: string, recording: Recording): void {
  if (name === QUICK_SAVE) lastQuickStamp = writeSave(quickSavePath(home), recording);
  else writeSave(pathIn(home, 'saves', name), recording);
}
