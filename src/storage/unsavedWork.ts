import { createHash, randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { yamlFilesIn } from '../content/modFiles';
import { MAX_MAP_BYTES } from '../content/yaml/readDraft';
import { readText } from '../content/yaml/readFile';
import { newestFirst } from './leftovers';
import { quietly } from './quietly';
import { writeWhole } from './writeWhole';

/** Copies of what an editor has not saved. Each is the work's YAML under one comment that says where it belongs. */

export type EditedSort = 'units' | 'maps' | 'packs';

/** Of each sort. */
const MOST_KEPT = 20;
const HEADER = '# unsaved ';

export interface Work {
  readonly name: string;
  readonly text: string;
  /** The file that it was opened from, if any, and the digest of what that held. */
  readonly path?: string;
  readonly digest?: string;
}

export interface UnsavedWork extends Work {
  readonly copy: string;
  readonly time: Date;
}

const folderOf = (home: string, sort: EditedSort) => join(home, 'unsaved', sort);

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** Undefined if there is no file. All that cannot be read have one digest. */
export const digestOfFile = (path: string): string | undefined =>
  existsSync(path) ? (quietly(() => digestOf(readText(path, MAX_MAP_BYTES))) ?? 'unreadable') : undefined;

export const newCopyPath = (home: string, sort: EditedSort): string =>
  join(folderOf(home, sort), `${randomUUID().slice(0, 8)}.yaml`);

export function writeCopy(copy: string, { text, ...about }: Work): void {
  writeWhole(copy, `${HEADER}${JSON.stringify(about)}\n${text}`);
  const others = copiesIn(dirname(copy)).filter((other) => other.copy !== copy);
  for (const old of others.slice(MOST_KEPT - 1)) dropCopy(old.copy);
}

export const dropCopy = (copy: string): void => quietly(() => rmSync(copy, { force: true }));

/** The newest first. */
export function unsavedWork(home: string, sort: EditedSort): UnsavedWork[] {
  return copiesIn(folderOf(home, sort)).flatMap(
    (found) => quietly(() => ({ ...readWork(found.copy), ...found })) ?? [],
  );
}

function readWork(copy: string): Work {
  const content = readText(copy, 2 * MAX_MAP_BYTES);
  const end = content.indexOf('\n');
  const { name, path, digest } = JSON.parse(content.slice(HEADER.length, end));
  const text = content.slice(end + 1);
  return { name: String(name), path: typeof path === 'string' ? path : undefined, digest, text };
}

const copiesIn = (folder: string) =>
  newestFirst(quietly(() => yamlFilesIn(folder)) ?? []).map(({ path, time }) => ({ copy: path, time }));
