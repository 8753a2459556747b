import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { explained } from '../../content/explained';
import { firstCharacters } from '../../content/text';
import { newestFirst } from '../leftovers';
import { quietly } from '../quietly';
import { isReadOnly } from '../writeWhole';
import { readMatch } from './matchFile';
import type { Recording } from './Recording';

/**
 * Folders in the player's own. A match has a file in `autosaves` until it ends, and then one in `replays`. What is left
 * behind by going back to another point of it is `abandoned`.
 */
export const MATCH_FOLDERS = ['saves', 'autosaves', 'replays', 'abandoned'] as const;
export type MatchFolder = (typeof MATCH_FOLDERS)[number];

const MOST_OF_A_MATCH = { autosaves: 5, abandoned: 3, replays: 10 };
const ENDING = '.cogfront';
export const QUICK_SAVE = 'quick';

export interface StoredMatch {
  readonly folder: MatchFolder;
  readonly name: string;
  readonly path: string;
  readonly savedAt: Date;
}

export const pathIn = (home: string, folder: MatchFolder, name: string): string =>
  join(home, folder, name.normalize() + ENDING);

export const nameAt = (path: string): string => basename(path, ENDING).normalize();

/** Newest first. */
export function matchesIn(home: string, folder: MatchFolder): StoredMatch[] {
  const directory = join(home, folder);
  const files = existsSync(directory) ? explained(`Cannot read ${directory}`, () => readdirSync(directory)) : [];
  const paths = files.filter((file) => file.endsWith(ENDING)).map((file) => join(directory, file));
  return newestFirst(paths).map(({ path, time }) => ({ folder, name: nameAt(path), path, savedAt: time }));
}

export const deleteMatch = (path: string): void =>
  explained(`Cannot delete ${path}`, () => rmSync(path, { force: true }));

function localTime(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return `${local.slice(0, 10)} ${local.slice(11, 16).replace(':', '.')}`;
}

const randomHex = (digits: number) => crypto.randomUUID().slice(0, digits);

export const newMatchId = (): string => randomHex(8);

/** The local time, the map's name, the match's id, and enough chance that two of its files never share it. */
export function newMatchName(mapName: string, id = newMatchId()): string {
  const title = firstCharacters(mapName.replace(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu, ' '), 24);
  return `${localTime(new Date())} ${title.trim()} ${id}-${randomHex(4)}`;
}

/** Without the year and the id. */
export const shortMatchName = (name: string): string => name.replace(/^\d{4}-| (\w{6}|\w{8}-\w{4})$/g, '');

export const newPathIn = (home: string, folder: MatchFolder, { setup, id }: Recording): string =>
  pathIn(home, folder, newMatchName(setup.map.name, id));

/** Beside the file, with the time at which it was saved. */
export const setAsidePath = (path: string): string =>
  join(dirname(path), `${nameAt(path)} (${localTime(statSync(path).mtime)} ${randomHex(4)})${ENDING}`);

/** Autosaves from before names held their match's id. */
const isOlderName = (name: string) => / [0-9a-f]{6}$/.test(name);

/**
 * Of one match's unfinished files in a folder, the newest stay, and the longest. Files with older names must be read to
 * be known, so they count only when a match has just been opened: `openedPath` is then its own file, which stays.
 */
export function prune(
  home: string,
  folder: keyof typeof MOST_OF_A_MATCH,
  id: string | undefined,
  openedPath?: string,
): void {
  const most = MOST_OF_A_MATCH[folder];
  const read = (path: string) => quietly(() => readMatch(path, { isUnseen: true }));
  const all = quietly(() => matchesIn(home, folder)) ?? [];
  if (all.length <= most) return;
  const files = all.filter(({ name, path }) =>
    openedPath && isOlderName(name) ? read(path)?.id === id : name.slice(0, -4).endsWith(` ${id}-`),
  );
  if (files.length <= most) return;
  // What cannot be read, or has been made read-only, is not ours to judge.
  const older = files.slice(most - 1).flatMap(({ path }) => {
    const recording = path === openedPath || isReadOnly(path) ? undefined : read(path);
    return recording && !recording.isFinished ? { path, ticks: recording.digests.length } : [];
  });
  for (const { path } of older.sort((a, b) => b.ticks - a.ticks).slice(1)) quietly(() => rmSync(path));
}
