import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, folderWith } from '../support/files';
import { blocksOf } from '../support/pages';

test("the balance page's commands share a tournament out with GNU parallel, and merge it", () => {
  const cwd = folderWith({ cogfront: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"` });
  chmodSync(join(cwd, 'cogfront'), 0o755);
  const script = blocksOf('docs/balance.md', 'sh').join('').replace('--games 400', '--games 2');
  const env = { ...process.env, HOME: cwd, PATH: `${cwd}${delimiter}${process.env.PATH}` };
  expect(execFileSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' })).toMatch(/ 1 brutal .*\n12 games/s);
});
