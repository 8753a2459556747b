import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { seatBot } from '../../src/bots/BotSeat';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { MODULE_KINDS } from '../../src/modules/moduleKinds';
import { Hill } from '../../src/net/hill/Hill';
import { HillFile } from '../../src/net/hill/HillFile';
import { readToClient, readToServer } from '../../src/net/protocol';
import { Lobby } from '../../src/net/server/Lobby';
import { LobbyHill } from '../../src/net/server/LobbyHill';
import { Scoreboard } from '../../src/net/server/Scoreboard';
import { Random } from '../../src/sim/Random';
import { faultOf, InputError } from '../../src/sim/support/InputError';
import { HighScores } from '../../src/storage/HighScores';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { Workspace } from '../../src/storage/Workspace';
import { contextOf } from '../../src/ui/match/MatchScreen';
import { OnlineFlow } from '../../src/ui/online/OnlineFlow';
import { HillScreen } from '../../src/ui/packs/HillScreen';
import { bomberRules } from '../support/bomberField';
import { Desk } from '../support/Desk';
import { folderWith, NO_HOME } from '../support/files';
import { SEEDS } from '../support/seeds';
import { shipped } from '../support/shipped';
import { pick, spoilt } from '../support/spoil';
import { stayOffline } from './monkey';

stayOffline();

const rules = shipped.library.rules();
const workspace = new Workspace(skirmish, NO_HOME, []);
const setup = { map: shipped.map('scrapyard'), seats: ['remote', 'remote'], seed: 1 };
const content = contentOf(rules, setup);
const pack = shipped.pack('rush');

/** Stands in for a hill's threads: a code is its pack's id. */
const hillMatches = {
  threads: 1,
  close() {},
  setupOf: () => setup,
  contentOf: () => content,
  compile: async (id) => ({ ...pack, id: id.replace(/\W/g, '') || 'x' }),
  play: async () => ({ winner: 1, ticks: 1 }),
};

const TO_SERVER = [
  { type: 'list' },
  { type: 'scores' },
  {
    type: 'claim',
    name: 'Ann',
    score: 0,
    seed: 1,
    heroes: 1,
    ticks: 5,
    commands: [{ tick: 0, player: 1, intention: { type: 'surrender' } }],
  },
  { type: 'challenge', name: 'Ann', token: 'a'.repeat(16), code: 'a' },
  { type: 'challenge', name: 'Bob', token: 'b'.repeat(16), code: 'b' },
  { type: 'hill' },
  { type: 'fetchPack', id: 'a' },
  { type: 'hillMatch', first: 'a', second: 'b' },
  { type: 'create', name: 'Ann', content, isOpen: true, isLive: false },
  { type: 'arrange', setup: { ...setup, seats: ['remote', 'pack'], packs: [null, pack] } },
  { type: 'watching', isLive: true },
  { type: 'team', team: 1 },
  { type: 'sit', seat: 1 },
  { type: 'chat', text: 'hi' },
  { type: 'ready', isReady: true },
  { type: 'order', seen: 0, intention: { type: 'stop', units: [2] } },
  { type: 'pause', isPaused: true },
  { type: 'ack', seen: 0 },
  { type: 'receiving' },
  { type: 'resync' },
  { type: 'leave' },
  { type: 'join', name: 'Bob', game: 1, code: '', tokens: [], seat: 1, isBot: true, pack },
];

/** Sends each message in turn, as `change` makes it, and returns all that the lobby answered. */
async function visit(lobby, change) {
  const heard = [];
  const peer = {
    name: '',
    address: '127.0.0.1',
    chat: { tryRemoveTokens: () => true },
    send: (sent) => heard.push(readToClient(typeof sent === 'string' ? sent : JSON.stringify(sent))),
    refuse: (reason) => heard.push({ type: 'refused', reason }),
    dismiss() {},
  };
  for (const message of TO_SERVER) {
    faultOf(() => lobby.onMessage(peer, readToServer(JSON.stringify(change(message)))));
    const isChallenging = () => lobby.hill.queue.length > 0;
    do await turn();
    while (isChallenging());
  }
  lobby.onClose(peer);
  return heard;
}

function newLobby() {
  const home = folderWith();
  const hill = new LobbyHill(new Hill(new HillFile(join(home, 'hill.json')), hillMatches));
  return new Lobby(new Scoreboard(bomberRules, new HighScores(join(home, 'scores.json'))), hill);
}

