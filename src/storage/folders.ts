import { createRequire } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { SORTS } from '../content/modFiles';

const ROOT = dirname(createRequire(import.meta.url).resolve('cogfront/package.json'));

/** The package's own root, found by its name so that it is right both in the source and in the bundle. */
export const shippedFolder = (): string => ROOT;

const SORT_FOLDERS = SORTS.map((sort) => join(ROOT, sort, sep));

export function isShipped(file: string): boolean {
  const path = resolve(file);
  return SORT_FOLDERS.some((folder) => path.startsWith(folder));
}
