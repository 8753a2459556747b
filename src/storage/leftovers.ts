import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** No write takes this long, so the process that has its number now is another. */
const LONGEST_WRITE_MS = 10 * 60_000;
/** The second form, with no process number, is that of earlier releases. */
const TEMPORARY = /\.cogfront-(\d+)-[0-9a-f]{8}\.tmp$|\.(?:cogfront|ya?ml|json|txt)\.[0-9a-f]{8}\.tmp$/;

export const temporaryPathFor = (path: string): string =>
  `${path}.cogfront-${process.pid}-${randomUUID().slice(0, 8)}.tmp`;

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Tidying is never worth a failure: what cannot be done now is tried again another time. */
export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Deletes the temporary files of writers that were killed. */
export function removeLeftovers(folder: string): void {
  for (const name of quietly(() => readdirSync(folder)) ?? []) {
    const [isTemporary, pid] = TEMPORARY.exec(name) ?? [];
    const path = join(folder, name);
    if (isTemporary)
      quietly(() => {
        if ((pid && !isAlive(Number(pid))) || Date.now() - statSync(path).mtimeMs > LONGEST_WRITE_MS) rmSync(path);
      });
  }
}
