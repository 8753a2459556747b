import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gun } from '../../src/modules/kinds/Gun';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { LARGE_ARMY, Schedule } from '../../src/sim/unit/Schedule';
import { field, scene } from '../support/scene';

test('exactly the units whose tick has come are due, and a large army’s come in order of place', () => {
  fc.assert(
    fc.property(fc.constantFrom(5, LARGE_ARMY + 1), fc.nat(1000), (count, salt) => {
      const schedule = new Schedule({ width: 1024, height: 1024 });
      const units = Array.from({ length: count }, (_, index) => ({
        id: 2 * index + 1,
        x: (index * 37 + salt) % 1024,
        y: (index * salt) % 1024,
        isOnMap: true,
        dueAt: (index + salt) % 7,
      }));
      for (const unit of units) {
        schedule.add(unit.id);
        schedule.moved(unit);
        schedule.dueAt[unit.id] = unit.dueAt;
      }
      const ids = units.map(({ id }) => id);
      const length = schedule.findDue(ids, 3);
      const due = units.filter(({ dueAt }) => dueAt <= 3);
      if (count > LARGE_ARMY) due.sort((a, b) => (a.y >> 4) - (b.y >> 4) || (a.x >> 4) - (b.x >> 4));
      expect(Array.from(schedule.due.subarray(0, length), (index) => ids[index])).toEqual(due.map(({ id }) => id));
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('a large army goes on from a snapshot as it would have', () => {
  const { game, rules, order, run } = scene(field(1, 340, `${'w'.repeat(24)}....${'W'.repeat(24)}`).join('\n'));
  expect(game.units.all.length).toBeGreaterThan(LARGE_ARMY);
  order(game.units.ownedBy(1), 'attackMove', { at: [50, 20] });
  run(15);
  const copy = restoreSnapshot(rules, takeSnapshot(game));
  for (let tick = 0; tick < 25; tick++) for (const each of [game, copy]) each.tick();
  expect(game.units.ownedBy(1).filter(({ x }) => x >= 24).length).toBeGreaterThan(40);
  expect(hashOf(copy)).toBe(hashOf(game));
});

test('a gun rests while its unit’s logic is busy, and heeds its input on the tick that logic writes it', () => {
  const modules = [{ use: 'gun', hold: 'quiet' }, 'n = n + 1', 'quiet = n > 20 and n < 50'];
  const { one, run } = scene('x.D', { units: { counter: { glyph: 'x', hp: 100, modules } } });
  const [gun] = one('x').design.modulesOf(Gun);
  let runs = 0;
  gun.tick = (...args) => {
    runs++;
    return Gun.prototype.tick.apply(gun, args);
  };
  const lost = () => one('D').maxHp - one('D').hp;
  run(20);
  expect([lost(), runs <= 3]).toEqual([10, true]);
  run(29);
  expect(lost()).toBe(10);
  run(1);
  expect(lost()).toBe(20);
});
