import { describe, expect, test } from 'vitest';
import { UnitDetails } from '../../src/view/UnitDetails';
import { at, scene } from '../support/scene';

const OPENING_ORE = 300;
const CELL_OF_ORE = 250;

describe('a harvester', () => {
  test('sets to work by itself, and brings home every lump of every field', () => {
    const { game, runUntil, isIdle, one, heard } = scene('d.m.$....$');
    runUntil(() => isIdle(one('m')), 5000);
    expect(game.player(1).ore).toBe(OPENING_ORE + 2 * CELL_OF_ORE);
    expect([game.cell(game.map.place(4, 0)).terrain.name, heard]).toEqual([
      'ground',
      ['miner: no ore left that it knows of'],
    ]);
  });

  test('waits when its depot is gone, and goes on to a new one', () => {
    const { game, run, runUntil, one } = scene('d.m.$......');
    game.remove(one('d'));
    run(100);
    expect(new UnitDetails(one('m'), game).status).toBe('waiting: needs a depot that it can get to, carrying 10 ore');
    game.spawn(game.catalogue.find('depot'), 1, game.map.place(10, 0));
    runUntil(() => game.player(1).ore > OPENING_ORE);
    expect(at(one('m'))).toEqual([9, 0]);
  });

  test('leaves ore and depots that it cannot get to', () => {
    const { game, runUntil, one } = scene('$~d~m...$....d');
    runUntil(() => game.player(1).ore > OPENING_ORE);
    expect([at(one('m')), game.cell(game.map.place(0, 0)).deposit]).toEqual([[12, 0], CELL_OF_ORE]);
  });

  test('gets through an idle crowd parked on its field', () => {
    const { game, runUntil } = scene('....www\nd.m.ww$\n....www');
    expect(runUntil(() => game.player(1).ore > OPENING_ORE)).toBeLessThan(200);
  });
});

describe('a builder', () => {
  test('is paid in advance, raises the building at its rate, and goes back to harvesting', () => {
    const { game, one, order, run, runUntil } = scene('d.m.$\n.....\n.....');
    order(one('m'), 'build', { design: 'block', at: [2, 1] });
    run(1);
    expect([game.player(1).ore, one('b').hp, one('b').isFinished]).toEqual([OPENING_ORE - 10, 12, false]);
    // 10 ore's worth at 20 a second.
    expect(runUntil(() => one('b').isFinished)).toBe(10);
    expect(one('b').hp).toBe(120);
    run(2);
    expect(new UnitDetails(one('m'), game).status).toContain('harvesting');
  });

  test('gives the ore back if it is called off or dies on the way', () => {
    for (const interrupt of [({ order, one }) => order(one('m'), 'stop'), ({ game, one }) => game.remove(one('m'))]) {
      const setting = scene('m.......d');
      setting.order(setting.one('m'), 'build', { design: 'block', at: [7, 0] });
      setting.run(2);
      expect(setting.game.player(1).ore).toBe(OPENING_ORE - 10);
      interrupt(setting);
      setting.run(1);
      expect(setting.game.player(1).ore).toBe(OPENING_ORE);
    }
  });

  test('moves friends off the site', () => {
    const { one, order, runUntil } = scene('mw.');
    order(one('m'), 'build', { design: 'block', at: [1, 0] });
    runUntil(() => one('b')?.isFinished);
    expect(at(one('w'))).toEqual([2, 0]);
  });

  test.each([
    [[1, 0], 'Nothing can be built on forest'],
    [[2, 0], 'depot is in the way'],
    [[3, 0], 'walker is in the way'],
    [[20, 0], 'That ground is unexplored'],
    [[99, 0], 'That is off the map'],
  ])('is refused at %j: %s', (place, reason) => {
    const { one, order, run, heard, game } = scene('m^dW.................');
    order(one('m'), 'build', { design: 'block', at: place });
    run(1);
    expect([heard, game.player(1).ore]).toEqual([[reason], OPENING_ORE]);
  });
});

