import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../sim/InputError';

export const SORTS = ['modules', 'units', 'maps'] as const;
export type Sort = (typeof SORTS)[number];

export const isYamlName = (name: string): boolean => /\.ya?ml$/i.test(name);

/** In order of name. Editors' and archivers' dot files are left out. */
export function yamlFilesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder)
      .filter((name) => isYamlName(name) && !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new InputError(`Cannot list ${folder}: ${(error as Error).message}`);
  }
}

export const isMod = (folder: string): boolean => SORTS.some((sort) => existsSync(join(folder, sort)));

/** The sort of a file that lies in a mod, told by its folder. */
export const sortByFolder = (file: string): Sort | undefined =>
  SORTS.find((sort) => sort === basename(dirname(resolve(file))));
