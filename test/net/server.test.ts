import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Match } from '../../src/modes/Match';
import { Client } from '../../src/net/client/Client';
import { JitterBuffer } from '../../src/net/client/JitterBuffer';
import { VERSION } from '../../src/net/protocol';
import { hostGame } from '../../src/net/server/hostGame';
import { InputDelay } from '../../src/net/server/InputDelay';
import { Lobby } from '../../src/net/server/Lobby';
import { Random } from '../../src/sim/Random';
import { hashOf } from '../../src/sim/Snapshot';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { pack } from '../../src/storage/matches/packing';
import { folderWith } from '../support/files';
import { next } from '../support/network';
import { shipped } from '../support/shipped';

const rules = shipped.library.rules();
const contentFor = (seats, map = 'scrapyard') =>
  structuredClone(contentOf(rules, { map: shipped.map(map), seats, seed: 1 }));

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close('The test is over'))));

let home;

function clientOf(address, options) {
  const client = new Client(home, address, { name: '', ...options });
  opened.push(client);
  return client;
}

async function hosted(seats = ['remote', 'remote']) {
  home = folderWith();
  const hosting = {
    content: contentFor(seats),
    bind: '127.0.0.1',
    port: 0,
    asksIfReady: false,
    isLive: true,
    pace: { speed: 5 },
  };
  const { server, room, port, code } = await hostGame(hosting);
  opened.push(server);
  const address = `127.0.0.1:${port}`;
  return { room, code, address, enter: (options) => clientOf(address, { code, ...options }) };
}

async function running() {
  const game = await hosted();
  const ann = game.enter({ name: 'Ann', seat: 1 });
  const bob = game.enter({ name: 'Bob', seat: 2 });
  await Promise.all([next(ann, 'step'), next(bob, 'step')]);
  return { ...game, ann, bob, host: game.room.lockstep.match.game };
}

const gameOf = (client) => client.lockstep.match.game;
const ticksPass = (client, ticks) => {
  const until = gameOf(client).ticks + ticks;
  return next(client, 'step', () => gameOf(client).ticks >= until);
};

/** Sends whatever it is given, and returns how the server ended it. */
async function rogue(address, messages, { greets = true } = {}) {
  const socket = new WebSocket(`ws://${address}`).on('error', () => {});
  await once(socket, 'open');
  for (const message of greets ? [{ type: 'hello', version: VERSION }, ...messages] : messages)
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const [code, reason] = await once(socket, 'close');
  return `${code} ${reason}`;
}

