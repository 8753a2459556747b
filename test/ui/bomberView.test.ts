import { expect, test } from 'vitest';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { LocalRunner } from '../../src/runner/LocalRunner';
import { Workspace } from '../../src/storage/Workspace';
import { MatchScreen } from '../../src/ui/match/MatchScreen';
import { bomberField } from '../support/bomberField';
import { Desk } from '../support/Desk';
import { NO_HOME } from '../support/files';

const workspace = new Workspace(skirmish, NO_HOME, []);

function deskAt(drawn, { width = 80, ...options } = {}) {
  const desk = new Desk({ width });
  desk.app.push(
    new MatchScreen(desk.app, workspace, new LocalRunner(bomberField(drawn, options).match, { home: desk.home })),
  );
  return desk;
}

test("the panel names a hero's bonuses, or with no room shows their icons", () => {
  const kit = ['bomb', 'speed', 'detonator'];
  expect(deskAt('1..', { kit, width: 100 }).text).toContain('Bombs 2, Fire 1, Speed, Detonator');
  expect(deskAt('1..', { kit }).text).toContain('B2 F1 >> D!');
});

test('a lost life says what took it', async () => {
  deskAt('1.o').waitFor('Caught by an enemy', 5);
  const desk = deskAt('1..');
  await desk.press('SPACE');
  desk.waitFor('Burnt by the fire', 5);
  expect(desk.text).toContain('Lives 2');
});

test('a hero who has cleared a level stands in the door', async () => {
  const desk = deskAt('1.e');
  expect(desk.text).toContain('╔══╗');
  await desk.press('RIGHT');
  desk.waitFor('Level cleared', 5);
  expect(desk.text).not.toMatch(/[╔╗]|Find the exit/);
});

test('the arrow that was pressed just before a pause ends it', async () => {
  const desk = deskAt('1..');
  await desk.press('RIGHT p RIGHT');
  expect(desk.screen.runner.isPaused).toBe(false);
});
