import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/sim/Snapshot';
import { readMatch } from '../../src/storage/matches/matchFile';
import { matchesIn, pathIn } from '../../src/storage/matches/matchFolders';
import { Recorder } from '../../src/storage/matches/Recorder';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { Desk } from '../support/Desk';
import { ROOT } from '../support/files';
import { writeMatch } from '../support/writeMatch';

async function playing(options = {}) {
  const desk = new Desk(options);
  await desk.open('Skirmish');
  await desk.press('ENTER TAB b w w ESCAPE g 1 w SHIFT_RIGHT*9 k 2');
  desk.waitFor('00:25');
  return desk;
}

const stateOf = ({ screen }) => [
  hashOf(screen.runner.match.game),
  screen.view.data.savedView,
  structuredClone(screen.runner.history.samples),
];

test('a match that is left is continued with its groups, bookmarks and view', async () => {
  const desk = await playing();
  const before = stateOf(desk);
  await desk.press('ESCAPE');
  await desk.open('Leave');
  await desk.open('Continue');
  expect([stateOf(desk), desk.screen.runner.isPaused]).toEqual([before, true]);
  expect(desk.text).toMatch(/ 1 {2}HQ w2/);

  await desk.press('ESCAPE');
  await desk.open('Surrender');
  await desk.open('Surrender');
  expect([matchesIn(desk.home, 'autosaves').length, matchesIn(desk.home, 'replays').length]).toEqual([0, 1]);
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
  expect(desk.screen.view.data.view.fogOf).toBe(2);
  const hash = hashOf(desk.screen.runner.match.game);
  await desk.press('T ENTER');
  const { match } = desk.screen.runner;
  const { game } = match;
  const { data } = desk.screen.view;
  expect([hashOf(game), data.view.player, match.seats.get(1), desk.app.screens.length]).toEqual([hash, 2, 'normal', 2]);
  expect(matchesIn(desk.home, 'autosaves')).toHaveLength(1);
});

test('going back again and again leaves one autosave, and three abandoned branches with the furthest', async () => {
  const desk = await playing();
  await desk.press('F5');
  for (const ticks of [40, 1, 2, 3, 4, 0]) {
    for (let tick = 0; tick < ticks; tick++) desk.screen.advance();
    await desk.press('F9');
  }
  const ticksIn = (folder) =>
    matchesIn(desk.home, folder).map(({ path }) => lastOf(readMatch(path)).ticks - desk.screen.runner.match.game.ticks);
  expect([ticksIn('saves'), ticksIn('autosaves'), ticksIn('abandoned')]).toEqual([[0], [0], [4, 3, 40]]);
});

async function watching(recording) {
  const desk = new Desk();
  writeMatch(pathIn(desk.home, 'replays', 'old'), recording);
  await desk.open('Saves and replays');
  await desk.press('ENTER ENTER');
  return desk;
}

const sample = (name) => readMatch(join(ROOT, 'test/storage/samples', `${name}-4.cogfront`));

test('a replay from other rules says that it is approximate, plays on, and seeks both ways', async () => {
  const recording = sample('replay');
  const desk = await watching({ ...recording, digests: recording.digests.fill(0) });
  desk.screen.advance();
  expect([desk.text, desk.screen.runner.isPaused]).toEqual([
    expect.stringContaining('approximate between snapshots'),
    false,
  ]);
  const seen = [desk.screen.runner.match.game.ticks];
  for (const key of ']][[[') {
    await desk.press(key);
    seen.push(desk.screen.runner.match.game.ticks);
  }
  expect(seen).toEqual([1, 201, 401, 201, 1, 0]);
  await desk.press('} } } }');
  desk.waitFor('This is the end of the recording: player 1 wins');
});

function dungeonRecording() {
  const save = sample('dungeon');
  const match = matchAt(save, lastOf(save));
  const recorder = new Recorder(match);
  for (let tick = 0; tick < 450; tick++) {
    if (match.isHeldUp) match.game.events.send({ type: 'act', player: 1, action: 'wait' });
    recorder.tick();
  }
  return recorder.recording;
}

const spoilers = {
  'ends early': ({ events }) => events.deliver({ type: 'surrender', player: 1 }),
  throws: ({ traffic }) => Object.assign(traffic, { resolve: undefined }),
};

test.each(['replay', 'bomber', 'dungeon'].flatMap((name) => Object.keys(spoilers).map((how) => [name, how])))(
  'the %s sample is watched to its stored end, though it %s after every snapshot',
  async (name, how) => {
    const recording = name === 'dungeon' ? dungeonRecording() : sample(name);
    const desk = await watching(recording);
    const { screen } = desk;
    const { ticks: end } = lastOf(recording);
    screen.runner.timeline.seek(end - 450);
    for (let tick = end - 450; tick < end; tick++) {
      expect([screen.runner.playback.ticks, screen.runner.isPaused]).toEqual([tick, false]);
      if (!screen.runner.playback.isApproximate) spoilers[how](screen.runner.match.game);
      screen.advance();
      if (tick % 25 === 0 && tick > end - 400) expect(desk.text).toContain('approximate');
    }
    expect(hashOf(screen.runner.match.game)).toBe(hashOf(matchAt(recording, lastOf(recording)).game));
  },
);

test('a stored match is deleted only after a second yes, and so is one that cannot be read', async () => {
  const desk = await playing({ files: { 'saves/torn.cogfront': 'cogfront 1' } });
  const names = () => matchesIn(desk.home, 'saves').map(({ name }) => name);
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

test("at the exit every screen saves, whatever another's save does", async () => {
  const { app } = await playing();
  const failing = { draw() {}, onExit: () => expect.fail('no room') };
  app.screens.splice(1, 0, failing);
  app.push({ draw() {}, onExit: (tell) => void tell('rescued') });
  const lines = [];
  expect([app.saveAll((line) => lines.push(line)), lines, matchesIn(app.home, 'autosaves').length]).toEqual([
    false,
    ['rescued', 'Could not save: no room'],
    1,
  ]);
});

test('a take-over after a rewind has the groups and bookmarks of that time, and none from later', async () => {
  const desk = await playing();
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) desk.screen.advance();
  };
  const bind = (digit, index) => {
    const { data } = desk.screen.view;
    data.bindGroup(digit, [data.view.ownUnits()[index]]);
    data.bookmarks.set(digit, [index, index]);
    desk.screen.runner.afterInput();
  };
  const marksAfter = async (keys) => {
    await desk.press('ESCAPE');
    await desk.open('Rewind');
    await desk.press(`${keys}T ENTER`);
    const { groups, bookmarks } = desk.screen.view.data.savedView;
    return [groups, bookmarks];
  };
  bind(1, 1);
  const { groups, bookmarks } = desk.screen.view.data.savedView;
  run(300);
  bind(1, 2);
  bind(2, 3);
  run(20);
  expect((await marksAfter('')).map(({ length }) => length)).toEqual([2, 2]);
  expect(await marksAfter('[ ')).toEqual([groups, bookmarks]);

  // A file holds only the last of them.
  run(300);
  await desk.press('F5 F9');
  expect(await marksAfter('[ ')).toEqual([[], []]);
});
