import { expect, test } from 'vitest';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { playOut, shipped } from '../support/shipped';
import { walkCosts } from '../support/walkCosts';

const SEEDS = [1, 2, 3, 4];

test.each([2, 3, 4, 5, 6, 7, 8])(
  'maps for %i are joined up, and each start has the same ore about as near',
  (players) => {
    for (const seed of SEEDS) {
      const map = randomMap(seed, players);
      const { game } = new Match(shipped.library.rules(), { map, seats: Array(players).fill('idle'), seed });
      const { navigation } = game;
      const [large, small] = ['juggernaut', 'worker'].map((id) => navigation.of(game.catalogue.find(id), 0));
      const bases = game.players.map(({ number }) => game.units.ableTo(number, 'depot')[0]);
      const door = ({ x, y }) => game.map.place(x + 3, y + 1);
      const ore = [...game.map.deposits.amounts.keys()].filter((place) => game.map.deposits.amounts[place] > 0);
      expect(ore.length).toBe(players * 130);

      const walks = bases.map((base) => {
        expect(large.canReach(door(base), door(bases[0]))).toBe(true);
        const costs = walkCosts(small.grid, door(base));
        return ore.map((place) => costs[place]).sort((a, b) => a - b);
      });
      const totals = walks.map((costs) => costs.slice(0, 2 * 130).reduce((sum, cost) => sum + cost));
      expect(Math.max(...walks.flat())).toBeLessThan(1e6);
      expect(Math.max(...totals) / Math.min(...totals)).toBeLessThan(1.2);
    }
  },
);

test('maps for two and four are exactly symmetric, and a seed always gives the same one', () => {
  for (const seed of SEEDS) {
    const [{ rows: pair }, { rows: square }] = [randomMap(seed, 2), randomMap(seed, 4)];
    expect(pair.map((row) => [...row].reverse().join('')).reverse()).toEqual(pair);
    expect(square.map((row, y) => [...row].map((_, x) => square[x][square.length - 1 - y]).join(''))).toEqual(square);
    expect(randomMap(seed, 2).rows).toEqual(pair);
    expect(randomMap(seed + 10, 2).rows).not.toEqual(pair);
  }
});

test('the AI wins on one', () => {
  expect(playOut(randomMap(5, 3), ['idle', 'normal', 'idle'], { minutes: 10 }).outcome).toEqual({ winner: 2 });
});