describe('a hosted game', () => {
  test('it has a random code, which a stranger needs and may type in any case', async () => {
    const [{ code, enter }, other] = [await hosted(), await hosted()];
    expect(code).toMatch(/^\w{8}$/);
    expect(code).not.toBe(other.code);
    const stranger = enter({ code: 'guess' });
    expect(await next(stranger, 'refused')).toMatchObject({ reason: 'That is not the join code', needsCode: true });
    expect(stranger.membership).toBeUndefined();
    stranger.join({ code: ` ${code.toUpperCase()}` });
    await next(stranger, 'room');
    expect(stranger.membership.seat).toBe(1);
  });

  test("an order is carried out everywhere on one tick, and only for its sender's units", async () => {
    const { ann, bob, host } = await running();
    const heard = [gameOf(ann), gameOf(bob), host].map(
      (game) => new Promise((resolve) => game.events.on('command', ({ tick }) => resolve(tick))),
    );
    const refused = new Promise((resolve) => host.events.on('refused', resolve));
    const [hq] = gameOf(ann).units.ownedBy(1);
    gameOf(bob).events.send({ type: 'demolish', units: [hq.id], player: 1 });
    expect(await refused).toMatchObject({ command: { player: 2 }, reason: 'Those are not your units' });
    gameOf(ann).events.send({ type: 'produce', units: [hq.id], design: 'worker', player: 1 });
    expect(new Set(await Promise.all(heard)).size).toBe(1);
    await ticksPass(ann, 45);
    expect([ann.desyncs, bob.desyncs, hq.alive]).toEqual([0, 0, true]);
  });

  test('a held seat opens only to its token, and a latecomer watches and gives no orders', async () => {
    const { ann, bob, enter, room } = await running();
    const { token } = bob;
    bob.close();
    await next(ann, 'chat', ({ text }) => text === 'Bob has left; their seat is held');
    home = folderWith();
    expect((await next(enter({ name: 'Bob', seat: 2, token: 'forged' }), 'refused')).reason).toBe('Seat 2 is not free');

    const late = enter({ name: 'Bob' });
    expect((await next(late, 'start')).seat).toBe(0);
    gameOf(late).events.send({ type: 'surrender', player: 2 });
    expect((await next(late, 'refused')).reason).toBe('A watcher gives no orders');
    expect(room.seating.members.map(({ name }) => name).sort()).toEqual(['Ann', 'Bob', 'Bob 2']);

    const back = enter({ code: '', token });
    const { seat, match } = await next(back, 'start');
    expect([seat, match.game.ticks > 0, match.nameOf(1)]).toEqual([2, true, 'Ann']);
    await ticksPass(back, 45);
    expect([back.desyncs, late.desyncs]).toEqual([0, 0]);
  });

  test('a copy that goes wrong is put right, with a report that names the first difference', async () => {
    const { ann, bob, room } = await running();
    gameOf(bob).units.ownedBy(1)[0].hp = 1499;
    const { text } = await next(bob, 'chat', (line) => line.text.startsWith('Out of step'));
    expect(text).toContain('units.1 (hq).hp: 1499 here, 1500 at the host');
    const reports = join(home, 'reports');
    expect(readFileSync(join(reports, readdirSync(reports)[0]), 'utf8')).toMatch(
      /first difference first:\nunits\.1 \(hq\)\.hp/,
    );

    ann.send({ type: 'pause', isPaused: true });
    await next(bob, 'room', () => bob.membership.room.isPaused);
    await new Promise((resolve) => bob.lockstep.afterSteps(resolve));
    expect([hashOf(gameOf(bob)), bob.desyncs, ann.desyncs]).toEqual([hashOf(room.lockstep.match.game), 1, 0]);
  });

  test("a player's own designs join on starting, unless their modules are not the match's", async () => {
    const { enter, room } = await hosted(['remote', 'idle']);
    const { definition } = rules.catalogue.find('raider');
    const cheat = structuredClone(definition);
    cheat.parts[1].module.figures.damage = 999;
    const designsFor = () => [definition, { ...definition, id: 'mine', hp: 99 }, { ...cheat, id: 'cheat' }];
    const ann = enter({ designsFor });
    await next(ann, 'start');
    const { game } = room.lockstep.match;
    const { reason } = await new Promise((resolve) => game.events.on('refused', resolve));
    expect(reason).toBe('The module "machine-gun" was not like that when this match began');
    expect(game.catalogue.joined.map(({ owner, design }) => [owner, design.id, design.hp])).toEqual([[1, 'mine', 99]]);
  });

  test('malformed and flooding clients are dropped, each with its reason, and the others play on', async () => {
    const { ann, bob, address, code } = await running();
    const watch = { type: 'join', name: 'x', code, seat: 0 };
    const endings = await Promise.all([
      rogue(address, ['{']),
      rogue(address, ['null']),
      rogue(address, ['['.repeat(200_000)]),
      rogue(address, [watch], { greets: false }),
      rogue(address, [{ type: 'hello', version: '9.9.9/1' }], { greets: false }),
      rogue(address, [{ type: 'constructor' }]),
      rogue(address, [{ ...watch, name: '\x1b[2J' }]),
      rogue(address, [watch, { type: 'chat', text: 'x'.repeat(201) }]),
      rogue(address, ['x'.repeat(3 * 2 ** 20)]),
      rogue(address, [watch, ...Array(5000).fill({ type: 'ack', seen: 1 })]),
      rogue(address, [watch, ...Array(200).fill({ type: 'resync' })]),
    ]);
    expect(endings).toEqual([
      '4000 Bad input: a message is not JSON',
      '4000 Bad input: message: it must be an object with a "type"',
      '4000 Bad input: a message is not JSON',
      '4000 Bad input: the first message must be "hello"',
      `4000 The versions differ: the host has Cogfront ${VERSION}, and you have 9.9.9/1`,
      expect.stringContaining('there is no type "constructor"'),
      expect.stringContaining('"name" must be plain text'),
      expect.stringContaining('"text" must be plain text of at most 200'),
      '1009 ',
      '4000 You sent too much, too fast',
      '4000 You sent too much, too fast',
    ]);
    await Promise.all([ticksPass(ann, 25), ticksPass(bob, 25)]);
    expect([ann.desyncs, bob.desyncs]).toEqual([0, 0]);
  });

  test('a seated player who sends a broken command is dropped alone', async () => {
    const { ann, bob } = await running();
    bob.send({ type: 'order', seen: 0, intention: { type: 'move', units: [7], att: [1, 1] } });
    expect(await next(bob, 'lost')).toContain('the field "at" is missing');
    await ticksPass(ann, 25);
    expect(ann.membership.room.seats.map(({ isHeld }) => isHeld)).toEqual([false, true]);
  });

  test('a web page cannot connect, and idle connections make way for a player', async () => {
    const { address, enter } = await hosted();
    const [error] = await once(new WebSocket(`ws://${address}`, { origin: 'http://localhost' }), 'error');
    expect(error.message).toContain('401');
    const first = rogue(address, []);
    const idle = [];
    for (let count = 0; count < 128; count++) {
      idle.push(new WebSocket(`ws://${address}`));
      await once(idle.at(-1), 'open');
    }
    expect(await first).toBe('4000 The server has too many connections');
    await next(enter(), 'room');
  });
});

