import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../sim/InputError';
import { playerFolder } from '../folders';

/** Folders in the player's own. A match has a file in `autosaves` until it ends, and then one in `replays`. */
export const SHELVES = ['saves', 'autosaves', 'replays'] as const;
export type Shelf = (typeof SHELVES)[number];

const ENDING = '.cogfront';
export const QUICK_SAVE = 'quick';

export interface StoredMatch {
  readonly shelf: Shelf;
  readonly name: string;
  readonly path: string;
  readonly savedAt: Date;
}

export const pathOn = (shelf: Shelf, name: string): string => join(playerFolder(), shelf, name.normalize() + ENDING);

/** Newest first. */
export function matchesOn(shelf: Shelf): StoredMatch[] {
  const folder = join(playerFolder(), shelf);
  try {
    return (existsSync(folder) ? readdirSync(folder) : [])
      .filter((file) => file.endsWith(ENDING))
      .flatMap((file) => {
        const path = join(folder, file);
        const savedAt = statSync(path, { throwIfNoEntry: false })?.mtime;
        return savedAt ? { shelf, name: basename(file, ENDING), path, savedAt } : [];
      })
      .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  } catch (error) {
    throw new InputError(`Cannot read ${folder}: ${(error as Error).message}`);
  }
}

export function deleteMatch(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw new InputError(`Cannot delete ${path}: ${(error as Error).message}`);
  }
}

/** The map's name, the local time, and enough chance that two matches never share it. */
export function newMatchName(mapName: string): string {
  const title = mapName.replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, 24);
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${local.slice(0, 10)} ${local.slice(11, 16).replace(':', '.')} ${title.trim()} ${crypto.randomUUID().slice(0, 6)}`;
}
