import { expect, test } from 'vitest';
import { oreValue, rangeOf } from '../../src/ai/appraisal';
import { field, MINUTE, matchOf } from './staging';

const SECOND = MINUTE / 60;
const alive = (units) => units.filter((unit) => unit.alive);

test.each([
  ['ripper', 'that must touch its base'],
  ['light-tank', 'that shells its base'],
])('a %s %s in the first half minute is met by a turret that several raise', async (rusher) => {
  const { match, game, built, put } = matchOf(['hard', 'idle'], { map: field() });
  await match.run(20 * SECOND);
  const unit = put(rusher, 2, 24, 12);
  game.events.send({ type: 'attackMove', player: 2, units: [unit.id], at: [8, 12] });
  await match.run(50 * SECOND);
  const turret = built.find(({ design }) => !design.isMobile && design.can('attack'));
  // One builder would take over 14 seconds for the cheapest.
  expect(turret.tick).toBeLessThan(34 * SECOND);
  expect(unit.alive).toBe(false);
});

test('turrets that stand before its base are shelled by artillery, for which it loses no army', async () => {
  const { match, game, built, put } = matchOf(['hard', 'idle'], { map: field() });
  const towers = [6, 9, 12, 15, 18].map((y) => put('bastion', 2, 27, y));
  while (alive(towers).length > 0 && game.ticks < 6 * MINUTE) match.tick();
  expect(alive(towers)).toEqual([]);
  expect(built.filter(({ design }) => design.isMobile && rangeOf(design) > 9).length).toBeGreaterThan(1);
  expect(game.player(1).tally.lost ?? 0).toBeLessThan(6);
});

test.each([
  ['brutal', 'hard'],
  ['hard', 'brutal'],
])('in an even fight between %s and %s, the one that steers its units is left standing', async (...seats) => {
  const { match, game, put } = matchOf(seats, { map: field() });
  const armies = [1, 2].map((player) => {
    // With no ore coming, neither has a reason to wait.
    for (const worker of [...game.units.ableTo(player, 'harvest')]) game.remove(worker);
    game.player(player).ore = 0;
    return Array.from({ length: 18 }, (_, index) =>
      put('cutter', player, player === 1 ? 14 - (index % 3) : 44 + (index % 3), 9 + Math.floor(index / 3)),
    );
  });
  while (armies.every((army) => alive(army).length > 0) && game.ticks < 2 * MINUTE) match.tick();
  const [brutal, hard] = ['brutal', 'hard'].map((level) => oreValue(alive(armies[seats.indexOf(level)])));
  expect(hard).toBe(0);
  expect(brutal).toBeGreaterThan(200);
});
