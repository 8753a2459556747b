import { expect, test } from 'vitest';
import { hashOf } from '../../src/sim/Snapshot';
import { readMatch, writeMatch } from '../../src/storage/matches/matchFile';
import { matchesOn } from '../../src/storage/matches/shelves';
import { Desk } from '../support/Desk';

async function playing(options = {}) {
  const desk = new Desk(options);
  await desk.open('Skirmish');
  await desk.press('ENTER TAB b w w ESCAPE g 1 w SHIFT_RIGHT*9 k 2');
  desk.waitFor('00:25');
  return desk;
}

const stateOf = ({ screen }) => [
  hashOf(screen.game),
  screen.view.data.outlook,
  structuredClone(screen.history.samples),
];

test('a match that is left is continued with its groups, bookmarks and view', async () => {
  const desk = await playing();
  const before = stateOf(desk);
  await desk.press('ESCAPE');
  await desk.open('Leave');
  await desk.open('Continue');
  expect([stateOf(desk), desk.screen.isPaused]).toEqual([before, true]);
  expect(desk.text).toMatch(/ 1 {2}HQ w2/);

  await desk.press('ESCAPE');
  await desk.open('Surrender');
  await desk.open('Surrender');
  expect([matchesOn('autosaves').length, matchesOn('replays').length]).toEqual([0, 1]);
  await desk.open('Watch');
  expect(desk.text).toMatch(/00:00 ●─+ 00:25/);
});

test('quick save and quick load, and a named save, which is not written over unasked', async () => {
  const desk = await playing();
  const before = stateOf(desk);
  await desk.press('F5');
  desk.waitFor('00:30');
  await desk.press('F9');
  expect(stateOf(desk)).toEqual(before);

  for (const shown of ['Saved as "é"', '"é" exists']) {
    await desk.press('ESCAPE');
    await desk.open('Save');
    await desk.press('é ENTER');
    expect(desk.text).toContain(shown);
  }
  await desk.press('ENTER');
  await desk.open('Load');
  await desk.press('é ENTER ENTER');
  expect([stateOf(desk), desk.app.screens.length]).toEqual([before, 2]);
});

test('rewind: seek, change the fog, inspect, and take over', async () => {
  const desk = await playing();
  await desk.press('ESCAPE');
  await desk.open('Rewind');
  await desk.press('[ [ ] i');
  expect(desk.text).toMatch(/Worker #\d+ · tick 300.*fog: player 1.*00:15 ═+●/s);
  await desk.press('=');
  expect(desk.screen.view.data.fog).toBe(1);
  const hash = hashOf(desk.screen.game);
  await desk.press('T ENTER');
  const { game, match } = desk.screen;
  const { data } = desk.screen.view;
  expect([hashOf(game), data.player, match.seats.get(1), desk.app.screens.length]).toEqual([hash, 2, 'normal', 2]);
  expect(matchesOn('autosaves')).toHaveLength(1);
});

test('a replay from other rules says so, and steps through its snapshots both ways', async () => {
  const desk = await playing();
  await desk.press('ESCAPE');
  await desk.open('Leave');
  const [{ path }] = matchesOn('autosaves');
  const recording = readMatch(path);
  writeMatch(path, { ...recording, digests: recording.digests.fill(0) });
  await desk.open('Saves and replays');
  await desk.press('ENTER DOWN ENTER');
  desk.screen.advance();
  expect(desk.text).toContain('cannot be re-run');
  const seen = [desk.screen.game.ticks];
  for (const key of '][[[') {
    await desk.press(key);
    seen.push(desk.screen.game.ticks);
  }
  expect(seen).toEqual([200, 400, 200, 0, 0]);
});

test('a stored match is deleted only after a second yes, and so is one that cannot be read', async () => {
  const desk = await playing({ files: { 'saves/torn.cogfront': 'cogfront 1' } });
  const names = () => matchesOn('saves').map(({ name }) => name);
  await desk.press('F5 ESCAPE');
  await desk.open('Load');
  await desk.press('q u ENTER UP ENTER ENTER');
  expect(names()).toEqual(['quick', 'torn']);
  await desk.press('ENTER DOWN ENTER');
  expect([names(), desk.text]).toEqual([['torn'], expect.stringContaining('Nothing matches')]);
  await desk.press('CTRL_U t o r n ENTER DOWN ENTER DOWN ENTER');
  expect(names()).toEqual([]);
});

test('a folder that cannot be written is told of before the match is left', async () => {
  const desk = await playing({ files: { autosaves: 'a file in the way', saves: 'another' } });
  await desk.press('F5');
  expect(desk.text).toMatch(/could not be saved.*Could not write/s);
  await desk.press('ENTER ESCAPE');
  await desk.open('Quit');
  expect([desk.hasQuit, desk.text]).toEqual([false, expect.stringContaining('Go on without saving')]);
});
