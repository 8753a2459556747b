import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/files';

/** The last release, which is the second yardstick. */
export const RELEASE = '9209aa6';

/** Builds it from this clone's history, once. Says so, and returns undefined, if that cannot be done. */
export function releaseRoot() {
  const root = join(ROOT, 'node_modules/.cache', `cogfront-${RELEASE}`);
  if (existsSync(join(root, 'dist/index.js'))) return root;
  try {
    mkdirSync(root, { recursive: true });
    const input = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28, stdio: 'pipe' });
    execFileSync('tar', ['-x'], { cwd: root, input });
    execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: root, stdio: 'pipe' });
    return root;
  } catch (error) {
    console.log(`  skipped: ${RELEASE} cannot be built here (${error.message.split('\n')[0]})`);
    return undefined;
  }
}
