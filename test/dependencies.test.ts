import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dependencies, devDependencies } from '../package.json';
import { packages } from '../package-lock.json';
import { ROOT } from './support/files';

/** The packages that a folder of the source imports for more than their types. */
const importsOf = (folder) =>
  readdirSync(join(ROOT, 'src', folder), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [
      ...readFileSync(join(ROOT, 'src', folder, path), 'utf8').matchAll(
        /^import (?!type )[^;]*'((?!node:)[^.'][^']*)';/gm,
      ),
    ])
    .map(([, name]) =>
      name
        .split('/')
        .slice(0, name[0] === '@' ? 2 : 1)
        .join('/'),
    );

// They are bundled, and two builds of the same source must agree.
test('whatever a hash depends on is pinned, and brings nothing that is not', () => {
  // These only word messages and pass on events, which no rule depends on.
  const harmless = ['fastest-levenshtein', 'mitt'];
  const used = new Set(['sim', 'modules', 'modes', 'ai', 'control'].flatMap(importsOf));
  expect([...used]).toEqual(expect.arrayContaining(['flatqueue', 'pure-rand', 'simplex-noise']));
  for (const name of [...used].filter((one) => !harmless.includes(one))) {
    const { version, dependencies: own } = packages[`node_modules/${name}`];
    expect([name, devDependencies[name], own]).toEqual([name, version, undefined]);
  }
});

test('nothing that players install has a script for npm to warn of', () => {
  const scripted = Object.entries(packages).filter(
    ([path, { dev, hasInstallScript }]) => path && !dev && hasInstallScript,
  );
  expect(scripted.map(([path]) => path)).toEqual([]);
});

test('the built game can load every package that it does not bundle', () => {
  for (const name of Object.keys(dependencies))
    expect(() => createRequire(import.meta.url).resolve(name), name).not.toThrow();
});
