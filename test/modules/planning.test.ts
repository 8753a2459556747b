import { describe, expect, test } from 'vitest';
import { plannedSites } from '../../src/modules/economy/sites';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { at, field, scene } from '../support/scene';

/** The ore has run out, and each load brings 10, which is the price of a block. */
function broke(row = 'd.m$........') {
  const world = scene([row, ...field(row.length, 3)].join('\n'));
  world.game.player(1).ore = 0;
  return { ...world, planned: () => plannedSites(world.game, 1).map(({ area }) => at(area)) };
}

describe('a planned building', () => {
  test('is paid for by the harvest of its own builder, which then goes back to work', () => {
    const { game, one, order, runUntil, heard, planned } = broke();
    order(one('m'), 'plan', { design: 'block', at: [8, 2] });
    game.obeyCommands();
    expect([planned(), game.player(1).ore]).toEqual([[[8, 2]], 0]);
    runUntil(() => one('b')?.isFinished);
    game.tick();
    expect([game.player(1).tally.gathered - game.player(1).ore, one('m').task.type, heard]).toEqual([
      10,
      'harvest',
      [],
    ]);
  });

  test('comes before a factory on repeat', () => {
    const { one, all, order, runUntil } = broke('d.m$......f.');
    order(one('f'), 'repeat', { design: 'walker' });
    order(one('m'), 'plan', { design: 'factory', at: [8, 2] });
    runUntil(() => all('f').length === 2);
    expect(all('w')).toEqual([]);
    runUntil(() => one('w'));
  });

  test.each([0, 20, 30])('in a row leaves out what is taken, and can be cancelled, with %i ore', (ore) => {
    const { game, all, one, order, run, runUntil, planned } = broke('d.m$...^....');
    game.player(1).ore = ore;
    order(one('m'), 'planLine', { design: 'block', at: [6, 0], to: [9, 0] });
    order(one('m'), 'cancelPlan', { at: [8, 1] });
    run(1);
    expect(planned().join(' ')).toBe('6,0 9,0');
    runUntil(() => all('b').length === 2);
    const { ore: left, tally } = game.player(1);
    expect(ore + tally.gathered - left).toBe(20);
  });

  test('gives nothing back when it is dropped', () => {
    const { game, one, order, run, planned } = broke('d.m.........');
    order(one('m'), 'plan', { design: 'block', at: [8, 2] });
    run(40);
    order(one('m'), 'stop');
    run(1);
    expect([planned(), game.player(1).ore]).toEqual([[], 0]);
  });

  test('is refused off the map, and where another is planned', () => {
    const { one, order, run, heard } = broke();
    order(one('m'), 'planLine', { design: 'block', at: [8, 2], to: [99, 2] });
    for (const _ of [1, 2]) order(one('m'), 'plan', { design: 'block', at: [8, 2] });
    run(1);
    expect(heard).toEqual(['That is off the map', 'block is planned there']);
  });

  test('goes on alike after a snapshot', () => {
    const { game, rules, map, one, order, run } = broke();
    order(one('m'), 'planLine', { design: 'block', at: [6, 2], to: [9, 2] });
    run(25);
    const copy = restoreSnapshot(rules, takeSnapshot(game), undefined, map);
    run(300);
    while (copy.ticks < game.ticks) copy.tick();
    expect(hashOf(copy)).toBe(hashOf(game));
  });
});

describe('an expansion', () => {
  const wide = (row) => scene([...field(row.length, 3), row, ...field(row.length, 3)].join('\n'));
  const GAP = '.'.repeat(20);

  test('goes to the nearest unexplored field, and the next one to the field after', () => {
    const { game, all, order, runUntil, heard } = wide(`$$dmm${GAP}$$${GAP}$$...`);
    for (const _ of [1, 2]) order(all('m'), 'expand');
    runUntil(() => all('d').filter(({ isFinished }) => isFinished).length === 3);
    game.tick();
    expect(
      all('d')
        .map(({ x }) => [1, 25, 47].findIndex((ore) => Math.abs(x - ore) <= 2))
        .sort(),
    ).toEqual([0, 1, 2]);
    expect(all('m').map((unit) => game.map.xOf(game.orders.of(unit)[0].target) > 20)).toEqual([true, true]);
    expect(heard).toEqual([]);
  });

  test('does not tell that a field has been dug out unseen', () => {
    const { game, rules, map, one } = wide(`$$dm${GAP}$...`);
    game.map.deposits.mine(game.map.place(24, 3), 1000);
    game.tick();
    const copy = restoreSnapshot(rules, takeSnapshot(game), undefined, map);
    copy.events.send({ type: 'expand', player: 1, units: [one('m').id] });
    copy.tick();
    expect(plannedSites(copy, 1)).toHaveLength(1);
  });

  test.each([
    ['beyond water', `$$dm${GAP}~$`.split('~')],
    ['by a building of the enemy', [`$$dm...B......`, '$']],
  ])('passes over a field %s', (how, [near, far]) => {
    const gap = how.includes('water') ? '~' : '.';
    const rows = [`${near}${gap}${far}.`, ...Array(3).fill(`${'.'.repeat(near.length)}${gap}..`)];
    const { one, order, run, heard } = scene(rows.join('\n'));
    run(20);
    order(one('m'), 'expand');
    run(1);
    expect(heard).toEqual(['No free ore field can be reached']);
  });
});