/** A value that fits the schema of an order's field. */
function valueFor(schema, random) {
  if (schema.enum) return pick(random, schema.enum);
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems ?? 2 }, () => valueFor([schema.items].flat()[0], random));
  const designs = ['worker', 'factory', 'turret', 'dart', 'q'];
  return schema.type === 'string'
    ? pick(random, designs)
    : schema.type === 'boolean'
      ? random.below(2) === 0
      : 1 + random.below(20);
}

describe.each(SEEDS)('spoilt messages of seed %i', (seed) => {
  const random = Random.seeded(seed);
  const sometimesSpoilt = (value) => (random.below(4) === 0 ? spoilt(value, random) : value);

  test('of every type never break a lobby, or make it send what a client refuses', async () => {
    const complaints = vi.spyOn(console, 'error');
    for (let visits = 0; visits < 12; visits++) {
      const lobby = newLobby();
      const heard = await visit(lobby, sometimesSpoilt);
      expect(heard.filter(({ reason = '' }) => /Cannot read prop|is not a function|not iterable/.test(reason))).toEqual(
        [],
      );
      await lobby.close('');
    }
    expect(complaints.mock.calls).toEqual([]);
  });

  test("from a lobby never break a player's screen", async () => {
    const lobby = newLobby();
    const answers = await visit(lobby, (message) => message);
    await lobby.close('');
    const usual = [
      ...answers,
      { type: 'wait', ms: 9000 },
      { type: 'delay', ticks: 2 },
      { type: 'step', hash: '0' },
      { type: 'end' },
    ];
    expect(usual.map(({ type }) => type)).toEqual(
      expect.arrayContaining('games scores challenging challenged hill pack hillMatch room chat start'.split(' ')),
    );
    const desk = new Desk();
    const [menu] = desk.app.screens;
    const odd = (message) => readToClient(JSON.stringify(sometimesSpoilt(message)));
    for (let visits = 0; visits < 10; visits++) {
      const flow = new OnlineFlow(desk.app, workspace, '127.0.0.1:1', { name: 'Ann' });
      desk.app.push(flow);
      for (const message of usual) if (!faultOf(() => flow.client.hear(odd(message)))) desk.frame;
      desk.app.closeAbove(menu);
    }
    const answer = async (type) => {
      const message = readToClient(
        JSON.stringify(
          spoilt(
            answers.findLast((other) => other.type === type),
            random,
          ),
        ),
      );
      if (message.type !== type) throw new InputError('It is not a lobby');
      return message;
    };
    const source = {
      challenge: async () => (await answer('challenged')).placing,
      codeOf: async () => (await answer('pack')).code,
      matchOf: async () => (await answer('hillMatch')).content,
      close() {},
    };
    for (let visits = 0; visits < 100; visits++) {
      desk.app.push(new HillScreen(contextOf(desk.app, workspace), 'Hill', source, 'a'));
      desk.screen.advance();
      await turn();
      await desk.press(pick(random, ['DOWN f', 'ENTER ENTER', 'UP ENTER']));
      expect(desk.frame.codes.indexOf(0)).toBe(-1);
      desk.app.closeAbove(menu);
    }
  });

  test('from a bot, of every type of order, are obeyed or refused, or it forfeits with a reason', () => {
    const kinds = MODULE_KINDS.flatMap(({ orders = [] }) => orders);
    const unit = {
      glyph: 'd',
      hp: 40,
      modules: ['wheels', { use: 'retreat', below: 3 }, { 'while enemy': ['goal = enemy'] }],
    };
    const commandOf = ({ type, fields }, units) => ({
      type,
      units: units.map(({ id }) => id),
      queue: random.below(2) === 0,
      ...Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, valueFor(schema, random)])),
    });
    const reasons = [];
    for (let matches = 0; matches < 40; matches++) {
      const match = new Match(rules, { ...setup, seats: ['bot', 'idle'] });
      match.game.events.on('forfeit', ({ reason }) => reasons.push(reason));
      seatBot(match, 1, {
        think: ({ units }) => [
          ...Array.from({ length: 3 }, () => commandOf(pick(random, kinds), units)),
          { type: 'define', id: 'dart', unit: spoilt(unit, random) },
          sometimesSpoilt(
            pick(random, [
              { type: 'findSite', design: 'factory', near: [9, 9], gap: 1 },
              commandOf(pick(random, kinds), units),
            ]),
          ),
        ],
      });
      while (match.game.ticks < 50 && !match.game.outcome) match.tick();
    }
    expect([reasons.length > 0, reasons.length < 40]).toEqual([true, true]);
    expect(reasons.filter((reason) => !/command/.test(reason))).toEqual([]);
  });
});
