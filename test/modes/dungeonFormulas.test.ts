import { describe, expect, test } from 'vitest';
import { EFFECT_KINDS, rollEffect } from '../../src/modes/dungeon/effects';
import * as formulas from '../../src/modes/dungeon/formulas';
import { figuresOf, moduleOf, packItem, unpackItems } from '../../src/modes/dungeon/Item';
import { power } from '../../src/modes/dungeon/power';
import { droppedLevel, modified, rollItem } from '../../src/modes/dungeon/rollItem';
import { ATTRIBUTES, traitsOf } from '../../src/modes/dungeon/traits';
import { Random } from '../../src/sim/Random';
import { dungeonRules } from '../support/dungeonBot';

const { derived, disablingDuration, magicChance, physicalChance, strengthAt, worthOf } = formulas;
const many = (count, make) => Array.from({ length: count }, make);

test('fractional powers are exact where they are whole, and rounded down elsewhere', () => {
  // 32 = 2^5 and 1024 = 2^10. 15^0.8 is 8.7271 and 10^1.7 is 50.1187.
  expect([power(32, 8), power(1024, 3), power(1024, 17), power(1, 17)]).toEqual([16_000, 8000, 131_072_000, 1000]);
  expect([power(15, 8), power(10, 17)]).toEqual([8727, 50_118]);
});

test('attributes give damage, health, mana, regeneration and speed', () => {
  const traits = derived(
    traitsOf({ strength: 24, agility: 29, stamina: 39, intellect: 15, wisdom: 23, luck: 1, slowness: 10 }),
  );
  expect(traits).toMatchObject({ physical: 4, magic: 3, healthRegen: 3, manaRegen: 2, slowness: 8 });
  expect([formulas.mostHealth(traits), formulas.mostMana(traits)]).toEqual([78, 46]);
});

test('nothing goes below its floor', () => {
  const sick = traitsOf({
    strength: -3,
    agility: 500,
    stamina: 10,
    legs: -1,
    slowness: 10,
    physical: -9,
    magic: -9,
    healthRegen: -9,
    manaRegen: -9,
  });
  expect(derived(sick)).toMatchObject({
    strength: 1,
    legs: 0,
    slowness: 1,
    physical: 0,
    magic: 0,
    healthRegen: 0,
    manaRegen: 0,
  });
});

test('the chances of a hit, capped at 1', () => {
  const [hero, rat, equal] = [
    [10, 10],
    [8, 5],
    [10, 10],
  ].map(([agility, luck]) => traitsOf({ agility, luck }));
  // 3 x 8 x 5 / (18 x 15) = 0.444; 3 x 100 / 400 = 0.75; 3 x 100 / (18 x 15) = 1.11.
  expect([physicalChance(rat, hero), physicalChance(hero, equal), physicalChance(hero, rat)]).toEqual([444, 750, 1000]);
  // 2 x 5 / 15 = 0.667; 2 x 10 / 15 = 1.33.
  expect([magicChance(rat, hero), magicChance(hero, rat)]).toEqual([666, 1000]);
});

test('experience to rise is level ^ 1.7, and extra limbs are level ^ 0.3 - 1', () => {
  expect([1, 2, 3, 10].map(formulas.experienceToRise)).toEqual([1, 3, 6, 50]);
  // 10^0.3 is 1.995 and 11^0.3 is 2.05; 38^0.3 is 2.978 and 39^0.3 is 3.001.
  expect([1, 10, 11, 38, 39].map(formulas.extraLimbs)).toEqual([0, 0, 1, 1, 2]);
});