describe('a lobby', () => {
  async function lobby() {
    home = folderWith();
    const server = new Lobby(undefined);
    opened.push(server);
    const address = `127.0.0.1:${await server.listen({ port: 0, bind: '127.0.0.1' })}`;
    const visitor = async (name) => {
      const client = clientOf(address, { name });
      return Object.assign(client, { games: await next(client, 'games') });
    };
    const ask = async (client, message, answer = 'room') => {
      client.send(message);
      return next(client, answer);
    };
    return { server, visitor, ask };
  }

  test('players list, create, join, choose, chat, get ready, watch and leave', async () => {
    const { visitor, ask, server } = await lobby();
    const ann = await visitor('Ann');
    expect(ann.games).toEqual([]);
    await ask(ann, { type: 'create', name: 'Ann', content: contentFor(['remote', 'remote']), isOpen: false });
    const bob = await visitor('Bob');
    expect(bob.games).toMatchObject([
      { game: 1, map: 'Scrapyard', needsCode: true, seats: [{ name: 'Ann' }, { name: '' }] },
    ]);
    expect(JSON.stringify(bob.games)).not.toContain(ann.membership.code);
    bob.join({ game: 1, code: ann.membership.code });
    await next(bob, 'room');

    const { setup } = contentFor(['remote', 'easy', 'remote', 'closed'], 'four-rivers');
    expect((await ask(bob, { type: 'arrange', setup }, 'refused')).reason).toBe(
      'Only whoever made the game can change it',
    );
    ann.send({ type: 'arrange', setup });
    await next(bob, 'room', () => bob.membership.seat === 3);
    expect((await ask(bob, { type: 'watching', isLive: true }, 'refused')).reason).toMatch(/^Only whoever made/);
    expect(bob.membership.room.isLive).toBe(false);
    ann.send({ type: 'watching', isLive: true });
    await next(bob, 'room', () => bob.membership.room.isLive);
    await ask(bob, { type: 'team', team: 1 });
    bob.send({ type: 'chat', text: 'hello %s ^r' });
    expect(await next(ann, 'chat', ({ name }) => name !== '')).toMatchObject({ name: 'Bob', text: 'hello %s ^r' });

    await ask(bob, { type: 'ready', isReady: true });
    expect(server.rooms.get(1).lockstep).toBeUndefined();
    const { match } = await ask(ann, { type: 'ready', isReady: true }, 'start');
    expect(match.game.players.map(({ number, team }) => [number, team, match.nameOf(number)])).toEqual([
      [1, 0, 'Ann'],
      [2, 1, 'easy'],
      [3, 0, 'Bob'],
    ]);

    const cat = await visitor('Cat');
    cat.join({ game: 1, code: ann.membership.code, seat: 0 });
    expect((await next(cat, 'start')).match.humans).toEqual([]);
    ann.leaveGame();
    expect((await next(ann, 'games'))[0]).toMatchObject({
      isRunning: true,
      watchers: 1,
      seats: [{ isHeld: true }, {}, {}, {}],
    });
    ann.join({ game: 1, code: '' });
    expect((await next(ann, 'start')).seat).toBe(1);
  });

  test('what is sent is checked like any file, and a game that nobody is in goes', async () => {
    const { visitor, ask } = await lobby();
    let ann = await visitor('Ann');
    const refusalOf = async (spoil, map) => {
      const content = contentFor(['remote', 'remote'], map);
      spoil(content);
      return (await ask(ann, { type: 'create', name: '', content, isOpen: true }, 'refused')).reason;
    };
    const gun = (content) => content.modules.find(({ kind }) => kind === 'gun');
    expect(await refusalOf((content) => Object.assign(gun(content).figures, { range: 1e9 }))).toContain(
      '"range" must be from 0 to 128',
    );
    expect(await refusalOf((content) => Object.assign(content.units[0], { shape: ['\u3000 '] }))).toContain(
      'cannot be shown',
    );
    expect(await refusalOf((content) => content.units[0].parts.push(...content.units[0].parts))).toMatch(/Airlift: /);
    expect(await refusalOf((content) => content.setup.map.rows.push('?'))).toContain('its rows are uneven');
    expect(await refusalOf((content) => content.setup.seats.fill('cmd:rm'))).toContain('cannot be "cmd:rm"');
    expect(await refusalOf(() => {}, 'armageddon')).toContain('host this one yourself');
    ann = await visitor('Ann');
    const thinking = (lines, opening) => (content) => {
      const { module } = content.units.flatMap(({ parts }) => parts).find((part) => part.module.kind === 'circuit');
      const part = {
        module: { ...module, figures: { logic: Array(lines).fill(`m = m${' + m'.repeat(200)}`) } },
        wires: {},
      };
      content.units.push({ ...content.units[0], id: 'brain', opening, parts: [{ ...part, inline: true }] });
    };
    expect(await refusalOf(thinking(200, 0))).toContain('100000 characters of logic in all');
    const inBlockOfMission = (content) => {
      thinking(200, 0)(content);
      const brain = content.units.pop();
      const { figures } = brain.parts[0].module;
      figures.logic = [{ 'while m': figures.logic }];
      content.setup.map.designs = [brain];
    };
    expect(await refusalOf(inBlockOfMission)).toContain('100000 characters of logic in all');
    expect(
      await refusalOf((content) => {
        thinking(5, 0)(content);
        content.setup.map.units.push({ unit: 'brain', player: 1, at: Array(300).fill([5, 5]) });
      }),
    ).toContain('1000000 characters of logic between them');

    await ask(ann, { type: 'create', name: '', content: contentFor(['remote', 'remote']), isOpen: true });
    expect(await ask(ann, { type: 'leave' }, 'games')).toEqual([]);
  });
});

