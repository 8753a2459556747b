import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** No write takes this long, so the process that has its number now is another. */
const LONGEST_WRITE_MS = 10 * 60_000;
/** A draft, a lock, or a draft of an earlier release. */
const TEMPORARY =
  /\.cogfront-(\d+)-[0-9a-f]{8}\.tmp$|\.cogfront-lock$|\.(?:cogfront|ya?ml|json|txt)\.[0-9a-f]{8}\.tmp$/;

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

/** Deletes the temporary files and locks of writers that were killed. */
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

/** Deletes all but the newest files with such names. Returns the paths that are left, newest first. */
export function keepNewest(
  folder: string,
  { names, most, keptMs = Infinity }: { names: RegExp; most: number; keptMs?: number },
): string[] {
  const files = (quietly(() => readdirSync(folder)) ?? [])
    .filter((name) => names.test(name))
    .map((name) => join(folder, name))
    .map((path) => ({ path, age: Date.now() - (quietly(() => statSync(path).mtimeMs) ?? 0) }))
    .sort((a, b) => a.age - b.age);
  const kept = files.filter(({ age }) => age <= keptMs).slice(0, most);
  for (const { path } of files.slice(kept.length)) quietly(() => rmSync(path));
  return kept.map(({ path }) => path);
}
