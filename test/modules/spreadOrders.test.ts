import { expect, test } from 'vitest';
import { at, field, scene } from '../support/scene';

const stage = (rows, options) =>
  scene([...rows.map((row) => row.padEnd(24, '.')), ...field(24, 9 - rows.length)].join('\n'), options);

test('a group spreads evenly along a line, and nobody crosses', () => {
  const { all, order, runUntil, isIdle } = stage(['r', 'r', 'r']);
  order(all('r'), 'moveLine', { at: [12, 8], to: [12, 0] });
  runUntil(() => isIdle(all('r')));
  expect(all('r').map(at).join(' ')).toBe('12,0 12,4 12,8');
});

test('on a line that is too short, each still gets a place of its own beside it', () => {
  const { game, all, order, run } = stage(['rrrr', 'rrrr', 'rrrr']);
  order(all('r'), 'attackLine', { at: [15, 3], to: [15, 6] });
  run(1);
  const spots = all('r').map((unit) => game.map.pointOf(game.orders.of(unit)[0].target));
  expect(new Set(spots.map(String)).size).toBe(12);
  expect(spots.filter(([x, y]) => Math.abs(x - 15) > 2 || y < 1)).toEqual([]);
});

test.each([0, 25, 50, 70])('a route is walked round in its order, with %i ticks between its places', (pause) => {
  const { one, order, run } = stage(['r']);
  const corners = ['6,0', '6,6', '3,8', '0,6', '0,0'];
  for (const corner of corners.slice(0, -1)) {
    order(one('r'), 'patrolVia', { at: corner.split(',').map(Number) });
    run(pause);
  }
  const visited = [];
  for (let tick = 0; tick < 600; tick++) {
    run(1);
    const here = String(at(one('r')));
    if (corners.includes(here) && visited.at(-1) !== here) visited.push(here);
  }
  expect(visited.join(' ')).toContain([...corners, ...corners].join(' '));
});

test('a route begins where the order before it ends, outlasts a fight, and gives way to a queued move', () => {
  const { game, one, order, run, runUntil, isIdle } = stage([
    's',
    '',
    '',
    '',
    '',
    `${'.'.repeat(16)}W`,
    '',
    '',
    `${'.'.repeat(23)}B`,
  ]);
  order(one('s'), 'move', { at: [10, 0] });
  for (const place of [
    [14, 0],
    [14, 4],
  ])
    order(one('s'), 'patrolVia', { at: place });
  runUntil(() => !one('W'));
  run(100);
  expect(
    game.orders
      .of(one('s'))
      .map(({ target }) => String(game.map.pointOf(target)))
      .sort(),
  ).toEqual(['10,0', '14,0', '14,4']);
  order(one('s'), 'move', { at: [0, 8], queue: true });
  runUntil(() => isIdle(one('s')));
  expect(at(one('s'))).toEqual([0, 8]);
});

test('an area is repaired, and nothing outside it, and then the worker harvests', () => {
  const { game, all, one, order, run, runUntil, heard } = stage(['dx$', '', '', '.......b...w......b'], {
    modules: { wrench: { kind: 'repair', rate: 40 } },
    units: { fixer: { glyph: 'x', hp: 100, modules: ['fast', 'drill', 'wrench'] } },
  });
  const area = { at: [12, 5], to: [6, 2] };
  order(one('x'), 'repairArea', area);
  run(1);
  for (const unit of [...all('b'), one('w')]) game.damage.hurt(unit, 50, 0);
  run(1);
  order(one('x'), 'repairArea', area);
  run(1);
  runUntil(() => one('x').task.type === 'harvest');
  expect([...all('b'), one('w')].map(({ hp }) => hp)).toEqual([120, 70, 100]);
  expect(heard).toEqual(['Nothing there needs repair']);
});

test('the wrecks of an area are shared out and taken, even if it is out of sight at first, and no others', () => {
  const { game, all, order, run, runUntil, isIdle } = stage([
    'r',
    'r',
    `${'.'.repeat(15)}w..w`,
    '',
    `${'.'.repeat(16)}w`,
    '',
    '',
    '',
    '..w',
  ]);
  for (const unit of all('w')) game.damage.destroy(unit);
  run(30);
  const ore = game.actions.all.find(({ state }) => state.rustsAt).state.ore;
  order(all('r'), 'salvageArea', { at: [14, 1], to: [19, 5] });
  runUntil(() => isIdle(all('r')));
  expect(game.player(1).ore).toBe(300 + 3 * ore);
});

test('a crowd that keeps pressing to a depot does not shut out its harvester', () => {
  const crowd = Array(5).fill('.ccccc');
  const { game, run } = stage(['d', ...crowd, '', '..........m$'], {
    units: { coward: { glyph: 'c', hp: 100, modules: ['fast', 'gun', 'goal = home'] } },
  });
  run(1200);
  // With a clear way, a trip takes about five seconds and brings 10.
  expect(game.player(1).tally.gathered).toBeGreaterThanOrEqual(80);
});
