import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../sim/InputError';

// Not write-file-atomic, which takes a short write to a full disk for a whole one.

/** A draft beside the file, which takes its place only once it is all on the disk. Links and permissions are kept. */
function draftFor(path: string) {
  const isThere = existsSync(path);
  const target = isThere ? realpathSync(path) : path;
  const stats = isThere ? statSync(target) : undefined;
  if (stats && !stats.isFile()) throw new Error('it is not a file');
  mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  return { target, draft, options: { flush: true, flag: 'wx', mode: stats?.mode } };
}

const failure = (path: string, error: unknown) =>
  new InputError(`Could not write ${path}: ${(error as Error).message}`);

/** All of it is written or none, so a failure leaves what was there. */
export function writeWhole(path: string, content: string | Buffer): void {
  try {
    const { target, draft, options } = draftFor(path);
    try {
      writeFileSync(draft, content, options);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw failure(path, error);
  }
}

/** The same without waiting for the disk. It is dropped if, once written, it is no longer wanted. */
export async function writeWholeInBackground(
  path: string,
  pieces: Uint8Array[],
  isWanted: () => boolean,
): Promise<void> {
  try {
    const { target, draft, options } = draftFor(path);
    try {
      await writeFile(draft, pieces, options);
      if (isWanted()) renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw failure(path, error);
  }
}
