import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { plansSchema } from '../../src/ai/Plans';
import { Match } from '../../src/modes/Match';
import { BattleSimulator } from '../../src/modes/skirmish/BattleSimulator';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { hashOf } from '../../src/sim/Snapshot';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { shipped } from '../support/shipped';
import { field, MINUTE, matchOf, seedFor } from './staging';

const simulator = new BattleSimulator(shipped.library.rules());
const rank = (id, count, x) =>
  Array.from({ length: count }, (_, index) => {
    const design = shipped.unit(id);
    return { design, hp: design.hp, x: x + (index >> 2), y: 6 + (index % 4), width: 1, height: 1 };
  });
const BURNER = `
shape: "<ff>"
hp: 40
modules:
  - propeller
  - { use: fire-trail, emit: close, at: prey }
  - prey = nearest(enemies, mobile(it))
  - close = prey and distance(prey) <= 2
  - order move(prey or enemyBase)`;
const open = Array(16).fill('.'.repeat(40));

test.each([
  [8, 8],
  [12, 8],
  [6, 12],
])('a simulated fight of %i tanks against %i gives about those odds', (ours, theirs) => {
  const { odds, progress } = simulator.play({
    rows: open,
    sides: [rank('light-tank', ours, 10), rank('light-tank', theirs, 24)],
  });
  expect(progress).toBeGreaterThan(0.8);
  expect(Math.abs(odds / (ours / theirs) - 1)).toBeLessThan(0.2);
});

test('a simulated fight knows the ground: guns that cannot reach over water lose to those that can', () => {
  const moat = open.map((row) => `${row.slice(0, 16)}~~~~${row.slice(20)}`);
  const sides = [rank('brawler', 8, 10), rank('light-tank', 3, 24)];
  expect(simulator.play({ rows: open, sides }).odds).toBeGreaterThan(1);
  expect(simulator.play({ rows: moat, sides }).odds).toBeLessThan(1);
});

test('a match that is saved in the middle of an invention goes on the same, where no bout is remembered', async () => {
  const { match, game, put } = matchOf(['hard', 'easy'], { map: field() });
  for (let y = 8; y < 16; y++) put('light-tank', 2, 56, y);
  while (!match.borrowedState.plans[1].draft?.tries && game.ticks < 3 * MINUTE) await match.run(game.ticks + 37);
  const { state } = match;
  expect(state.plans[1].draft.tries).toBeGreaterThan(0);
  expect(new Ajv({ strict: false }).validate(plansSchema, state.plans[1])).toBe(true);
  const loaded = new Match(loadMods(skirmish, NO_HOME, []).library.rules(), match.setup, state);
  const end = game.ticks + MINUTE / 2;
  await Promise.all([match.run(end), loaded.run(end)]);
  expect(hashOf(loaded.game)).toBe(hashOf(game));
  expect(loaded.state.plans).toEqual(match.state.plans);
});

test('plans from an earlier release keep what still means the same, and drop the rest', async () => {
  const { match } = matchOf(['normal', 'idle'], { map: field() });
  const old = { attacksMade: 2, attack: { squad: [1], worthAtStart: 5 }, raid: { party: [2], field: 0 } };
  const loaded = new Match(match.rules, match.setup, { ...match.state, plans: { 1: old } });
  await loaded.run(200);
  expect(loaded.state.plans[1]).toMatchObject({ attacksMade: 2, squads: [] });
  expect(loaded.state.plans[1]).not.toHaveProperty('attack');
});

test.each(['normal', 'hard'])('%s shoots down a gunship that is parked by its ore', async (level) => {
  const { match, game, put } = matchOf([level, 'idle'], { map: field() });
  await match.run(1.5 * MINUTE);
  const gunship = put('gunship', 2, 7, 5);
  while (gunship.alive && game.ticks < 3 * MINUTE) match.tick();
  expect(gunship.alive).toBe(false);
});

test('it takes the points once they open', async () => {
  const { match, game, put } = matchOf(['hard', 'idle'], {
    map: field((x, y) => (x === 22 && y % 10 === 1 ? '*' : '.')),
  });
  for (let x = 44; x < 60; x += 2) for (const y of [16, 19]) put('bastion', 2, x, y);
  await match.run(3.6 * MINUTE);
  expect(match.viewFor(1).points.all.map(({ holder }) => holder)).toEqual([1, 1, 1]);
  expect(game.outcome).toBeUndefined();
});

test('it shells turrets from beyond their range, and keeps its escort out of it', async () => {
  const { match, put } = matchOf(['hard', 'idle'], { map: field() });
  const turrets = [8, 11, 14].map((y) => put('turret', 2, 44, y));
  const army = [9, 10, 11, 12].flatMap((y) => [
    put('lancer', 1, 18, y),
    put('brawler', 1, 19, y),
    put('brawler', 1, 20, y),
  ]);
  await match.run(MINUTE);
  expect(turrets.filter(({ alive }) => alive)).toEqual([]);
  expect(army.filter(({ alive }) => !alive).length).toBeLessThanOrEqual(1);
});

