// Bundles src into dist, first installing the dependencies if this is a fresh clone.
// With --types it also writes the declarations, which takes seconds and only the package needs.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rulesHash } from './rulesHash.mjs';
import { writeChunks } from './writeChunks.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!existsSync('node_modules/esbuild')) {
  console.error('Installing dependencies...');
  execSync('npm ci --ignore-scripts --include=dev --global=false', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const { build } = await import('esbuild');
const { plugin, validators } = await (await import('./precompile.mjs')).precompile();
mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(join('dist', name), { recursive: true });
const common = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  logLevel: 'warning',
  define: { RULES_HASH: JSON.stringify(rulesHash('.')) },
};
const entryPoints = {
  cogfront: 'src/main.ts',
  index: 'src/index.ts',
  arenaWorker: 'src/cli/arena/worker.ts',
  hillWorker: 'src/net/hill/hillWorker.ts',
  boutWorker: 'src/runner/boutWorker.ts',
  hostWorker: 'src/cli/hostWorker.ts',
  checkShipped: 'src/cli/checkShipped.ts',
};
const bundle = await build({
  ...common,
  entryPoints,
  outdir: 'dist',
  splitting: true,
  target: 'node20',
  // No text is to span lines, where writeChunks would take it for code.
  supported: { 'template-literal': false },
  define: { ...common.define, 'import.meta.url': 'moduleUrl' },
  // The rest are bundled: those that most commands load or that `require` cannot, and cbor-x, which would bring an addon.
  // mitt is installed only for its types.
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies).filter(
    (name) => name !== 'mitt',
  ),
  plugins: [plugin],
  write: false,
  metafile: true,
});
writeChunks(bundle, Object.keys(entryPoints), validators);
writeFileSync('dist/checkedFiles.txt', (await import('../dist/checkShipped.js')).checkShipped().join('\n'));

const bundled = Object.keys(bundle.metafile.inputs).flatMap((path) => /^.*node_modules\/[^/]+/.exec(path) ?? []);
const licences = [...new Set(bundled)].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${basename(folder)}\n\n${readFileSync(join(folder, file), 'utf8')}`;
});
writeFileSync('dist/LICENSES.txt', licences.join('\n\n'));

if (process.argv.includes('--bench'))
  await build({ ...common, entryPoints: ['test/bench/main.ts'], packages: 'external', outdir: 'dist/bench' });

if (process.argv.includes('--types')) {
  rmSync('dist/types', { recursive: true, force: true });
  const options = '--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir src --outDir dist/types';
  execSync(`node node_modules/typescript/bin/tsc ${options}`, { stdio: 'inherit' });
  // Projects that resolve modules as Node does need the extensions, which the source leaves to the bundler.
  for (const name of readdirSync('dist/types', { recursive: true }).filter((path) => path.endsWith('.d.ts'))) {
    const path = join('dist/types', name);
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/((?:from |import\(?\s?|declare module )['"]\.[^'"]+)/g, '$1.js'),
    );
  }
}
