import { describe, expect, test } from 'vitest';
import { seatsOf } from '../../src/content/maps/MapDefinition';
import { reflectionsOf } from '../../src/content/maps/mirrors';
import { Gun } from '../../src/modules/kinds/Gun';
import { Game } from '../../src/sim/Game';
import { scene } from '../support/scene';
import { shipped, skirmishMaps } from '../support/shipped';

describe('commands', () => {
  test("are refused for another's units, an unseen target, or a player who is not in the match", () => {
    const { game, one, order, run, heard } = scene('s..........W');
    game.events.send({ type: 'move', player: 1, units: [one('W').id], at: [5, 0] });
    order(one('s'), 'attack', { target: one('W').id });
    game.events.send({ type: 'surrender', player: 5 });
    run(30);
    expect(heard).toEqual(['Those are not your units', 'The target is out of sight', 'You are not in this match']);
    expect([one('s').x, one('W').x]).toEqual([0, 11]);
  });

  test('wait for the tick that they are sent for', () => {
    const { game, run } = scene('w.W');
    game.events.send({ type: 'surrender', player: 2 }, 5);
    run(5);
    expect(game.outcome).toBeUndefined();
    run(1);
    expect(game.outcome).toEqual({ winner: 1 });
  });
});

describe('victory', () => {
  const opening = {
    depot: { glyph: 'd', hp: 1, opening: 1, modules: ['hopper'] },
    walker: { glyph: 'w', hp: 1, opening: 2, modules: ['legs'] },
  };

  test('a player with a start is out with no depot or factory, whatever else is left', () => {
    const { game, one, all, run } = scene('..1......2..', { units: opening });
    expect([one('d').x, one('D').x, all('W').length]).toEqual([2, 9, 2]);
    game.damage.destroy(one('D'));
    run(1);
    expect([game.outcome, all('W')]).toEqual([{ winner: 1 }, []]);
  });

  test('the last team wins, and a map with one player just runs', () => {
    const { game, one, run } = scene('w.W.', { teams: [1, 2, 2], placed: [{ unit: 'block', player: 3, at: [3, 0] }] });
    game.damage.destroy(one('w'));
    run(1);
    expect(game.outcome).toEqual({ winner: 2 });

    const alone = scene('w');
    alone.run(5);
    expect(alone.game.outcome).toBeUndefined();
  });
});

describe('the shipped game', () => {
  const { designs } = shipped.library.rules().catalogue;

  test('has no problem, and no warning', () => {
    expect(shipped.files.flatMap((file) => shipped.problemsOf(file))).toEqual([]);
  });

  test('has a full roster, and maps for two to eight', () => {
    expect(designs.filter(({ isMobile }) => isMobile).length).toBeGreaterThanOrEqual(10);
    expect(designs.filter(({ isMobile }) => !isMobile).length).toBeGreaterThanOrEqual(5);
    expect(skirmishMaps.length).toBeGreaterThanOrEqual(12);
    expect(new Set(skirmishMaps.map(({ starts }) => starts.length))).toEqual(new Set([2, 3, 4, 6, 8]));
  });

  test.each(
    designs
      .filter((design) => design.can('attack') && design.definition.buildable)
      .map((design) => [design.id, design]),
  )('%s needs five seconds or more to kill its like', (_, design) => {
    const damageWithin = ({ figures: { damage, reload, magazine = Infinity } }) =>
      Math.min(magazine, Math.ceil(5 / reload)) * Math.max(1, damage - design.armor);
    const guns = design.modulesOf(Gun).filter((gun) => gun.canAimAt(design));
    expect(guns.reduce((sum, gun) => sum + damageWithin(gun), 0)).toBeLessThan(design.hp);
  });

  test.each(skirmishMaps.map((map) => [map.id, map]))(
    '%s is the same from every start, and even the largest unit can reach each',
    (_, map) => {
      const { rows, starts } = map;
      const [width, height] = [rows[0].length, rows.length];
      const reflections = ['four corners', 'quarter turn'].flatMap((mirror) =>
        reflectionsOf(mirror, { width, height }),
      );
      const symbolAt = ([x, y]) => rows[y][x];
      const symmetries = reflections
        .flatMap((first) => reflections.map((second) => (point) => second(first(point))))
        .filter((reflect) =>
          rows.every((row, y) => [...row].every((symbol, x) => symbol === symbolAt(reflect([x, y])))),
        );
      // A grid has no symmetry of three, so those maps are only measured, in maps.test.ts.
      if (starts.length % 3 !== 0)
        expect(new Set(symmetries.map((reflect) => reflect(starts[0].at).join()))).toEqual(
          new Set(starts.map(({ at }) => at.join())),
        );

      const game = Game.start(shipped.library.rules(), {
        map,
        players: seatsOf(map).map((number) => ({ number })),
        seed: 1,
      });
      const largest = game.navigation.of(
        designs.filter(({ isMobile }) => isMobile).sort((a, b) => b.width - a.width)[0],
        0,
      );
      const [first, ...others] = game.players.map(({ number }) => game.units.ableTo(number, 'depot')[0]);
      for (const base of others) expect(largest.canTouch(game.map.place(first.x + 3, first.y + 3), base)).toBe(true);
      for (const unit of game.units.all) if (unit.design.can('harvest')) expect(game.orders.of(unit)).toHaveLength(1);
    },
  );
});
