import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { BIN } from '../support/files';

test.skipIf(!existsSync('/dev/full')).each([
  ['--help', '/dev/full', 'w', 'ENOSPC'],
  ['show raider', '/dev/full', 'w', 'ENOSPC'],
  ['--version', '/dev/null', 'r', 'EBADF'],
])('%s into %s (%s) fails in one line', (command, path, flags, code) => {
  const output = openSync(path, flags);
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...command.split(' ')], { stdio: ['ignore', output] });
  closeSync(output);
  expect([status, String(stderr)]).toEqual([
    1,
    expect.stringMatching(`^Cannot write to standard output: ${code}.*\n$`),
  ]);
});

test('a reader that has gone is no failure', async () => {
  const child = spawn(process.execPath, [BIN, 'show', 'raider']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
