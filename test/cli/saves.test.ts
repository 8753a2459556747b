import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMatch } from '../../src/storage/matches/matchFile';
import { BIN, cogfront, folderWith } from '../support/files';
import { writeMatch } from '../support/writeMatch';

const MATCH = ['sim', '--map', 'scrapyard', '--players', 'hard,normal'];

function json(cwd, ...args) {
  const { status, stdout, stderr } = cogfront([...args.map(String), '--json'], { cwd });
  expect([status, stderr]).toEqual([0, '']);
  const { ticks, hash, winner, players } = JSON.parse(stdout);
  return { ticks, hash, winner, players };
}

test('N ticks, a save, a load and M more are N + M ticks, after the mod is gone; the replay says the same', () => {
  const cwd = folderWith({ 'mod/units/worker.yaml': 'extends: worker\nhp: 77' });
  const whole = json(cwd, ...MATCH, '--mod', 'mod', '--ticks', 5000);
  json(cwd, ...MATCH, '--mod', 'mod', '--ticks', 4321, '--save', 'half');
  rmSync(join(cwd, 'mod'), { recursive: true });
  expect(json(cwd, 'sim', '--load', 'half', '--ticks', 679, '--record', 'all')).toEqual(whole);
  expect(json(cwd, 'replay', 'all', '--verify')).toEqual(whole);

  const recording = readMatch(join(cwd, 'all'));
  recording.digests[1233]++;
  writeMatch(join(cwd, 'all'), recording);
  expect(cogfront(['replay', 'all', '--verify'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('differs at tick 1234'),
    stdout: expect.stringContaining(`hash ${whole.hash}`),
  });
});

test('a write that fails half way leaves the earlier save whole, and says so', () => {
  const cwd = folderWith();
  json(cwd, ...MATCH, '--ticks', 10, '--save', 'mine');
  const before = readFileSync(join(cwd, 'mine'));
  const command = [process.execPath, BIN, ...MATCH, '--ticks', '900', '--save', 'mine'];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...command], {
    cwd,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Could not write mine: .*\n$/)]);
  expect(readFileSync(join(cwd, 'mine')).equals(before)).toBe(true);
  expect(readdirSync(cwd)).toEqual(['mine']);
});

test('a kill in the middle of a save leaves the earlier one whole', () => {
  const killer = `const fs = require('node:fs');
    const write = fs.writeFileSync;
    fs.writeFileSync = (path, bytes, options) =>
      Buffer.isBuffer(bytes) ? (write(path, bytes.subarray(0, 100)), process.kill(process.pid, 'SIGKILL')) : write(path, bytes, options);`;
  const cwd = folderWith({ 'killer.cjs': killer });
  json(cwd, ...MATCH, '--ticks', 10, '--save', 'mine');
  const env = { NODE_OPTIONS: '--require ./killer.cjs' };
  expect(cogfront(['sim', '--load', 'mine', '--ticks', '5', '--save', 'mine'], { cwd, env }).status).toBeNull();
  expect(json(cwd, 'sim', '--load', 'mine', '--ticks', 0).ticks).toBe(10);
});

test.each([
  [['sim', '--load', 'nothing'], 1, 'Cannot open nothing: there is no such file'],
  [['play', '--load', 'notes.txt'], 1, 'not a Cogfront save'],
  [[...MATCH, '--save', 'notes.txt'], 1, 'It is left as it is'],
  [['sim', '--load', 'x', '--seed', '2'], 2, 'cannot be used with'],
  [['sim'], 2, 'needs --map or --load'],
])('%j is refused', (args, status, message) => {
  expect(cogfront(args, { cwd: folderWith({ 'notes.txt': 'dear diary' }) })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