describe('a host that is not to be trusted', () => {
  const start = (spoil = () => {}) => {
    const content = contentFor(['remote', 'remote']);
    const sent = {
      content,
      state: new Match(rules, content.setup).state,
      samples: { army: [], income: [], gathered: [] },
    };
    spoil(sent);
    return { type: 'start', packed: Buffer.from(pack(sent, 'fast')).toString('base64'), seat: 1, token: 't' };
  };

  test.each([
    [['nonsense'], 'not JSON'],
    [[{ type: 'chat', name: '', text: '\x1b]0;title\x07' }], 'must be plain text'],
    [[{ ...start(), token: '../../x' }], '"token"'],
    [[{ ...start(), packed: 'AAAA' }], 'match'],
    [[start(({ state }) => Object.assign(state.snapshot, { width: 1e9 }))], '"width" must be from 0 to 1024'],
    [[start(), { type: 'step', commands: [{ type: 'move', player: 1 }] }], '"units" is missing'],
  ])('is left with a reason: %#', async (messages, reason) => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    server.on('connection', (socket) => {
      for (const message of messages) socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    });
    expect(await next(clientOf(`127.0.0.1:${server.address().port}`), 'lost')).toContain(reason);
    server.close();
  });
});

test('input delay follows the round trip, shrugs off a hiccup, and keeps orders in order', () => {
  const delay = new InputDelay();
  const after = (...lags) => lags.map((lag) => [delay.measure(lag), delay.ticks][1]);
  expect(after(3, 3, 4, 3, 19, 3, 4, 3)).toEqual([3, 3, 3, 3, 3, 3, 3, 3]);
  expect(delay.dueTick(100, 103)).toBe(103);
  expect(after(0, 0, 0, 0).at(-1)).toBe(0);
  expect(delay.dueTick(101, 103)).toBe(103);
});

test('steps that arrive unevenly are played evenly', () => {
  const [buffer, random] = [new JitterBuffer(50), Random.seeded(1)];
  const played = Array.from({ length: 200 }, (_, step) => {
    const arrival = 50 * step + 75 + random.below(40);
    return Math.max(arrival, buffer.dueAt(arrival));
  });
  const gaps = played.slice(41).map((time, index) => time - played[index + 40]);
  expect(Math.max(...gaps.map((gap) => Math.abs(gap - 50)))).toBeLessThan(12);
  expect(played[199] - 50 * 199).toBeLessThanOrEqual(75 + 40);
});
