import { expect, test } from 'vitest';
import { profileOf } from '../../src/ai/AiProfile';
import { canHitLayer } from '../../src/ai/appraisal';
import { OPENING_NAMES } from '../../src/ai/openings';
import { duel } from '../../src/modes/skirmish/duel';
import { isFighter } from '../../src/modules/roles';
import { AIR } from '../../src/sim/map/Layer';
import { shipped } from '../support/shipped';
import { field, isAttacking, MINUTE, matchOf, seedFor } from './staging';

test('the seed picks the style, and each shows in what is built and when it attacks', async () => {
  const played = {};
  for (const style of OPENING_NAMES) {
    const { match, built } = matchOf(['normal', 'turret-turtle'], { seed: seedFor(style) });
    let attackedAt = Infinity;
    await match.run(8 * MINUTE, () => {
      match.tick();
      const { ticks } = match.game;
      if (ticks % 100 === 0 && isAttacking(match)) attackedAt = Math.min(attackedAt, ticks);
    });
    const able = (ability) => built.filter(({ design }) => !design.isMobile && design.can(ability));
    played[style] = { attackedAt, turrets: able('attack').length, labAt: able('research')[0]?.tick ?? Infinity };
  }
  const least = (figure) => OPENING_NAMES.toSorted((a, b) => played[a][figure] - played[b][figure]);
  expect(least('attackedAt')[0]).toBe('rush');
  expect(least('turrets').at(-1)).toBe('turtle');
  expect(least('labAt')[0]).toBe('air');
  expect(profileOf('normal', 'expand').expandsAt).toBeLessThan(profileOf('normal', 'air').expandsAt);
});

test.each([
  ['easy', 40],
  ['normal', 90],
  ['hard', 200],
])('%s never sends more than %i commands in a minute, however busy', async (level, limit) => {
  const { match, game, sent, put } = matchOf([level, 'idle'], { map: field() });
  game.player(1).ore = 1e6;
  for (let x = 0; x < 16; x++) for (const y of [15, 18, 21]) put('factory', 1, 4 * x, y);
  // Whatever it makes is taken away, so it always wants more.
  game.events.on('built', ({ unit }) => unit.design.isMobile && game.damage.destroy(unit));
  await match.run(2 * MINUTE);
  const busiest = Math.max(
    ...sent.map((from) => sent.filter(({ tick }) => tick >= from.tick && tick < from.tick + MINUTE).length),
  );
  expect(busiest).toBeLessThanOrEqual(limit);
  expect(busiest).toBeGreaterThan(limit / 2);
});

test.each(OPENING_NAMES)('easy leaves five minutes of peace when its style is %s', async (style) => {
  const { match, game } = matchOf(['easy', 'idle'], { map: shipped.map('scrapyard'), seed: seedFor(style) });
  let firstBlood = Infinity;
  game.events.on('hit', () => {
    firstBlood = Math.min(firstBlood, game.ticks);
  });
  await match.run(12 * MINUTE);
  expect(firstBlood).toBeGreaterThan(5 * MINUTE);
  expect(game.outcome).toEqual({ winner: 1 });
});

test('it raids harvesters before its army sets out', async () => {
  const { match, game, put } = matchOf(['hard', 'idle'], { map: field(), seed: seedFor('expand') });
  for (let y = 14; y < 20; y++) put('raider', 1, 14, y);
  for (let x = 44; x < 58; x += 2) put('turret', 2, x, 21);
  put('scout', 1, 50, 14);
  while (game.ticks < 10) game.tick();
  await match.run(1.5 * MINUTE);
  expect(match.state.plans[1].attacksMade).toBe(0);
  expect(game.units.ableTo(2, 'harvest')).toEqual([]);
});

