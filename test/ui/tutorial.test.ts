import { expect, test } from 'vitest';
import { readMatch } from '../../src/storage/matches/matchFile';
import { matchesIn } from '../../src/storage/matches/matchFolders';
import { Playback } from '../../src/storage/matches/Playback';
import { Desk } from '../support/Desk';

/** Each mission is played by the keys that its own messages name, on the smallest screen. */
async function startMission(number) {
  const desk = new Desk();
  await desk.open('Tutorial');
  await desk.open(`${number}.`);
  return desk;
}

test('1: move and fight, and on to the next', async () => {
  const desk = await startMission(1);
  await desk.press('SPACE');
  desk.waitFor('Drive to the X');
  await desk.press('SHIFT_RIGHT*2 RIGHT ENTER');
  desk.waitFor('Select all three');
  await desk.press('e');
  desk.waitFor('Destroy the watchtower');
  await desk.press('n ENTER');
  desk.waitFor('Fight your way');
  await desk.goTo(39, 7);
  await desk.press('a');
  desk.waitFor('Victory');
  await desk.press('ENTER');
  expect(desk.text).toContain('Have six workers (4/6)');
});

test('2: economy', async () => {
  const desk = await startMission(2);
  await desk.press('TAB b w w ESCAPE');
  desk.waitFor('Build a factory');
  // What was dug meanwhile is kept, beside the 200 left and the 200 given.
  expect(desk.screen.view.view.economy.ore).toBeGreaterThan(400);
  await desk.press('w b f SHIFT_RIGHT ENTER');
  desk.waitFor('Have two tanks');
  await desk.press('TAB TAB b t t ESCAPE');
  desk.waitFor('far field');
  await desk.press('w');
  await desk.goTo(33, 10);
  await desk.press('m');
  desk.waitFor('Build a depot');
  await desk.press('b d ENTER');
  desk.waitFor('Victory');
  expect(desk.text).toContain('Next mission');
});

test('3: groups', async () => {
  const desk = await startMission(3);
  await desk.goTo(8, 2);
  await desk.press('SPACE SPACE g 1');
  desk.waitFor('raiders in another');
  await desk.goTo(8, 10);
  await desk.press('SPACE SPACE g 2');
  desk.waitFor('both watchtowers');
  await desk.goTo(24, 12);
  await desk.press('a 1 1');
  await desk.goTo(24, 2);
  await desk.press('a');
  desk.waitFor('Add the factory');
  await desk.press('TAB G 1');
  desk.waitFor('Have five tanks');
  await desk.press('1 b t t ESCAPE');
  desk.waitFor('Destroy the turret');
  await desk.goTo(33, 5);
  await desk.press('1 a');
  desk.waitFor('Take the point');
  await desk.goTo(39, 1);
  await desk.press('a');
  desk.waitFor('Victory');
  expect(desk.text).toContain('Next mission');
});

test('4: counters', async () => {
  const desk = await startMission(4);
  desk.waitFor('Destroy the raiders (3/4)');
  desk.waitFor('Burn the rocketeers');
  await desk.goTo(30, 4);
  await desk.press('e a');
  desk.waitFor('Shoot down');
  await desk.goTo(9, 6);
  await desk.press('e m');
  desk.waitFor('Shell the turrets');
  await desk.goTo(14, 7);
  await desk.press('SPACE');
  await desk.goTo(30, 7);
  await desk.press('m');
  await desk.goTo(12, 6);
  await desk.press('SPACE SPACE');
  await desk.goTo(27, 7);
  await desk.press('a');
  desk.waitFor('Victory');
  expect(desk.text).toContain('Next mission');
});

test('5: a line of logic', async () => {
  const desk = await startMission(5);
  await desk.goTo(12, 9);
  await desk.press('SPACE i');
  desk.waitFor('Design an answer');
  await desk.press('i');
  expect(desk.text).not.toContain('away(');
  await desk.press('d ENTER a a u t o ENTER l');
  desk.app.onPaste('while distance(enemy) < 5 copy away(enemy) -> goal');
  await desk.press('ENTER s ENTER ESCAPE ESCAPE');
  desk.waitFor('Make four');
  await desk.press('TAB b n*4 ESCAPE');
  desk.waitFor('Beat the stokers');
  await desk.goTo(50, 9);
  await desk.press('e a');
  desk.waitFor('Victory');
  await desk.press('ENTER');
  expect(desk.text).toContain('0 of 24 won');
  await desk.press('ESCAPE');
  expect(desk.text).toMatch(/5\. A line of logic +✓/);

  // Its replay holds a design that joined, and steps that were done at the keys.
  const playback = new Playback(readMatch(matchesIn(desk.home, 'replays')[0].path));
  expect([playback.verify(), playback.match.game.outcome]).toEqual([undefined, { winner: 1 }]);
  expect([playback.seek(playback.length - 40), playback.match.game.catalogue.joined.at(-1).owner]).toEqual([true, 1]);
});

test("a player's own mission is listed, counts its conditions, and can be lost", async () => {
  const yaml = `name: Hold out
terrain: "..............."
units: [{ unit: worker, player: 1, at: [0, 0] }]
objectives:
  - { text: Wait, message: 'Or press {stop}, but not {nothing}.', survive: 3 }
  - { text: Live, survive: 99, units: [{ unit: light-tank, player: 2, at: [0, 0] }] }`;
  const desk = new Desk({ files: { 'maps/hold.yaml': yaml } });
  await desk.open('Tutorial');
  await desk.open('Hold out');
  desk.waitFor('Wait (2/3 s)');
  expect(desk.text).toContain('Or press [s], but not {nothing}.');
  desk.waitFor('Defeat');
});
