import { once } from 'node:events';
import { afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { VERSION } from '../../src/net/protocol';
import { Lobby } from '../../src/net/server/Lobby';
import { InputError } from '../../src/sim/support/InputError';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { Workspace } from '../../src/storage/Workspace';
import { OnlineFlow } from '../../src/ui/online/OnlineFlow';
import { Desk } from '../support/Desk';
import { NO_HOME } from '../support/files';
import { next } from '../support/network';

let lobby;
afterEach(() => lobby.close('The test is over'));

async function addressOfLobby(hill = undefined) {
  lobby = new Lobby(undefined, hill);
  return `127.0.0.1:${await lobby.listen({ bind: '127.0.0.1', port: 0 })}`;
}

test("the hill is given the address that a proxy on the lobby's machine forwards", async () => {
  const challenge = async (_, address) => {
    throw new InputError(`from ${address}`);
  };
  const address = await addressOfLobby({ hill: { file: { path: '/home/hill.json' } }, challenge, close() {} });
  const socket = new WebSocket(`ws://${address}`, { headers: { 'X-Forwarded-For': '203.0.113.7' } });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', version: VERSION }));
  socket.send(JSON.stringify({ type: 'challenge', name: '', token: 'a'.repeat(16), code: '' }));
  expect(JSON.parse((await once(socket, 'message'))[0]).reason).toBe('from 203.0.113.7');
});

const fail = () => {
  throw new TypeError('odd');
};

test.each([
  ['shown', (desk) => Object.assign(desk.screen.view, { draw: fail }), /cannot be shown: odd/],
  ['followed', (_, client) => client.events.on('step', fail), /cannot be run: odd/],
])("a host's match that cannot be %s ends in a notice, and not in a crash", async (_, spoil, notice) => {
  const workspace = new Workspace(skirmish, NO_HOME, []);
  const desk = new Desk();
  const flow = new OnlineFlow(desk.app, workspace, await addressOfLobby(), { name: 'Rivet' });
  const { client } = flow;
  const setup = { map: workspace.mods.map('scrapyard'), seats: ['remote', 'idle'], seed: 1 };
  desk.app.push(flow);
  await next(client, 'games');
  client.send({ type: 'create', name: '', content: contentOf(workspace.mods.library.rules(), setup), isOpen: true });
  await next(client, 'room');
  await Promise.all([next(client, 'start'), desk.press('ENTER')]);
  spoil(desk, client);
  await expect
    .poll(
      () => {
        desk.screen.advance?.();
        return desk.text;
      },
      { timeout: 20_000 },
    )
    .toMatch(notice);
  flow.end();
});
