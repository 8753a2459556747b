import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Mode } from '../sim/Mode';
import { explained } from './explained';

export const SORTS = ['modules', 'units', 'maps', 'packs', 'puzzles'] as const;
export type Sort = (typeof SORTS)[number];

/** Those that are in a library. The others are read only when they are wanted. */
export const isDesignSort = (sort: Sort): sort is 'modules' | 'units' => sort === 'modules' || sort === 'units';

export const isYamlName = (name: string): boolean => /\.ya?ml$/i.test(name);

/** In order of name. Editors' and archivers' dot files are left out. */
export function yamlFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? explained(`Cannot list ${folder}`, () => readdirSync(folder)).sort() : [];
  return names.filter((name) => isYamlName(name) && !name.startsWith('.')).map((name) => join(folder, name));
}

export const isMod = (folder: string): boolean => SORTS.some((sort) => existsSync(join(folder, sort)));

/** For a file that lies among a mode's in a mod: that mod, and the file's sort. */
export function modOf(file: string, { folder }: Mode): { mod: string; sort: Sort } | undefined {
  const own = dirname(file);
  if (folder !== undefined && basename(resolve(own)) !== folder) return undefined;
  const sortFolder = folder === undefined ? own : join(own, '..');
  const sort = SORTS.find((name) => name === basename(resolve(sortFolder)));
  return sort && { mod: join(sortFolder, '..'), sort };
}
