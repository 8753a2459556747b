import { existsSync, statSync } from 'node:fs';
import { InputError } from '../sim/support/InputError';

/** Undefined if there is no file. One that cannot be read is an error, so that nothing is written over it. */
export function readStored<Value>(path: string, read: () => Value): Value | undefined {
  try {
    return existsSync(path) ? read() : undefined;
  } catch (error) {
    throw new InputError(`Cannot read ${path} (${(error as Error).message}), so it is left as it is`);
  }
}

/** It changes whenever the file is written or replaced. */
export function versionOfFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
}
