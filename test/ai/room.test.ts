import { expect, test } from 'vitest';
import { draftOfCalls } from '../../src/content/Draft';
import { checkMap } from '../../src/content/maps/checkMap';
import { Match } from '../../src/modes/Match';
import { field } from '../support/scene';
import { shipped } from '../support/shipped';

const scattered = (symbol, spacing) => (x, y) => (x % spacing === 0 && y % spacing === 0 ? symbol : '.');

test.each([
  ['among trees', scattered('^', 4)],
  ['among boulders', scattered('#', 6)],
  ['in a yard with one way out', (x, y) => (x > 40 || (x < 18 && y > 5 && y < 15) || y === 10 || y === 11 ? '.' : '#')],
  ['along a gorge', (x, y) => (x > 40 || (y > 7 && y < 13) ? '.' : '#')],
])('the AI builds a factory %s, and its largest unit could still leave', (_, symbolAt) => {
  const rows = field(60, 22).map((row, y) => [...row].map((_, x) => (x < 3 && y > 7 && y < 13 ? '$' : symbolAt(x, y))));
  rows[10][10] = '1';
  rows[10][51] = '2';
  const { library } = shipped;
  const map = checkMap(draftOfCalls('room', { terrain: rows.map((row) => row.join('')).join('\n') }), library).value;
  const match = new Match(library.rules(), { map, seats: ['hard', 'idle'], seed: 1 });
  const { game } = match;
  while (game.ticks < 3600 && !game.outcome) match.tick();
  const own = game.units.ownedBy(1);
  const factories = own.filter(({ design }) => design.id === 'factory');
  expect(factories.length).toBeGreaterThan(0);
  const outside = game.map.place(43, 9);
  for (const factory of factories)
    expect(game.navigation.of(game.catalogue.find('juggernaut'), 0).canTouch(outside, factory)).toBe(true);
  for (const unit of own.filter(({ design }) => design.isMobile))
    expect(game.navigation.of(unit.design, 0).canReach(unit.place, outside)).toBe(true);
});
