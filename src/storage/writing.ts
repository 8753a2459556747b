import { existsSync, realpathSync } from 'node:fs';
import { InputError } from '../sim/support/InputError';
// What writeWhole and withLock share.

export const sleep = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
export const errorCodeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';
export const realPathOf = (path: string) => (existsSync(path) ? realpathSync(path) : path);

export const writeFailure = (path: string, error: unknown) =>
  error instanceof InputError ? error : new InputError(`Could not write ${path}: ${(error as Error).message}`);
