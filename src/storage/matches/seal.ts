import { closeSync, fstatSync, futimesSync, openSync, readSync, writeSync } from 'node:fs';
import { InputError } from '../../sim/support/InputError';
import { isAlive } from '../isAlive';

/** How old anything outside a player's fog must be before they, or a watcher, can see it. */
export const SECRET_MS = 120_000;
const HEAD_BYTES = 128;

/** Keeps a file of a running network match from being opened for a while. The file is whole, so no crash loses any of it. */
export interface Seal {
  /** Eight hex digits that one seat's files share. */
  readonly key: string;
  /** By `Date.now()`. */
  readonly until: number;
  /** The host's process if the file is the host's own, since the match ends with it. Otherwise 0. */
  readonly hostPid: number;
}

/** It follows a file's first line. Its time has a fixed width, so that it can be changed in place. */
export const sealLine = ({ key, until, hostPid }: Seal): Buffer =>
  Buffer.from(`sealed ${key} ${String(until).padStart(15, '0')} ${hostPid}\n`);

/** A file's seal, and where its line lies. */
export function sealIn(bytes: Buffer): (Seal & { start: number; length: number }) | undefined {
  const found = /^(.*\n)(sealed (\w{8}) (\d{15}) (\d+)\n)/.exec(bytes.toString('latin1', 0, HEAD_BYTES));
  if (!found) return undefined;
  const [, before, line, key, until, hostPid] = found;
  return { key, until: Number(until), hostPid: Number(hostPid), start: before.length, length: line.length };
}

/** A longer wait than any seal asks for comes of a wrong clock, which must not lock a match away. */
function msLeft({ until, hostPid }: Seal): number {
  const left = until - Date.now();
  return left <= 0 || left > 2 * SECRET_MS || (hostPid > 0 && !isAlive(hostPid)) ? 0 : left;
}

export function checkSeal(seal: Seal | undefined): void {
  const seconds = seal ? Math.ceil(msLeft(seal) / 1000) : 0;
  if (seconds > 0)
    throw new InputError(
      `its network match may still be going on, and it shows what is under the fog. It opens in ${seconds} s`,
    );
}

/** Moves the time of a file's seal, if that is in force and has this key. The file keeps its date. */
export function reseal(path: string, key: string, until: number): void {
  withHead(path, 'r+', (head, file) => {
    const seal = sealIn(head);
    if (seal?.key !== key || msLeft(seal) === 0) return;
    const { atime, mtime } = fstatSync(file);
    writeSync(file, sealLine({ ...seal, until }), 0, seal.length, seal.start);
    futimesSync(file, atime, mtime);
  });
}

/** Opens a file, and gives `work` enough of its start to hold the first line and the seal. */
export function withHead<Result>(path: string, flags: string, work: (head: Buffer, file: number) => Result): Result {
  const file = openSync(path, flags);
  try {
    const head = Buffer.alloc(HEAD_BYTES);
    return work(head.subarray(0, readSync(file, head)), file);
  } finally {
    closeSync(file);
  }
}
