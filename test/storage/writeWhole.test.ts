import { spawnSync } from 'node:child_process';
import fs, { chmodSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withLock } from '../../src/storage/withLock';
import { writeWhole, writeWholeInBackground } from '../../src/storage/writeWhole';
import { folderWith } from '../support/files';

const deadPid = spawnSync(process.execPath, ['--version']).pid;
const writers = [
  ['at once', async (path) => writeWhole(path, 'new')],
  ['in the background', (path) => writeWholeInBackground(path, [Buffer.from('new')], () => true)],
];

function fileWith(mode) {
  const path = join(folderWith({ file: 'old' }), 'file');
  chmodSync(path, mode);
  return path;
}

test.each(writers)('a read-only file is not written over %s', async (_, write) => {
  const path = fileWith(0o444);
  await expect(write(path)).rejects.toThrow(`Could not write ${path}: it is read-only`);
  expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual(['old', ['file']]);
});

test.each(writers)('permissions are kept %s, whatever the umask', async (_, write) => {
  for (const mode of [0o600, 0o666, 0o775]) {
    const path = fileWith(mode);
    await write(path);
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o7777]).toEqual(['new', mode]);
  }
});

test('a rename is tried again while the file is busy, and not after another fault', () => {
  const renameSync = vi.spyOn(fs, 'renameSync');
  syncBuiltinESMExports();
  onTestFinished(() => {
    renameSync.mockRestore();
    syncBuiltinESMExports();
  });
  const failWith = (code) =>
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  const path = fileWith(0o644);
  failWith('EIO');
  expect(() => writeWhole(path, 'lost')).toThrow('EIO');
  expect(readFileSync(path, 'utf8')).toBe('old');
  for (const code of ['EPERM', 'EBUSY']) failWith(code);
  writeWhole(path, 'new');
  expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual(['new', ['file']]);
});

test("a killed writer's temporary file and lock go, and a living one's and the player's own stay", () => {
  const kept = [`a.cogfront-${process.pid}-0123abcd.tmp`, 'b.cogfront.0123abcd.tmp', 'notes.tmp'];
  const gone = [`c.cogfront-${deadPid}-0123abcd.tmp`, 'd.cogfront.0123abcd.tmp', 'z.cogfront-lock'];
  const folder = folderWith(Object.fromEntries([...kept, ...gone].map((name) => [name, String(deadPid)])));
  for (const old of ['notes.tmp', 'd.cogfront.0123abcd.tmp']) utimesSync(join(folder, old), 1, 1);
  withLock(join(folder, 'z'), () => writeWhole(join(folder, 'z'), ''));
  expect(readdirSync(folder).sort()).toEqual([...kept, 'z']);
});
