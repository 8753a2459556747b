import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Progress } from '../../src/storage/Progress';
import { taskPage } from '../../src/ui/puzzles/puzzlePages';
import { book } from '../puzzles/book';
import { Desk } from '../support/Desk';

async function opened(name, options = {}) {
  const desk = new Desk(options);
  await desk.open('Puzzles');
  await type(desk, name);
  await desk.press('ENTER');
  return desk;
}

async function type(desk, text) {
  for (const character of text) await desk.key(character);
}

async function addLine(desk, line) {
  await desk.press('l');
  await type(desk, line);
  await desk.press('ENTER');
}

async function runAll(desk) {
  await desk.press('r');
  while (desk.text.includes('Running case')) desk.screen.advance();
}

test('a puzzle is failed, stepped through, solved and found again, at 80x24', async () => {
  const desk = await opened('keep away');
  expect(desk.text).toContain('while CONDITION copy VALUE -> CELL');
  await addLine(desk, 'goal = enemy');
  await runAll(desk);
  expect(desk.text).toMatch(/0 of 10 cases pass.*1✗ 2✗/s);
  expect(desk.text).toContain('The runner was caught');
  desk.waitFor('Space  play');
  const tick = () => Number(/ tick (\d+) /.exec(desk.text.split('\n').find((row) => row.includes('1✗')))[1]);
  const [last, atEnd] = [tick(), desk.text];
  await desk.press(', ,');
  expect(desk.text).toMatch(/● 1 goal = enemy.*enemy +brute \d+,\d+/s);
  await desk.press('[');
  expect(tick()).toBe(last - 22);
  await desk.press('] . .');
  expect(desk.text).toBe(atEnd);

  await desk.press('x');
  await addLine(desk, 'while distance(enemy) < 5 copy away(enemy) -> goal');
  await runAll(desk);
  expect(desk.text).toMatch(/Every case passes.*lines +1 +1 +1 +1/s);
  await desk.press('ENTER');
  expect(desk.text).toContain('Puzzle · Round-up');
  await desk.press('ESCAPE');
  expect(desk.text).toContain('1 of 30 solved');

  const again = await opened('keep away', { home: desk.home });
  expect(again.text).toContain('1 while distance(enemy) < 5');
  await again.press('UP x s DOWN ENTER');
  expect(again.text).toContain('1 while distance(enemy) < 5');
});

test('keys are read while the cases run, and an edit ends the run', async () => {
  const desk = await opened('ferry');
  await addLine(desk, 'goal = here');
  await desk.press('r +');
  expect(desk.text).toMatch(/Running case \d of 10.*2x tick 0/s);
  await desk.press('x');
  for (let step = 0; step < 100; step++) desk.screen.advance();
  expect(desk.text).not.toMatch(/Running case|cases pass/);
});

test('hints come one at a time, and are remembered', async () => {
  const desk = await opened('keep away');
  await desk.press('h ESCAPE h');
  expect(desk.text).toContain('Hint 1 of 3');
  await desk.press('DOWN ENTER ESCAPE h');
  expect(desk.text).toContain('Hint 2 of 3');
  expect(new Progress(desk.home).read().puzzles).toEqual([{ id: 'keep-away', hints: 2 }]);
});

test('modules are wired and added within the budget, and each design has its own file', async () => {
  const desk = await opened('outfitting');
  for (const part of ['railgun', 'wings']) {
    await desk.press('m ENTER');
    await type(desk, part);
    await desk.press('ENTER ESCAPE');
  }
  await runAll(desk);
  expect(desk.text).toMatch(/hull · railgun, wings.*Mend this first: the modules draw/s);

  const two = await opened('spotter');
  await addLine(two, 'team.prey = enemy');
  await two.press('d');
  await addLine(two, 'goal = team.prey');
  expect(two.text).not.toContain('no design writes');
  two.screen.advance();
  expect(readFileSync(join(two.home, 'solutions/spotter/ram.yaml'), 'utf8')).toBe(
    'extends: ram\nadd:\n  - goal = team.prey\n',
  );
});

test("a text editor's change is taken in, and a damaged progress file stops nothing and is kept", async () => {
  const desk = await opened('round-up', { files: { 'progress.json': '{' } });
  mkdirSync(join(desk.home, 'solutions/round-up'), { recursive: true });
  writeFileSync(join(desk.home, 'solutions/round-up/catcher.yaml'), 'extends: catcher\nadd: [goal = enemy]\n');
  desk.waitFor('1 goal = enemy');
  await runAll(desk);
  expect(desk.text).toContain('Passed, but the scores were not kept');
  expect(readFileSync(join(desk.home, 'progress.json'), 'utf8')).toBe('{');
});

test('every task and lesson fits its page at 80x24', () => {
  const desk = new Desk();
  for (const entry of book.entries()) {
    desk.app.push(taskPage(desk.app, book.open(entry)));
    expect(desk.text, entry.key).toContain('ticks.');
  }
});

test('advice about wiring names the keys, and not the syntax of a file', async () => {
  const desk = await opened('patience');
  await addLine(desk, 'hold = 1');
  expect(desk.text.replace(/\s+/g, ' ')).toContain('press m, and wire the port "hold" of the rifle to hold');
});
