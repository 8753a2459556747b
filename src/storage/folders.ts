import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';

/** The package's own root, found by its name so that it is right both in the source and in the bundle. */
export const shippedFolder = (): string => dirname(createRequire(import.meta.url).resolve('cogfront/package.json'));

export const isShipped = (file: string): boolean => resolve(file, '../..') === shippedFolder();