test.each(['normal', 'hard'])('%s does not throw its army at a wall of turrets that it comes upon', async (level) => {
  const { match, game, put } = matchOf([level, 'idle'], { map: field() });
  await match.run(level === 'normal' ? 4 * MINUTE : 0);
  for (let y = 1; y < 22; y += 3) for (const x of [38, 41, 44]) put('turret', 2, x, y);
  const army = Array.from({ length: 12 }, (_, y) => put('light-tank', 1, 14, 6 + y));
  let furthest = 0;
  await match.run(game.ticks + MINUTE / 2, () => {
    match.tick();
    furthest = Math.max(furthest, ...army.map(({ x }) => x));
  });
  expect(furthest).toBeGreaterThan(24);
  expect(army.filter(({ alive }) => alive).length).toBeGreaterThan(army.length / 2);
});

test('it rebuilds a factory', async () => {
  const { match, game } = matchOf(['normal', 'idle']);
  const factories = () => game.units.ableTo(1, 'produce').filter(({ design }) => !design.can('depot'));
  await match.run(2 * MINUTE);
  for (const factory of factories()) game.damage.destroy(factory);
  match.tick();
  expect(factories()).toEqual([]);
  await match.run(3.5 * MINUTE);
  expect(factories()).not.toEqual([]);
});

test.each(['easy', 'normal', 'hard'])('%s crosses water when there is no other way', async (level) => {
  const { match, game } = matchOf([level, 'idle'], { map: field((x) => (x > 24 && x < 36 ? '~' : '.')) });
  await match.run(15 * MINUTE);
  expect(game.outcome).toEqual({ winner: 1 });
});

test.each([
  ['in a corner', '.'],
  ['on an island', '~'],
  ['behind rock', '#'],
])('it hunts down a last building %s', async (_, moat) => {
  const paint = (x, y) => (x >= 56 && y >= 10 && (x < 66 || y < 20) ? moat : '.');
  const { match, game, put } = matchOf(['hard', 'idle'], { map: field(paint) });
  put('depot', 2, 68, 22);
  await match.run(20 * MINUTE);
  expect(game.outcome).toEqual({ winner: 1 });
});

async function answerTo(enemy) {
  const { match, game, put, built } = matchOf(['hard', 'idle'], { map: field(), seed: seedFor('turtle') });
  for (let y = 8; y < 22; y++) put(enemy, 2, 54, y);
  await match.run(4 * MINUTE);
  return { game, fighters: built.map(({ design }) => design).filter(isFighter) };
}

test('against tanks, which no fighter of its tier beats by much, hard designs and makes one that does', async () => {
  const { game, fighters } = await answerTo('light-tank');
  const design = fighters.findLast((made) => game.catalogue.joined.some((one) => one.design === made));
  expect(design).toBeDefined();
  expect(duel(shipped.library.rules(), [design, shipped.unit('light-tank')], 4).sides[0].wins).toBeGreaterThan(2);
});

test('against aircraft, it makes guns that hit them', async () => {
  const { fighters } = await answerTo('gunship');
  expect(fighters.length).toBeGreaterThan(5);
  expect(fighters.filter((design) => !canHitLayer(design, AIR)).length).toBeLessThan(fighters.length / 4);
});

test.each(['worker-rush', 'cheap-rush', 'mass-duellist'])(
  'the %s bot beats an idle player, and hard beats it',
  async (bot) => {
    for (const [other, winner] of [
      ['idle', 1],
      ['hard', 2],
    ]) {
      const { match, game } = matchOf([bot, other]);
      await match.run(20 * MINUTE);
      expect(game.outcome).toEqual({ winner });
    }
  },
);

test("no gun can be built in an enemy's base for three minutes", async () => {
  const { match, game, put } = matchOf(['idle', 'idle'], { map: field() });
  const worker = put('worker', 1, 42, 14);
  const refusals = [];
  game.events.on('refused', ({ reason }) => refusals.push(reason));
  const build = () =>
    game.events.send({ type: 'build', player: 1, units: [worker.id], design: 'turret', at: [40, 14] });
  await match.run(3 * MINUTE - 1);
  build();
  match.tick();
  build();
  match.tick();
  expect(refusals).toEqual(["No gun can be built so near an enemy's start in the first 3 minutes"]);
});
