import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deleteOldest, quietly, removeLeftovers } from './leftovers';

const REPORTS = { names: /^desync-[0-9a-f]{8}\.txt$/, most: 20 };
/** As far down as a mode's maps. */
const DEPTH = 2;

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