describe('a factory', () => {
  // A walker has 100 hp at a quarter of an ore each, and a sight of 8 for 8 more.
  const PRICE = 33;

  test('makes its queue in order, and sends each to the rally point', () => {
    const { game, one, all, order, runUntil, isIdle } = scene('f.....\n......');
    order(one('f'), 'rally', { at: [5, 1] });
    for (const design of ['walker', 'runner']) order(one('f'), 'produce', { design });
    expect(runUntil(() => all('w').length === 1)).toBe(PRICE);
    expect(runUntil(() => all('r').length === 1)).toBe(PRICE);
    runUntil(() => isIdle([one('w'), one('r')]));
    expect([one('w').x >= 4, one('r').x >= 4, game.player(1).ore]).toEqual([true, true, OPENING_ORE - 2 * PRICE]);
  });

  test('refunds what is cancelled, and refuses what cannot be paid for', () => {
    const { game, one, order, run, heard } = scene('f.');
    for (let count = 0; count < 10; count++) order(one('f'), 'produce', { design: 'walker' });
    run(1);
    expect(heard).toEqual(['walker needs 30 more ore']);
    for (let count = 0; count < 9; count++) order(one('f'), 'cancel');
    run(1);
    expect(game.player(1).ore).toBe(OPENING_ORE);
  });

  test('says once that its exit is blocked, and carries on when it clears', () => {
    const { game, one, all, order, run, heard } = scene('#fb.');
    order(one('f'), 'produce', { design: 'walker' });
    run(200);
    expect([heard, new UnitDetails(one('f'), game).status, all('w')]).toEqual([
      ['factory: its exit is blocked'],
      'its exit is blocked',
      [],
    ]);
    order(one('b'), 'demolish');
    run(11);
    expect(at(one('w'))).toEqual([2, 0]);
  });

  test('is not blocked by its own idle products', () => {
    const { one, all, order, run } = scene('#f......');
    for (let count = 0; count < 5; count++) order(one('f'), 'produce', { design: 'walker' });
    run(5 * PRICE);
    expect(all('w').length).toBe(5);
  });

  test('makes a higher tier only once a lab has researched it', () => {
    const modules = { rig: { kind: 'lab', unlocks: 2, research: 2 }, jets: { kind: 'engine', speed: 1, tier: 2 } };
    const units = { lab: { glyph: 'l', hp: 1, modules: ['rig'] }, jet: { glyph: 'j', hp: 1, modules: ['jets'] } };
    const { one, all, order, run, heard } = scene('lf.', { modules, units });
    run(39);
    order(one('f'), 'produce', { design: 'jet' });
    run(1);
    order(one('f'), 'produce', { design: 'jet' });
    run(20);
    expect([heard, all('j').length]).toEqual([
      ['jet needs tier 2: wait for the research', 'lab: tier 2 is unlocked'],
      1,
    ]);
  });
});

test('a repairer mends the worst hurt in range at its rate, and walks to one that it is ordered to', () => {
  const modules = { welder: { kind: 'repair', rate: 6, range: 2 } };
  const { one, all, order, run, runUntil, isIdle } = scene('wxw.....b', {
    modules,
    units: { mender: { glyph: 'x', hp: 1, modules: ['legs', 'welder'] } },
  });
  [all('w')[0].hp, all('w')[1].hp, one('b').hp] = [90, 20, 100];
  run(100);
  expect(all('w').map(({ hp }) => hp)).toEqual([90, 50]);
  order(one('x'), 'repair', { target: one('b').id });
  runUntil(() => isIdle(one('x')));
  expect(one('b').hp).toBe(120);
});

test('a wreck gives a tenth of its price to whoever drives over it, unless a blast scatters it', () => {
  const salvage = (isBlasted) => {
    const { game, one, order, run } = scene('r.W...#B');
    const { place } = one('W');
    game.damage.destroy(one('W'));
    run(1);
    if (isBlasted) game.actions.announce('blast', { place, reach: 0 });
    order(one('r'), 'move', { at: [4, 0] });
    run(30);
    return game.player(1).ore - OPENING_ORE;
  };
  expect([salvage(false), salvage(true)]).toEqual([3, 0]);
});
