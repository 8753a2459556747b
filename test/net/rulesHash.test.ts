import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesHash } from '../../scripts/rulesHash.mjs';
import { VERSION } from '../../src/net/protocol';
import { folderWith, ROOT } from '../support/files';

test('peers are told apart by any change to the rules, and not by one to the screens', () => {
  const copy = folderWith();
  for (const name of ['src', 'package.json']) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  appendFileSync(join(copy, 'src/ui/App.ts'), ';');
  expect(VERSION).toContain(rulesHash(copy));
  appendFileSync(join(copy, 'src/modules/kinds/Gun.ts'), ';');
  expect(VERSION).not.toContain(rulesHash(copy));
});
