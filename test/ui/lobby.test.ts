import { expect, test } from 'vitest';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Lobby } from '../../src/net/server/Lobby';
import { thumbnailOf } from '../../src/net/server/thumbnailOf';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { readMatch } from '../../src/storage/matches/matchFile';
import { matchesIn } from '../../src/storage/matches/matchFolders';
import { Playback } from '../../src/storage/matches/Playback';
import { Workspace } from '../../src/storage/Workspace';
import { OnlineFlow } from '../../src/ui/online/OnlineFlow';
import { Desk } from '../support/Desk';
import { NO_HOME } from '../support/files';
import { next } from '../support/network';

const workspace = new Workspace(skirmish, NO_HOME, []);

async function inARoom() {
  const desk = new Desk();
  const lobby = new Lobby(undefined);
  const port = await lobby.listen({ bind: '127.0.0.1', port: 0 });
  const flow = new OnlineFlow(desk.app, workspace, `127.0.0.1:${port}`, { name: 'Rivet' });
  const setup = { map: workspace.mods.map('crossing'), seats: ['remote', 'idle'], seed: 1 };
  desk.app.push(flow);
  await next(flow.client, 'games');
  flow.client.send({
    type: 'create',
    name: '',
    content: contentOf(workspace.mods.library.rules(), setup),
    isOpen: true,
  });
  await next(flow.client, 'room');
  return { desk, lobby, client: flow.client };
}

test('a room shows its map, shrunk, with each start on it', async () => {
  const { desk, lobby } = await inARoom();
  // With no colours the terrain is drawn as text.
  desk.draw.setLook({ colours: 'none', ascii: false, mouse: true });
  expect(desk.text).toMatch(/Chat.*\$\$ 1 \..*\. 2 \./s);
  await lobby.close('The test is over');
  const map = { rows: Array(96).fill(`${'.'.repeat(94)}##`), starts: [{ player: 1, at: [9, 20] }] };
  expect(thumbnailOf(map)).toEqual({
    rows: Array(48).fill(`${'.'.repeat(47)}#`),
    starts: [{ player: 1, at: [4, 10] }],
  });
  const rows = map.rows.with(0, `*${'.'.repeat(95)}`).with(3, `...*${'.'.repeat(92)}`);
  expect(
    thumbnailOf({ ...map, rows })
      .rows.slice(0, 2)
      .map((row) => row.slice(0, 3)),
  ).toEqual(['*..', '.*.']);
});

test('a player who takes a new snapshot keeps a replay of what came before', async () => {
  const { desk, lobby, client } = await inARoom();
  await Promise.all([next(client, 'start'), desk.press('ENTER')]);
  await next(client, 'step');
  client.send({ type: 'resync' });
  await next(client, 'start');
  await Promise.all([next(client, 'lost'), lobby.close('The test is over')]);
  const replays = matchesIn(desk.home, 'replays').map(({ path }) => readMatch(path));
  expect(replays.map((replay) => [replay.digests.length > 0, new Playback(replay).verify()])).toEqual([
    [true, undefined],
  ]);
  desk.app.pop();
  desk.app.pop();
});

test.each([
  ['during a match', () => {}, 'The match has stopped'],
  ['while its result is up', (screen) => screen.showResult(), 'You are not connected'],
])('a lobby that shuts down %s leads back to the main menu, and not to its list', async (_, finish, title) => {
  const { desk, lobby, client } = await inARoom();
  await Promise.all([next(client, 'start'), desk.press('ENTER')]);
  await Promise.all([next(client, 'lost'), lobby.close('The server has shut down')]);
  finish(desk.screen);
  if (!desk.screen.intervalMs) await desk.press('ESCAPE');
  desk.screen.advance();
  expect(desk.text).toMatch(new RegExp(`${title}.*The server has shut down`, 's'));
  await desk.press('ENTER');
  expect(desk.app.screens).toHaveLength(1);
});

test('the list of games is searched by typing, keeps its highlight when it is sent again, and Tab watches', async () => {
  const { desk, lobby, client } = await inARoom();
  const other = new Desk();
  const flow = new OnlineFlow(other.app, workspace, client.url, { name: 'Cog' });
  other.app.push(flow);
  await next(flow.client, 'games');
  await other.press('DOWN');
  flow.client.send({ type: 'list' });
  await next(flow.client, 'games');
  expect(other.text).toMatch(/▸ \d+\. Crossing/);
  await other.press('c r o s s');
  expect([other.text.includes('Crossing'), other.text.includes('Make a game')]).toEqual([true, false]);
  await Promise.all([next(flow.client, 'room'), other.press('TAB')]);
  expect([flow.client.membership.seat, desk.screen.client]).toEqual([0, client]);
  await lobby.close('The test is over');
});

test("a fault in showing a host's match stops the match, and not the game", async () => {
  const { desk, lobby, client } = await inARoom();
  await Promise.all([next(client, 'start'), desk.press('ENTER')]);
  desk.screen.view.draw = () => {
    throw new Error('no such design');
  };
  desk.frame;
  expect(desk.text).toContain("The host's match cannot be shown: no such design");
  await lobby.close('The test is over');
});
