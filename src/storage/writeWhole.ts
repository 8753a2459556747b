import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MAX_MAP_BYTES } from '../content/yaml/readDraft';
import { readBytes } from '../content/yaml/readFile';
import { removeLeftovers, temporaryPathFor } from './leftovers';
import { quietly } from './quietly';
import { withLock } from './withLock';
import { errorCodeOf, realPathOf, sleep, writeFailure } from './writing';

// Not write-file-atomic, which takes a short write to a full disk for a whole one.

const BYTE_ORDER_MARK = '\ufeff';
const OWNER_WRITES = 0o200;
const PERMISSIONS = 0o7777;
/** On Windows a virus scanner or an indexer holds a file for a moment, and a rename then fails with one of these. */
const BUSY_CODES = ['EPERM', 'EBUSY', 'EACCES'];
const RETRY_DELAYS_MS = [1, 5, 20, 50, 100, 300, 500, 1000];

/** It goes by the mode too, since root may write anything. */
export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return false;
  return !quietly(() => {
    accessSync(path, constants.W_OK);
    return statSync(path).mode & OWNER_WRITES;
  });
}

export function renamePatiently(from: string, to: string): void {
  for (const delay of RETRY_DELAYS_MS)
    try {
      return void renameSync(from, to);
    } catch (error) {
      if (!BUSY_CODES.includes(errorCodeOf(error))) throw error;
      sleep(delay);
    }
  renameSync(from, to);
}

/** A temporary file beside the file, which takes its place only once it is all on the disk. Links and permissions are kept. */
function temporaryFor(path: string, newMode?: number) {
  const target = realPathOf(path);
  const stats = existsSync(target) ? statSync(target) : undefined;
  if (stats && !stats.isFile()) throw new Error('it is not a file');
  if (isReadOnly(target)) throw new Error('it is read-only');
  mkdirSync(dirname(target), { recursive: true });
  removeLeftovers(dirname(target));
  const temporary = temporaryPathFor(target);
  const commit = () => {
    // The umask has had its say in its mode. Some file systems have no owners or modes to set.
    if (stats) quietly(() => chownSync(temporary, stats.uid, stats.gid));
    if (stats) quietly(() => chmodSync(temporary, stats.mode & PERMISSIONS));
    renamePatiently(temporary, target);
  };
  return { temporary, commit, options: { flush: true, flag: 'wx', mode: stats?.mode ?? newMode } };
}

/** All of it is written or none, so a failure leaves what was there. `newMode` is for a file that is not there yet. */
export function writeWhole(path: string, content: string | Buffer, newMode?: number): void {
  try {
    const { temporary, commit, options } = temporaryFor(path, newMode);
    try {
      writeFileSync(temporary, content, options);
      commit();
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** For a text that was read from the file and edited. Reading drops a byte order mark, which some editors go by. */
export function writeEdited(path: string, text: string): void {
  const hasMark = quietly(() => readBytes(path, MAX_MAP_BYTES).toString('utf8', 0, 3) === BYTE_ORDER_MARK);
  writeWhole(path, hasMark ? BYTE_ORDER_MARK + text : text);
}

/** `writeWhole` without waiting for the disk. Returns false if, once written, it was no longer wanted and was dropped. */
export async function writeWholeInBackground(
  path: string,
  pieces: Uint8Array[],
  isWanted: () => boolean,
  onWritten?: () => void,
): Promise<boolean> {
  try {
    const { temporary, commit, options } = temporaryFor(path);
    try {
      await writeFile(temporary, pieces, options);
      return withLock(path, () => {
        if (!isWanted()) return false;
        commit();
        onWritten?.();
        return true;
      });
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch (error) {
    throw writeFailure(path, error);
  }
}
