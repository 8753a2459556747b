import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/modes/Match';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { cell, scene } from '../support/scene';
import { runs } from '../support/seeds';
import { shipped } from '../support/shipped';

const modules = {
  boost: { kind: 'armour', hp: 100, armor: 4 },
  counter: { kind: 'circuit', logic: ['count = count + 1'] },
  shells: { kind: 'gun', damage: 7, range: 6, reload: 0.7, shotSpeed: 4, splash: 1.5 },
};

test('a restored match goes on exactly as the unbroken one, AI commands included', () => {
  const rules = shipped.library.rules();
  const match = new Match(rules, { map: shipped.map('scrapyard'), seats: ['hard', 'hard'], seed: 4 });
  let copy;
  let checks = 0;
  match.game.events.on('command', ({ command }) => copy?.events.send(command));
  while (!match.game.outcome && match.game.ticks < 9000) {
    if (match.game.ticks % 331 === 0) {
      if (copy) expect(hashOf(copy)).toBe(hashOf(match.game));
      copy = restoreSnapshot(rules, structuredClone(takeSnapshot(match.game)));
      checks++;
    }
    match.tick();
    copy.tick();
  }
  expect(checks).toBeGreaterThan(12);
  expect(Math.max(...match.game.players.map(({ tally }) => tally.destroyed))).toBeGreaterThan(5);
});

test('so does any brawl, with shots in flight, routes half walked and modules fitted', () => {
  const units = {
    gunner: {
      glyph: 'k',
      hp: 60,
      sight: 24,
      modules: ['fast', 'shells', 'while health < 60 and random(9) == 0 copy away(enemy) -> goal'],
    },
  };
  const cells = fc.array(fc.constantFrom(...'......................##~^$kKsSpPmMdD'), {
    minLength: 800,
    maxLength: 800,
  });
  fc.assert(
    fc.property(cells, fc.nat(120), (symbols, cut) => {
      const { game, rules, order, run } = scene(symbols.join('').replace(/.{40}/g, '$&\n'), { modules, units });
      for (const unit of game.units.all) {
        if (unit.id % 3 === 0) order(unit, 'attackMove', { at: [(unit.id * 7) % 40, (unit.id * 3) % 20] });
        if (unit.id % 5 === 0) game.fittings.add(unit, unit.id % 2 ? 'boost' : 'counter', 90);
      }
      run(cut + 1);
      const copy = restoreSnapshot(rules, takeSnapshot(game));
      expect(hashOf(copy)).toBe(hashOf(game));
      for (let tick = 0; tick < 100; tick++) copy.tick();
      run(100);
      expect(hashOf(copy)).toBe(hashOf(game));
    }),
    { seed: 11, numRuns: runs(15), endOnFailure: true },
  );
});

test.each([
  ['a cell', ({ one }) => one('f').set(one('f').cellCount - 1, 7)],
  ['a list', ({ game, one }) => game.lists.append(one('f'), one('f').design.lists.length - 1, 1)],
  ['a fitted module', ({ game, one }) => game.fittings.add(one('f'), 'counter')],
  ['hit points', ({ one }) => one('f').hp--],
  ['ore in the ground', ({ game }) => game.map.deposits.mine(game.map.place(1, 0), 1)],
  ['ore in hand', ({ game }) => game.player(1).ore++],
  ['chance', ({ game }) => game.random.below(5)],
])('the hash covers %s', (_, change) => {
  const setting = scene('f$', { modules });
  const before = hashOf(setting.game);
  expect(hashOf(setting.game)).toBe(before);
  change(setting);
  expect(hashOf(setting.game)).not.toBe(before);
});

describe('modules gained while alive', () => {
  test('change the figures until they expire, and the unit keeps its share of health', () => {
    const { game, one, run } = scene('w', { modules });
    const walker = one('w');
    walker.hp = 50;
    game.fittings.add(walker, 'boost', 10);
    run(10);
    expect([walker.hp, walker.design.hp, walker.design.armor]).toEqual([100, 200, 4]);
    run(1);
    expect([walker.hp, walker.design.hp, walker.design.armor]).toEqual([50, 100, 0]);
  });

  test('each have cells of their own, which outlast the others', () => {
    const { game, one, run } = scene('w', { modules });
    game.fittings.add(one('w'), 'counter');
    run(5);
    game.fittings.add(one('w'), 'counter');
    run(3);
    expect([cell(one('w'), 'counter+1.count'), cell(one('w'), 'counter+2.count')]).toEqual([8, 3]);
    game.fittings.remove(one('w'), 'counter');
    run(1);
    expect(cell(one('w'), 'counter+2.count')).toBe(4);
  });

  test('can give a building wings, which do not come off over water', () => {
    const { game, one, order, run } = scene('b~~.', { modules });
    const block = one('b');
    game.fittings.add(block, 'wings', 8);
    order(block, 'move', { at: [2, 0] });
    run(30);
    expect([block.x, block.design.drive]).toEqual([2, 'air']);
    order(block, 'move', { at: [3, 0] });
    run(30);
    expect([block.x, block.design.isMobile, game.map.obstacles[block.place]]).toEqual([3, false, 1]);
  });
});
