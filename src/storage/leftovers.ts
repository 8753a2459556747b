import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive } from './isAlive';
import { quietly } from './quietly';

/** No write takes this long, so the process that has its number now is another. */
const LONGEST_WRITE_MS = 10 * 60_000;
/** A temporary file, a lock, or a temporary file of an earlier release. */
const TEMPORARY =
  /\.cogfront-(\d+)-[0-9a-f]{8}\.tmp$|\.cogfront-lock$|\.(?:cogfront|ya?ml|json|txt)\.[0-9a-f]{8}\.tmp$/;
const REPORTS = { names: /^desync-[0-9a-f]{8}\.txt$/, most: 20 };
/** As far down as a mode's maps. */
const DEPTH = 2;

export const temporaryPathFor = (path: string): string =>
  `${path}.cogfront-${process.pid}-${randomUUID().slice(0, 8)}.tmp`;

/** None if it cannot be read. */
export const namesIn = (folder: string): string[] => quietly(() => readdirSync(folder)) ?? [];

/** Without any that have gone. */
export const newestFirst = (paths: readonly string[]): { path: string; time: Date }[] =>
  paths
    .flatMap((path) => quietly(() => ({ path, time: statSync(path).mtime })) ?? [])
    .sort((a, b) => Number(b.time) - Number(a.time));

/** Deletes the temporary files and locks of writers that were killed. */
export function removeLeftovers(folder: string): void {
  for (const name of namesIn(folder)) {
    const [isTemporary, pid] = TEMPORARY.exec(name) ?? [];
    const path = join(folder, name);
    if (isTemporary)
      quietly(() => {
        if ((pid && !isAlive(Number(pid))) || Date.now() - statSync(path).mtimeMs > LONGEST_WRITE_MS) rmSync(path);
      });
  }
}

/** Deletes all but the newest files with such names. Returns the paths that are left, newest first. */
export function deleteOldest(
  folder: string,
  { names, most, keptMs = Infinity }: { names: RegExp; most: number; keptMs?: number },
): string[] {
  const files = newestFirst(namesIn(folder).flatMap((name) => (names.test(name) ? join(folder, name) : [])));
  const left = files.filter(({ time }) => Date.now() - Number(time) <= keptMs).slice(0, most);
  for (const { path } of files.slice(left.length)) quietly(() => rmSync(path));
  return left.map(({ path }) => path);
}

/** Clears away what killed processes left in the player's folder, and old reports. */
export function tidyPlayerFolder(home: string): void {
  const tidy = (folder: string, depth: number) => {
    removeLeftovers(folder);
    for (const entry of depth > 0 ? (quietly(() => readdirSync(folder, { withFileTypes: true })) ?? []) : [])
      if (entry.isDirectory() && !entry.name.startsWith('.')) tidy(join(folder, entry.name), depth - 1);
  };
  tidy(home, DEPTH);
  deleteOldest(join(home, 'reports'), REPORTS);
}
