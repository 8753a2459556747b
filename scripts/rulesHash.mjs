import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All that two peers must agree on: what runs a tick, what they say to each other, and the libraries in a hash. */
const FOLDERS = ['src/sim', 'src/modules', 'src/modes'];
const FILES = ['src/net/protocol.ts'];
const LIBRARIES = ['flatqueue', 'pure-rand', 'simplex-noise'];

export function rulesHash(root) {
  const read = (path) => readFileSync(join(root, path), 'utf8').replaceAll('\r', '');
  const listed = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  const sources = [...listed.filter((path) => path.endsWith('.ts')).sort(), ...FILES].map(read);
  const { devDependencies } = JSON.parse(read('package.json'));
  const versions = LIBRARIES.map((name) => devDependencies[name]);
  return createHash('sha256')
    .update(JSON.stringify([sources, versions]))
    .digest('hex')
    .slice(0, 10);
}