test('it flies an army that cannot walk to the enemy over in a transport', async () => {
  const { match, game, sent, put } = matchOf(['hard', 'idle'], {
    map: field((x) => (x > 24 && x < 36 ? '#' : '.')),
    seed: seedFor('expand'),
  });
  game.player(1).tier = 2;
  put('airlift', 1, 14, 14);
  const tanks = [8, 9, 10, 11, 12, 13].map((y) => put('light-tank', 1, 16, y));
  await match.run(1.5 * MINUTE);
  expect(sent.map(({ type }) => type)).toEqual(expect.arrayContaining(['board', 'unload']));
  expect(tanks.filter(({ x }) => x > 36).length).toBeGreaterThan(3);
});

test('it copies a better design once it has destroyed one, and not before, and its owner is told', async () => {
  const { match, game, put } = matchOf(['hard', 'idle'], { map: field() });
  const lancer = shipped.unit('lancer').definition;
  game.events.send({ type: 'define', player: 2, definition: { ...lancer, id: 'pike', name: 'Pike' } });
  match.tick();
  // It has the tier, but none of that tier's designs.
  game.player(1).tier = 2;
  for (const { definition, tier } of game.catalogue.designs)
    if (tier > 1) game.catalogue.join({ ...definition, buildable: false }, 1);
  const notices = [];
  game.events.on('notice', ({ player, text }) => player === 2 && text.includes('copied') && notices.push(text));
  for (let y = 8; y < 20; y++) put('light-tank', 2, 56, y);
  put('watchtower', 1, 66, 12);
  const pike = game.spawn(game.catalogue.find('pike', 2), 2, game.map.place(56, 22));
  game.events.send({
    type: 'stance',
    player: 2,
    units: game.units.ownedBy(2).map(({ id }) => id),
    stance: 'ceaseFire',
  });
  await match.run(MINUTE / 4);
  expect(notices).toEqual([]);
  game.damage.destroy(pike);
  await match.run(MINUTE);
  expect(notices).toEqual(['Player 1 has copied your Pike']);
});

test('a lone fighter that comes in the first minute does not take its base', async () => {
  const { match, game, put } = matchOf(['hard', 'idle'], { map: field() });
  await match.run(MINUTE / 3);
  const rusher = put('ripper', 2, 46, 12);
  game.events.send({ type: 'attackMove', player: 2, units: [rusher.id], at: [9, 12] });
  await match.run(1.5 * MINUTE);
  expect([rusher.alive, game.units.ableTo(1, 'depot').length > 0]).toEqual([false, true]);
});

test('brutal is not held to the commands of hard', async () => {
  const { match, game, sent, put } = matchOf(['brutal', 'idle'], { map: field() });
  game.player(1).ore = 1e6;
  for (let x = 0; x < 16; x++) for (const y of [15, 18, 21]) put('factory', 1, 4 * x, y);
  game.events.on('built', ({ unit }) => unit.design.isMobile && game.damage.destroy(unit));
  await match.run(MINUTE / 2);
  expect(sent.length).toBeGreaterThan(200 / 2 + 12);
});

test('a fight that is played in slices has the verdict that it has at once, and not before it has had that much work', () => {
  const battle = { rows: open, sides: [rank('light-tank', 9, 10), rank('brawler', 12, 24)] };
  const whole = simulator.play(battle);
  const works = [1000, 2000, whole.work - 1, whole.work];
  const verdicts = works.map((work) => simulator.play(battle, { key: 'sliced', work }));
  expect(verdicts).toEqual([undefined, undefined, undefined, whole]);
});

test('a flyer with no gun that burns its workers is shot down, and work goes on', async () => {
  const { match, game } = matchOf(['hard', 'idle'], { map: field() });
  const { library } = loadMods(skirmish, NO_HOME, [folderWith({ 'units/burner.yaml': BURNER })]);
  game.catalogue.join(library.rules().catalogue.find('burner').definition, 2);
  await match.run(MINUTE / 4);
  const burner = game.spawn(game.catalogue.find('burner', 2), 2, game.map.place(22, 10));
  await match.run(1.5 * MINUTE);
  expect([burner.alive, game.units.ableTo(1, 'harvest').length > 0]).toEqual([false, true]);
});

test('a small army waits for a larger one to come under its turrets', async () => {
  const { match, game, put } = matchOf(['hard', 'idle'], { map: field() });
  for (const y of [10, 13]) put('bastion', 1, 13, y);
  put('watchtower', 1, 16, 20);
  const guards = [10, 11, 12, 13].map((y) => put('brawler', 1, 12, y));
  const units = [9, 10, 11, 12, 13, 14, 15].map((y) => put('light-tank', 2, 23, y).id);
  game.events.send({ type: 'hold', player: 2, units });
  await match.run(MINUTE / 3);
  expect(guards.map(({ hp, design }) => hp / design.hp)).toEqual([1, 1, 1, 1]);
});

test('an enemy close by who makes no fighter loses workers in the first 90 seconds', async () => {
  const { match, game } = matchOf(['hard', 'idle'], { map: shipped.map('scrapyard') });
  await match.run(90 * 20);
  expect(game.player(2).tally.lost).toBeGreaterThan(0);
});
