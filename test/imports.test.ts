import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from './support/files';

test('the check of import directions can fail', () => {
  const cwd = folderWith({
    '.dependency-cruiser.cjs': readFileSync(join(ROOT, '.dependency-cruiser.cjs')),
    'tsconfig.json': '{}',
    'src/ui/Draw.ts': 'export type Draw = number;',
    'src/sim/Game.ts': "import 'node:fs';\nimport type { Draw } from '../ui/Draw';\nexport type Game = Draw;",
  });
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), ['src'], { cwd, encoding: 'utf8' });
  expect([status, stdout]).toEqual([2, expect.stringMatching(/sim-imports-one-way/)]);
  expect(stdout).toContain('no-outside-world');
});
