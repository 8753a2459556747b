import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Progress } from '../../src/storage/Progress';
import { folderWith } from '../support/files';

test('two games keep what each other did', () => {
  const home = folderWith();
  const [one, other] = [new Progress(home), new Progress(home)];
  one.updatePuzzle('__proto__', () => ({ hints: 1 }));
  other.updatePuzzle('__proto__', () => ({ best: { ore: 1, lines: 2, ticks: 3 } }));
  one.updatePuzzle('second', () => ({ hints: 2 }));
  expect(other.read().puzzles).toEqual([
    { id: '__proto__', hints: 1, best: { ore: 1, lines: 2, ticks: 3 } },
    { id: 'second', hints: 2 },
  ]);
});

test('nothing is written for no change, or for one that could not be read back', () => {
  const progress = new Progress(folderWith());
  progress.update((data) => data);
  expect(() => progress.updatePuzzle('one', () => ({ hints: -1 }))).toThrow(/hints/);
  expect(existsSync(progress.path)).toBe(false);
});

test.each([
  ['{"format":1,"missions":[', /left as it is/],
  ['', /left as it is/],
  ['{"format":1,"missions":3,"campaign":{},"puzzles":[]}', /missions/],
  ['{"format":2}', /a newer Cogfront/],
])('the file %j is named and left alone', (text, message) => {
  const progress = new Progress(folderWith());
  writeFileSync(progress.path, text);
  expect(() => progress.updatePuzzle('one', () => ({ hints: 1 }))).toThrow(message);
  expect(readFileSync(progress.path, 'utf8')).toBe(text);
});

test('a file of format 1 opens whole', () => {
  const progress = new Progress(folderWith());
  const puzzles = [{ id: 'kite', hints: 1, best: { ore: 60, lines: 1, ticks: 900 } }];
  const data = { format: 1, missions: [], campaign: {}, puzzles };
  writeFileSync(progress.path, `\ufeff${JSON.stringify(data)}\r\n`);
  expect(progress.read()).toEqual(data);
});
