import { chmodSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dungeon, dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { Match } from '../../src/modes/Match';
import { hashOf } from '../../src/sim/Snapshot';
import { tidyPlayerFolder } from '../../src/storage/leftovers';
import { DungeonSave, dungeonSaves } from '../../src/storage/matches/DungeonSave';
import { MatchSaver } from '../../src/storage/matches/MatchSaver';
import { readMatch } from '../../src/storage/matches/matchFile';
import { matchesIn, newMatchName, newPathIn, pathIn, shortMatchName } from '../../src/storage/matches/matchFolders';
import { quickSavePath } from '../../src/storage/matches/namedSaves';
import { Playback } from '../../src/storage/matches/Playback';
import { fromCbor, listInPieces, pack, unpack } from '../../src/storage/matches/packing';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { whyNotASaveName } from '../../src/storage/playerFiles';
import { dropTicket, spareTickets, writeTicket } from '../../src/storage/tickets';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { shipped } from '../support/shipped';
import { writeMatch } from '../support/writeMatch';

let home;
beforeEach(() => {
  home = folderWith();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

const newMatch = (seats = ['human', 'easy']) =>
  new Match(shipped.library.rules(), { map: shipped.map('scrapyard'), seats, seed: 4 });
const ticksIn = (path) => lastOf(readMatch(path)).ticks;
const ticksInFolder = (folder) =>
  matchesIn(home, folder)
    .map(({ path }) => ticksIn(path))
    .sort((a, b) => a - b);

function run(saver, ticks) {
  for (let tick = 0; tick < ticks; tick++) saver.tick();
  return saver;
}

function order(saver, type = 'hold') {
  saver.match.game.events.send({ type, player: 1, ...(type === 'hold' && { units: [1] }) });
  saver.match.game.obeyCommands();
  return saver;
}

function opened({ path, name }) {
  const recording = readMatch(path);
  return new MatchSaver(matchAt(recording, lastOf(recording)), { home, recording, name });
}

describe('one autosave in two terminals', () => {
  function both() {
    run(new MatchSaver(newMatch(), { home }), 17).putAway();
    const [stored] = matchesIn(home, 'autosaves');
    return [opened(stored), opened(stored)];
  }

  test('the one that has nothing new writes nothing', () => {
    const [one, other] = both();
    expect([run(one, 100).putAway(), other.putAway(), ticksInFolder('autosaves')]).toEqual([
      undefined,
      undefined,
      [117],
    ]);
  });

  test('the one that has played otherwise forks, once', async () => {
    const [one, other] = both();
    run(one, 100).putAway();
    await other.autosave.writeInBackground(run(order(other), 5).recording);
    run(other, 5).putAway();
    run(one, 1).putAway();
    expect(ticksInFolder('autosaves')).toEqual([27, 118]);
  });

  test('a write in the background forks if the file changes meanwhile', async () => {
    const [one, other] = both();
    const slow = other.autosave.writeInBackground(run(order(other), 5).recording);
    run(one, 100).putAway();
    await slow;
    expect(ticksInFolder('autosaves')).toEqual([22, 117]);
  });

  test("an ending takes neither the other's autosave nor its replay", () => {
    const [one, other] = both();
    run(one, 100).putAway();
    run(order(other, 'surrender'), 1).putAway();
    expect([ticksInFolder('autosaves'), ticksInFolder('replays')]).toEqual([[117], [18]]);
    run(order(one, 'surrender'), 1).putAway();
    one.putAway();
    expect([ticksInFolder('autosaves'), ticksInFolder('replays')]).toEqual([[], [18, 118]]);
  });

  test('one that has been made read-only stays as it is', () => {
    const [one] = both();
    chmodSync(one.autosave.path, 0o444);
    expect([run(one, 3).putAway(), ticksInFolder('autosaves')]).toEqual([undefined, [17, 20]]);
  });
});

test("a Dungeon hero in two terminals forks, and one's death leaves the other", () => {
  const first = new Match(loadMods(dungeon, NO_HOME, []).library.rules(), dungeonSetup(['human'], 1));
  new DungeonSave(home).write(first);
  const [one, other] = [new DungeonSave(home), new DungeonSave(home)].map((save) => ({ save, match: save.load() }));
  const play = ({ save, match }, ticks) => save.write(run(match, ticks));
  play(one, 9);
  play(other, 1);
  play(other, 1);
  expect(dungeonSaves(home).map(ticksIn)).toEqual([9, 2]);
  other.match.game.events.send({ type: 'surrender', player: 1 });
  play(other, 1);
  expect(dungeonSaves(home).map(ticksIn)).toEqual([9]);
});

test("another process's quick save is set aside, and each goes on with its own", () => {
  const saver = run(new MatchSaver(newMatch(), { home }), 10);
  const others = (ticks) =>
    writeMatch(pathIn(home, 'saves', 'quick'), run(new MatchSaver(newMatch(), { home }), ticks).recording);
  others(50);
  saver.saveAs('quick');
  run(saver, 1).saveAs('quick');
  expect([ticksInFolder('saves'), ticksIn(pathIn(home, 'saves', 'quick'))]).toEqual([[11, 50], 11]);

  writeFileSync(pathIn(home, 'saves', 'quick (set aside)'), readFileSync(pathIn(home, 'saves', 'quick')));
  others(60);
  run(saver, 1).saveAs('quick');
  expect([ticksInFolder('saves'), ticksIn(quickSavePath(home))]).toEqual([[12, 50, 60], 12]);
});

test('a match at rest saves what has changed, and then nothing more', async () => {
  const savedView = {
    cursor: [0, 0],
    view: { x: 0, y: 0, width: 1, height: 1 },
    selection: [],
    groups: [],
    bookmarks: [],
  };
  let onAutosave;
  const saver = new MatchSaver(newMatch(), { home }, { savedViews: () => [savedView], onAutosave: () => onAutosave() });
  const write = vi.spyOn(saver.autosave, 'writeInBackground');
  const rest = async () => {
    await new Promise((resolve) => {
      onAutosave = resolve;
      vi.advanceTimersByTime(3000);
    });
    const { commands, savedViews } = readMatch(saver.autosave.path);
    return [commands.length, savedViews[0].groups];
  };
  order(saver);
  expect(await rest()).toEqual([1, []]);
  savedView.groups = [[1, [1]]];
  saver.afterInput();
  expect(await rest()).toEqual([1, [[1, [1]]]]);
  saver.afterInput();
  vi.advanceTimersByTime(60_000);
  expect(write).toHaveBeenCalledTimes(2);
});

test('after a tick that throws half way, the save is of the last whole one', () => {
  const saver = run(order(run(new MatchSaver(newMatch(), { home }), 230)), 20);
  const { game } = order(saver).match;
  const whole = hashOf(game);
  game.traffic.resolve = () => {
    game.player(1).ore = 123_456;
    throw new Error('half way');
  };
  expect(() => saver.tick()).toThrow('half way');
  saver.putAway();
  const saved = readMatch(saver.autosave.path);
  expect([hashOf(matchAt(saved, lastOf(saved)).game), new Playback(saved).verify()]).toEqual([whole, undefined]);
});

test('every file of a sealed match stays shut, can be written again, and is whole once it opens', () => {
  const first = new MatchSaver(newMatch(['human', 'remote']), { home });
  const until = Date.now() + 60_000;
  first.sealOf = () => ({ key: '0123abcd', until, hostPid: 0 });
  expect([run(first, 299).putAway(), first.saveAs('a')]).toEqual([undefined, undefined]);
  expect([order(run(first, 351)).putAway(), first.saveAs('a')]).toEqual([undefined, undefined]);
  first.keepAsReplay();
  run(new MatchSaver(first.match, { home, recording: {}, previous: first }), 10).putAway();
  for (const folder of ['saves', 'autosaves', 'replays']) expect(() => ticksInFolder(folder)).toThrow('under the fog');
  const now = vi.spyOn(Date, 'now').mockReturnValue(until);
  expect([ticksInFolder('saves'), ticksInFolder('autosaves'), ticksInFolder('replays')]).toEqual([[650], [660], [650]]);
  expect(new Playback(readMatch(pathIn(home, 'saves', 'a'))).verify()).toBeUndefined();
  now.mockRestore();
});

test("one match's autosaves are bounded, and the furthest and every other match's stay", () => {
  for (let count = 0; count < 6; count++) run(new MatchSaver(newMatch(), { home }), 1).putAway();
  run(new MatchSaver(newMatch(), { home }), 10).saveAs('start');
  for (const [index, ticks] of [90, 1, 2, 3, 4, 5, 6].entries()) {
    const saver = run(opened({ path: pathIn(home, 'saves', 'start') }), ticks);
    saver.putAway();
    utimesSync(saver.autosave.path, index + 1, index + 1);
  }
  expect([ticksInFolder('autosaves'), ticksInFolder('saves')]).toEqual([[1, 1, 1, 1, 1, 1, 13, 14, 15, 16, 100], [10]]);
});

test('a ticket that another process has taken up is left to it, and only the newest hundred are kept', () => {
  writeTicket(home, 'ws://a', 'token', true);
  const path = join(home, 'tickets', readdirSync(join(home, 'tickets'))[0]);
  writeFileSync(path, JSON.stringify({ url: 'ws://a', token: 'token', pid: process.ppid }));
  writeTicket(home, 'ws://a', 'token', false);
  dropTicket(home, 'token');
  expect([existsSync(path), spareTickets(home)]).toEqual([true, []]);
  for (let index = 0; index < 120; index++) writeFileSync(join(home, 'tickets', `${index}.json`), '');
  writeTicket(home, 'ws://a', 'newest', false);
  expect(readdirSync(join(home, 'tickets'))).toHaveLength(100);
});

test("a start clears away old drafts and all but twenty reports, and nothing of the player's", () => {
  const reports = Array.from({ length: 25 }, (_, index) => `reports/desync-${10_000_000 + index}.txt`);
  const names = ['dungeon/maps/a.yaml.0123abcd.tmp', 'saves/a.tmp', 'reports/mine.txt', ...reports];
  home = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  const pathOf = (name) => join(home, name);
  for (const [index, name] of names.entries()) utimesSync(pathOf(name), index, index);
  tidyPlayerFolder(home);
  expect(names.filter((name) => !existsSync(pathOf(name)))).toEqual([names[0], ...reports.slice(0, 5)]);
});

test('wide characters are kept in the names of saves', () => {
  const saver = new MatchSaver(newMatch(), { home });
  for (const name of ['決戦、その２', '승리 🎉', '𠮷'.repeat(30), '戦'.repeat(60)]) {
    expect([whyNotASaveName(name), saver.saveAs(name)]).toEqual([undefined, undefined]);
    expect(matchesIn(home, 'saves').map((stored) => stored.name)).toContain(name);
  }
  for (const name of ['../戦', '戦\x1b', '戦\u202e', '戦'.repeat(61)]) expect(whyNotASaveName(name)).toBeDefined();
  expect(shortMatchName(newMatchName(`a${'𠮷'.repeat(30)}`)).slice(12)).toBe(`a${'𠮷'.repeat(23)}`);
});

test('the parts of a match from before its rejoins are bounded, and the longest and the finished one stay', () => {
  let saver = new MatchSaver(newMatch(['human', 'remote']), { home });
  writeMatch(newPathIn(home, 'replays', saver.recording), { ...run(saver, 1).recording, isFinished: true });
  utimesSync(matchesIn(home, 'replays')[0].path, 1, 1);
  saver.sealOf = () => ({ key: '0123abcd', until: Date.now() + 60_000, hostPid: 0 });
  for (let part = 0; part < 13; part++) {
    run(saver, part === 0 ? 29 : 2).keepAsReplay();
    saver = new MatchSaver(saver.match, { home, recording: {}, previous: saver });
  }
  const lengths = matchesIn(home, 'replays').map(({ path }) => readMatch(path, { isUnseen: true }).digests.length);
  expect(lengths.sort((a, b) => a - b)).toEqual([1, ...Array(9).fill(2), 30]);
});

function asFormat4(bytes) {
  const [first, ...packed] = fromCbor(bytes.subarray(bytes.indexOf('\n') + 1));
  const { keyframes, ...rest } = unpack(first);
  const body = Buffer.concat(listInPieces([pack({ ...rest, moments: keyframes }, 'fast'), ...packed]));
  return Buffer.concat([Buffer.from(`cogfront 4 ${body.length} ${crc32(body)}\n`), body]);
}

test('autosaves of format 4 are bounded when their match is opened, and another run of its seed stays', () => {
  const store = (index, firstOrderAt, ticks) => {
    const { recording } = run(order(run(new MatchSaver(newMatch(), { home }), firstOrderAt)), ticks);
    const path = pathIn(home, 'autosaves', `2026-01-01 10.00 Scrapyard 00000${index}`);
    writeMatch(path, { ...recording, id: undefined });
    writeFileSync(path, asFormat4(readFileSync(path)));
    utimesSync(path, index + 1, index + 1);
  };
  store(0, 1, 1);
  for (const [index, ticks] of [1, 50, 2, 3, 4, 5, 6, 7].entries()) store(index + 1, 10, ticks);
  opened(matchesIn(home, 'autosaves').at(-2));
  expect(ticksInFolder('autosaves')).toEqual([2, 11, 14, 15, 16, 17, 60]);
});
