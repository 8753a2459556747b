import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Mode } from '../sim/Mode';
import { attempted } from '../sim/support/InputError';
import { isFields } from './Draft';
import { explained } from './explained';
import { MAX_DESIGN_BYTES, MAX_MAP_BYTES, readDraft } from './yaml/readDraft';
import { readText } from './yaml/readFile';

export const SORTS = ['modules', 'units', 'maps', 'packs', 'puzzles'] as const;
export type Sort = (typeof SORTS)[number];

/** Those that are in a library. The others are read only when they are wanted. */
export const isDesignSort = (sort: Sort): sort is 'modules' | 'units' => sort === 'modules' || sort === 'units';

const isYamlName = (name: string): boolean => /\.ya?ml$/i.test(name);

/** As against an id. */
export const isPath = (reference: string): boolean => isYamlName(reference) || /[/\\]/.test(reference);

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

/** For a file outside a mod. A large one is a map unless it looks like a design, and is not parsed to find out. */
export function sortByFields(file: string): Sort {
  if (statSync(file).size > MAX_DESIGN_BYTES) {
    const text = String(attempted(() => readText(file, MAX_MAP_BYTES)));
    return /^(?:hp|glyph|kind|extends):/m.test(text) && !/^terrain:/m.test(text) ? 'units' : 'maps';
  }
  const { fields } = readDraft(file, MAX_DESIGN_BYTES);
  if (isFields(fields.units) || Array.isArray(fields.opening)) return 'packs';
  if ('cases' in fields) return 'puzzles';
  return 'terrain' in fields ? 'maps' : 'kind' in fields ? 'modules' : 'units';
}
