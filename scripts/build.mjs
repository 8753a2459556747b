// Bundles src into dist, first installing the dependencies if this is a fresh clone.
// With --types it also writes the declarations, which takes seconds and only the package needs.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rulesHash } from './rulesHash.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!existsSync('node_modules/esbuild')) {
  console.error('Installing dependencies...');
  execSync('npm ci --ignore-scripts --include=dev --global=false', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const { build } = await import('esbuild');
const { precompile } = await import('./precompile.mjs');
mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(join('dist', name), { recursive: true });
const common = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  logLevel: 'warning',
  define: { RULES_HASH: JSON.stringify(rulesHash('.')) },
};
await build({
  ...common,
  entryPoints: {
    cogfront: 'src/main.ts',
    index: 'src/index.ts',
    arenaWorker: 'src/cli/arena/worker.ts',
    boutWorker: 'src/runner/boutWorker.ts',
    hostWorker: 'src/cli/hostWorker.ts',
  },
  outdir: 'dist',
  splitting: true,
  target: 'node20',
  // That leaves cbor-x to be bundled: installed, it would bring a native addon that we never load.
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  plugins: [precompile],
});
copyFileSync('node_modules/cbor-x/LICENSE', 'dist/cbor-x.LICENSE');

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
