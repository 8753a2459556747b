import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';

/** The package's own root, found by its name so that it is right both in the source and in the bundle. */
export const shippedFolder = (): string => dirname(createRequire(import.meta.url).resolve('cogfront/package.json'));

export const isShipped = (file: string): boolean => resolve(file, '../..') === shippedFolder();

export const playerFolder = (): string => process.env.COGFRONT_HOME || envPaths('cogfront', { suffix: '' }).data;
