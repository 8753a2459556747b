import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isAlive } from './isAlive';
import { quietly } from './quietly';
import { errorCodeOf, realPathOf, sleep, writeFailure } from './writing';

const LONGEST_LOCK_MS = 10_000;

/** Keeps other processes from changing a file between a look at it and a write. */
export function withLock<Result>(path: string, work: () => Result): Result {
  const lock = `${realPathOf(path)}.cogfront-lock`;
  try {
    mkdirSync(dirname(lock), { recursive: true });
    while (!tryLock(lock)) sleep(2);
  } catch (error) {
    throw writeFailure(path, error);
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
    if (errorCodeOf(error) !== 'EEXIST') throw error;
  }
  const holder = () => Number(quietly(() => readFileSync(lock, 'latin1')));
  const pid = holder();
  const age = Math.abs(Date.now() - (quietly(() => lstatSync(lock).mtimeMs) ?? Date.now()));
  // The second look tells a holder that was killed from one that has just let go and ended.
  if (age > LONGEST_LOCK_MS || (pid > 0 && !isAlive(pid) && holder() === pid)) rmSync(lock, { force: true });
  return false;
}