describe('effects', () => {
  test('6 x level = strength x duration ^ 0.8', () => {
    // 6 x 8 / 16, and 6 x 10 / 8.727.
    expect([strengthAt(8000, 32), strengthAt(10_000, 15), strengthAt(2000, 1)]).toEqual([3000, 6875, 12_000]);
  });

  test('20 - 19 / level = (mute + 8 x frozen) x duration', () => {
    // At level 19 the left side is 19, at level 2 it is 10.5, and at level 1 it is 1.
    const durations = (level) =>
      [{ mute: 1 }, { frozen: 1 }, { mute: 1, frozen: 1 }].map((changes) => disablingDuration(level, changes));
    expect([19_000, 2000, 1000].map(durations)).toEqual([
      [19, 2, 2],
      [10, 1, 1],
      [1, 0, 0],
    ]);
  });

  test.each([
    ['a burn of 2 a step', { burn: 20 }, 10],
    ['a mana burn of 3 a step', { manaBurn: 30 }, 15],
    ['regeneration', { healthRegen: 2, manaRegen: 3 }, 44],
    ['sickness', { physical: -1, magic: -2, healthRegen: -1, manaRegen: -1 }, 33],
    ['attributes', { strength: 5, luck: -2, slowness: -1 }, 11],
    ['the body', { legs: 1, heads: -1, hands: -1 }, 60],
  ])('the strength of %s', (_, changes, strength) => {
    expect(Math.abs(worthOf(changes))).toBe(1000 * strength);
  });

  test.each(EFFECT_KINDS.filter((kind) => kind !== 'disabling'))(
    'a rolled %s spends its level, and no more',
    (kind) => {
      const random = Random.seeded(1);
      const rolled = many(50, () => rollEffect(kind, 200_000, random));
      for (const { changes, duration } of rolled) {
        const share = (Math.abs(worthOf(changes)) * duration ** 0.8) / (6 * 200_000);
        expect(share).toBeGreaterThan(0.5);
        expect(share).toBeLessThan(1.001);
        expect(worthOf(changes) > 0).toBe(kind === 'regeneration');
      }
    },
  );
});

describe('equipment', () => {
  const random = Random.seeded(2);
  const items = many(4000, () => rollItem(dungeonRules.catalogue, 100, random));
  const plain = (id) => items.filter((item) => !item.modifier && moduleOf(dungeonRules, item).id === id);
  const levelsOf = ({ changes, deals }) =>
    (worthOf(changes) * 15 ** 0.8 - (deals ? worthOf(deals.changes) * deals.duration ** 0.8 : 0)) / 6000;
  const range = (values) => [Math.min(...values), Math.max(...values)].map((value) => Math.round(value / 5) * 5);

  test("the levels of its effects add up to 0.8 to 1.2 of its own: a hood's spread is narrow, and a ring's wide", () => {
    expect([range(plain('ring').map(levelsOf)), range(plain('hood').map(levelsOf))]).toEqual([
      [80, 120],
      [95, 105],
    ]);
    const lowest = (id) =>
      Math.min(...plain(id).flatMap(({ changes }) => ATTRIBUTES.map((attribute) => changes[attribute] ?? 0)));
    expect([lowest('hood'), lowest('ring') < -30]).toEqual([0, true]);
    const burning = plain('sword').filter(({ deals }) => deals?.kind === 'burn');
    expect(burning.map(levelsOf).filter((levels) => levels < 78 || levels > 121)).toEqual([]);
  });

  test('only weapons deal effects, of every harmful kind', () => {
    const dealing = items.filter(({ deals }) => deals);
    expect(new Set(dealing.map((item) => figuresOf(dungeonRules, item).slot))).toEqual(new Set(['weapon']));
    expect(new Set(dealing.map(({ deals }) => deals.kind)).size).toBe(6);
    expect(new Set(items.map(({ modifier }) => modifier)).size).toBe(5);
  });

  test('the four modifiers, at level 40', () => {
    const twist = (modifier, q) => modified(modifier, 40, 40_000, q, random);
    // A burn of level 8 has a strength of 5.5, which is 1.1 a step. The sum is times 1 + 1.5 x 0.2.
    expect(twist('bloodsucking', 200)).toEqual({ drawback: { burn: 11 }, sum: 52_000 });
    expect(twist('brutish', 0)).toEqual({ drawback: { mute: 1 }, sum: 80_000 });
    // Level 40 has a strength of 27.5, which is a leg. The sum is times 1 + 1.2 x 1.
    expect(twist('legless', 1000)).toEqual({ drawback: { legs: -1 }, sum: 88_000 });
    expect(twist('heavy', 0)).toEqual({ drawback: { slowness: 4, agility: -20 }, sum: 80_000 });
  });

  test("a drop's level is 0.9 to 1.1 of the monster's, and an item is stored whole", () => {
    expect(new Set(many(200, () => droppedLevel(20, random)))).toEqual(new Set([18, 19, 20, 21, 22]));
    expect(unpackItems(items.slice(0, 200).flatMap(packItem))).toEqual(items.slice(0, 200));
  });
});
