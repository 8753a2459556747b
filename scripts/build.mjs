// Bundles src into dist, first installing the dependencies if this is a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!existsSync('node_modules/esbuild')) {
  console.error('Installing dependencies...');
  execSync('npm ci --ignore-scripts --include=dev --global=false', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const { build } = await import('esbuild');
rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { cogfront: 'src/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  logLevel: 'warning',
});
