import { expect, test, vi } from 'vitest';
import { Match } from '../../src/modes/Match';
import { Circuit } from '../../src/modules/kinds/Circuit';
import { DesignMeter } from '../../src/net/server/DesignMeter';
import { DesignQueue } from '../../src/net/server/DesignQueue';
import { hashOf, takeSnapshot } from '../../src/sim/Snapshot';
import { gameOf, reaches, stillGame } from '../support/hosted';
import { next } from '../support/network';
import { shipped } from '../support/shipped';

const rules = shipped.library.rules();
const raider = rules.catalogue.find('raider').definition;
const circuit = rules.catalogue.modules.find(({ kind }) => kind === 'circuit');
const thinker = (id, logic = ['m = m + 1']) => ({
  ...raider,
  id,
  name: id,
  parts: [...raider.parts, { module: { ...circuit, ports: {}, figures: { logic } }, wires: {}, inline: true }],
});
const SEATS = ['remote', 'remote', 'idle', 'closed'];
const newMatch = () => new Match(rules, { map: shipped.map('four-rivers'), seats: SEATS, seed: 1 });

function field(game, id, player) {
  const { x, y } = game.units.ownedBy(player)[0];
  game.spawn(game.catalogue.find(id, player), player, game.map.place(x - 3, y - 3));
}

test("a guest's designs are let in at 16 kB a second, up to 256 kB each and 1 MB in all", () => {
  const [admitted, refused] = [[], []];
  const listener = { admit: (command) => admitted.push(command), refuse: (reason) => refused.push(reason) };
  const queue = new DesignQueue(newMatch().game, 1, listener);
  const ofSize = (bytes) => ({
    ...raider,
    description: 'x'.repeat(bytes - JSON.stringify({ ...raider, description: '' }).length),
  });
  queue.add(ofSize(2 ** 18 + 1));
  for (let count = 0; count < 65; count++) queue.add(ofSize(2 ** 14));
  expect(refused).toEqual([expect.stringContaining('at most 256 kB'), expect.stringContaining('at most 1024 kB')]);
  expect(admitted).toHaveLength(2);
  for (let tick = 0; tick < 90; tick++) queue.afterTick();
  expect(admitted).toHaveLength(7);
});

test('a design that throws when it is assembled is refused to its sender, and the match goes on', async () => {
  const { enter, run, room } = await stillGame();
  const link = vi.spyOn(Circuit.prototype, 'link');
  const ann = enter();
  await next(ann, 'start');
  link.mockImplementation(() => {
    throw new RangeError('too deep');
  });
  gameOf(ann).events.send({ type: 'define', definition: thinker('Brain'), player: 1 });
  expect((await next(ann, 'refused')).reason).toBe('Brain is left out: too deep');
  link.mockRestore();
  run(20);
  await reaches(ann, 20);
  expect([room.lockstep.isOver, gameOf(ann).catalogue.joined]).toEqual([false, []]);
});

test('a design that throws as it runs costs its owner the match, and the others play on', async () => {
  const { enter, run, room } = await stillGame(SEATS, { map: 'four-rivers' });
  const [ann, bob] = [enter({ seat: 1 }), enter({ seat: 2 })];
  await Promise.all([next(ann, 'start'), next(bob, 'start')]);
  const { game } = room.lockstep.match;
  game.catalogue.join(thinker('Brain'), 2);
  game.catalogue.joined[0].design.modulesOf(Circuit).at(-1).tick = () => {
    throw new Error('no');
  };
  field(game, 'Brain', 2);
  run(40);
  const [{ text }] = await Promise.all([next(ann, 'chat', (line) => line.text.includes('forfeits')), reaches(ann, 40)]);
  expect(text).toBe('Player 2 forfeits: their design Brain failed: no');
  expect([game.players.map(({ out }) => out), hashOf(gameOf(ann))]).toEqual([[false, true, false], hashOf(game)]);
  bob.send({ type: 'pause', isPaused: true });
  expect((await next(bob, 'refused')).reason).toBe('A watcher cannot pause');
});

test.each(['start', 'absorb', 'die', 'stop'])(
  "a throw from a guest's module in %s costs only that guest the match",
  (hook) => {
    const match = newMatch();
    const { game } = match;
    const meter = new DesignMeter(match, 1000);
    const shield = rules.catalogue.modules.find(({ kind }) => kind === 'shield');
    game.catalogue.join({ ...raider, id: 'Brain', name: 'Brain', parts: [{ module: shield, wires: {} }] }, 2);
    game.catalogue.joined[0].design.modules[0][hook] = () => {
      throw new Error('no');
    };
    const reasons = [];
    game.events.on('forfeit', ({ reason }) => reasons.push(reason));
    const canBeFollowed = meter.tick(() => {
      field(game, 'Brain', 2);
      const brain = game.units.ownedBy(2).at(-1);
      game.damage.hurt(brain, 9999, 0);
      match.tick();
    });
    for (let tick = 0; tick < 40; tick++) meter.tick();
    expect([canBeFollowed, reasons, game.players.map(({ out }) => out)]).toEqual([
      false,
      ['their design Brain failed: no'],
      [false, true, false],
    ]);
  },
);

test("metering a guest's design leaves the match as it is in every other copy", () => {
  const [host, copy] = [newMatch(), newMatch()];
  const meter = new DesignMeter(host, 1000);
  for (const { game } of [host, copy]) {
    game.catalogue.join({ ...raider, id: 'Own' }, 2);
    field(game, 'Own', 2);
  }
  for (let tick = 0; tick < 5; tick++) {
    meter.tick();
    copy.tick();
    expect(takeSnapshot(host.game)).toEqual(takeSnapshot(copy.game));
  }
});

test.each([
  ['the heavier guest is blamed', { 1: 2, 2: 30, rest: 1 }, [2]],
  ['nobody is blamed while it fits', { 1: 2, 2: 9, rest: 1 }, []],
  ['nobody is blamed if it is too heavy anyway', { 1: 2, 2: 3, rest: 30 }, []],
])('with 12.5 ms a tick, %s', (_, costs, blamed) => {
  const match = newMatch();
  const { game } = match;
  let time = 0;
  const meter = new DesignMeter(match, 0.25, () => time);
  match.seat(3, { update: () => (time += costs.rest) });
  for (const player of [1, 2]) {
    game.catalogue.join(thinker('Brain'), player);
    game.catalogue.find('Brain', player).modulesOf(Circuit).at(-1).tick = () => {
      time += costs[player];
    };
    field(game, 'Brain', player);
  }
  for (let tick = 0; tick < 200; tick++) meter.tick();
  expect(game.players.filter(({ out }) => out).map(({ number }) => number)).toEqual(blamed);
});
