import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MAX_MAP_BYTES } from '../content/yaml/readDraft';
import { readBytes } from '../content/yaml/readFile';
import { InputError } from '../sim/support/InputError';
import { isAlive, quietly, removeLeftovers, temporaryPathFor } from './leftovers';

// Not write-file-atomic, which takes a short write to a full disk for a whole one.

const BYTE_ORDER_MARK = '\ufeff';
const OWNER_WRITES = 0o200;
const PERMISSIONS = 0o7777;
/** On Windows a virus scanner or an indexer holds a file for a moment, and a rename then fails with one of these. */
const BUSY_CODES = ['EPERM', 'EBUSY', 'EACCES'];
const RETRY_DELAYS_MS = [1, 5, 20, 50, 100, 300, 500, 1000];
const LONGEST_LOCK_MS = 10_000;

const sleep = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';
const realPathOf = (path: string) => (existsSync(path) ? realpathSync(path) : path);

const failure = (path: string, error: unknown) =>
  error instanceof InputError ? error : new InputError(`Could not write ${path}: ${(error as Error).message}`);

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
      if (!BUSY_CODES.includes(codeOf(error))) throw error;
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
    throw failure(path, error);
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
    throw failure(path, error);
  }
}

/** Keeps other processes from changing a file between a look at it and a write. */
export function withLock<Result>(path: string, work: () => Result): Result {
  const lock = `${realPathOf(path)}.cogfront-lock`;
  try {
    mkdirSync(dirname(lock), { recursive: true });
    while (!tryLock(lock)) sleep(2);
  } catch (error) {
    throw failure(path, error);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  const holder = () => Number(quietly(() => readFileSync(lock, 'latin1')));
  const pid = holder();
  const age = Math.abs(Date.now() - (quietly(() => lstatSync(lock).mtimeMs) ?? Date.now()));
  // The second look tells a holder that was killed from one that has just let go and ended.
  if (age > LONGEST_LOCK_MS || (pid > 0 && !isAlive(pid) && holder() === pid)) rmSync(lock, { force: true });
  return false;
}
