import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, ROOT } from '../support/files';

const CHUNKS = join(ROOT, 'dist/chunks');
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

test('Node takes the stored bytecode, and the game runs as well where it does not', () => {
  const file = join(CHUNKS, 'cogfront.js');
  const isRejected = `const { readFileSync: read } = fs, [, file] = process.argv;
    new vm.Script(read(file, 'utf8'), { cachedData: read(file + '.cache') }).cachedDataRejected`;
  expect([node('-p', isRejected, file), node('--no-opt', '-p', isRejected, file)]).toEqual(['false\n', 'true\n']);
  expect(node('--no-opt', BIN, 'show', 'raider')).toBe(node(BIN, 'show', 'raider'));
});

test('no chunk is left with an import that a script cannot make', () => {
  for (const name of readdirSync(CHUNKS).filter((file) => file.endsWith('.js')))
    expect(readFileSync(join(CHUNKS, name), 'utf8'), name).not.toMatch(/^(?!\s*(\/\/|\/?\*)).*\bimport\(/m);
});
