import { expect, test } from 'vitest';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { field } from '../support/scene';
import { thinker } from '../support/thinker';

const units = { mortar: { glyph: 'o', hp: 30, sight: 30, modules: ['far'] } };
const modules = { far: { kind: 'gun', damage: 5, range: 12, reload: 1, lobbed: true } };
const ROW = 'd.........x$........O';
const drawing = [...field(ROW.length, 3), ROW, ...field(ROW.length, 3)].join('\n');

test.each([
  [['drill', 'while not doing(self, harvest) order harvest(nearest(fields))']],
  [['drill', 'order harvest(nearest(fields))']],
  [['crane', 'while not doing(self, build) order build(design(depot), site(design(depot), here))']],
  [['gun', 'while not doing(self, patrol) order patrol(offset(here, 0, 2))']],
  [['gun', 'order attackMove(at(10, 3))']],
])('%j lets a unit that is shelled run or answer, and goes on alike from a snapshot', (lines) => {
  const { unit, run, runUntil, watch, game, rules } = thinker(drawing, ['legs', ...lines], { units, modules });
  runUntil(() => unit.task.isReflex);
  const copy = restoreSnapshot(rules, takeSnapshot(game));
  expect(watch(10, () => unit.task.isReflex)).not.toContain(false);
  run(100);
  while (copy.ticks < game.ticks) copy.tick();
  expect(hashOf(copy)).toBe(hashOf(game));
});
