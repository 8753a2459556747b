import { afterEach, expect, test, vi } from 'vitest';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { readMatch } from '../../src/storage/matches/matchFile';
import { MATCH_FOLDERS, matchesIn } from '../../src/storage/matches/matchFolders';
import { checkSeal, sealIn, sealLine } from '../../src/storage/matches/seal';
import { Workspace } from '../../src/storage/Workspace';
import { hostAgain } from '../../src/ui/online/multiplayer';
import { OnlineFlow } from '../../src/ui/online/OnlineFlow';
import { Desk } from '../support/Desk';
import { NO_HOME } from '../support/files';
import { gameOf, own, reaches, stillGame } from '../support/hosted';
import { next } from '../support/network';

const workspace = new Workspace(skirmish, NO_HOME, []);
const SEALED = 'sealed';
afterEach(() => vi.useRealTimers());

function flow({ address, code }, desk, options) {
  const screen = new OnlineFlow(desk.app, workspace, address, { name: '', code, ...options });
  desk.app.push(screen);
  return own(screen.client);
}

/** A guest who has played 30 ticks, taken a snapshot, played 20 more, and saved. */
async function played(...setup) {
  const game = await stillGame(...setup);
  const desk = new Desk();
  const client = flow(game, desk);
  await next(client, 'start');
  game.run(30);
  await reaches(client, 30);
  client.send({ type: 'resync' });
  await next(client, 'start');
  game.run(20);
  await reaches(client, 50);
  expect([desk.screen.runner.saver.saveAs('mine'), desk.screen.runner.saver.putAway()]).toEqual([undefined, undefined]);
  return { ...game, desk, client };
}

/** The ticks in each save, autosave and replay. */
const stored = ({ home }) =>
  MATCH_FOLDERS.flatMap((folder) => matchesIn(home, folder)).map(({ path }) => {
    try {
      return readMatch(path).digests.length;
    } catch ({ message }) {
      return /under the fog\. It opens in \d+ s/.test(message) ? SEALED : message;
    }
  });

const wait = (seconds) => vi.setSystemTime(Date.now() + 1000 * seconds);

test('no file of a guest who leaves opens for two minutes, and then each is whole', async () => {
  const { desk } = await played();
  desk.app.pop();
  wait(100);
  expect(stored(desk)).toEqual([SEALED, SEALED, SEALED]);
  wait(20);
  expect(stored(desk)).toEqual([20, 20, 30]);
});

test('the files open as soon as the host goes, also those from before a rejoin', async () => {
  const { desk, ...game } = await played();
  desk.app.pop();
  const back = flow(game, desk);
  await next(back, 'start');
  expect(stored(desk)).toEqual([SEALED, SEALED, SEALED]);
  game.server.close('The host has left');
  await next(back, 'lost');
  expect(stored(desk).sort()).toEqual([0, 20, 20, 30]);
});

test('being dismissed opens nothing, and nor does waiting out a pause', async () => {
  const { desk, client } = await played();
  wait(100);
  client.embargo.renew();
  wait(100);
  expect(stored(desk)).toEqual([SEALED, SEALED, SEALED]);
  client.send({ type: 'nonsense' });
  await next(client, 'lost');
  expect(stored(desk)).toEqual([SEALED, SEALED, SEALED]);
});

test('nothing is sealed in a game that may be watched live', async () => {
  const { desk } = await played(undefined, { isLive: true });
  expect(stored(desk)).toEqual([20, 20, 30]);
  hostAgain(desk.screen, desk.screen.runner.saver.recording, desk.screen);
  expect(desk.screen.menu.current.label).toBe('Only this computer');
  expect(desk.text).toMatch(/Watchers see it.*two minutes late/);
});

test("a seal does not outlast its host's process, or hold under a wrong clock", () => {
  const sealed = (ms, hostPid) => () =>
    checkSeal(sealIn(Buffer.from(`cogfront\n${sealLine({ key: '0123abcd', until: Date.now() + ms, hostPid })}`)));
  expect(sealed(60_000, process.pid)).toThrow('under the fog');
  expect(sealed(60_000, 2 ** 31 - 1)).not.toThrow();
  expect(sealed(3600_000, 0)).not.toThrow();
});

test('a player who is out keeps their fog while others play on, and a watcher sees a countdown', async () => {
  const game = await played(['remote', 'idle', 'idle', 'closed'], { map: 'four-rivers' });
  const { desk, client, room, run } = game;
  room.lockstep.match.game.events.deliver({ type: 'surrender', player: 1 });
  run(2);
  await reaches(client, 52);
  const { data } = desk.screen.view;
  expect([gameOf(client).player(1).out, gameOf(client).units.all.filter((unit) => data.view.sees(unit))]).toEqual([
    true,
    [],
  ]);
  // The score for points is public.
  expect(desk.text.replace(/.*Points open in/, '')).not.toMatch(/P2 [\d+a-z]/);
  const { runner } = desk.screen;
  expect([1, 2].map((player) => runner.samplesOf('army', player, runner.view()).length)).toEqual([1, 0]);
  desk.app.pop();
  await next(flow(game, desk), 'progress');
  expect(desk.text).toMatch(/Watching starts in 01:57.*two minutes late/s);
});
