import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/cogfront.js');

/** A player's folder that is not there, for loading the game as it is shipped. */
export const NO_HOME = join(ROOT, 'test/support/no-home');

/** Only the example bot needs it. */
export const HAS_PYTHON = spawnSync('python3', ['--version']).status === 0;

/** A new folder holding these files, by their paths inside it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.COGFRONT_TEST_SCRATCH, 'a folder '));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs the built game with no terminal. */
export function cogfront(args, { env = {}, cwd = undefined } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    cwd,
  });
  return { status, stdout, stderr };
}
