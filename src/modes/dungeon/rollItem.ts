import type { Catalogue } from '../../sim/design/Catalogue';
import type { Random } from '../../sim/Random';
import { lowest } from '../../sim/support/lowest';
import { changesAt } from './abilityFields';
import { type EquipmentFigures, equipment, SLOT_NAMES, type Slot } from './Equipment';
import { EFFECT_KINDS, EFFECT_TRAITS, rollEffect, spend } from './effects';
import type { EnchantmentFigures } from './enchantment';
import { strengthAt, WORN_DURATION, worthOf } from './formulas';
import { figuresOf, type Item, MODIFIERS, type Modifier, perkOf, type WithModules } from './Item';
import { ONE } from './power';
import { ATTRIBUTES, LIMBS, merged, type Trait, type Traits, traitsBy, traitsOf } from './traits';

const ONE_IN_MODIFIED = 4;
const LOWEST_MODIFIED_LEVEL = 3;
/** The thousandths of a weapon's levels that go on what it deals. */
const DEALT_SHARE = 350;
/** The most that the levels of an item's effects come to, in thousandths of its own. */
const BEST_ROLL = 1200;
const HARMFUL_KINDS = EFFECT_KINDS.filter((kind) => kind !== 'regeneration');

/** What a modifier costs, which the rest of its item may not give back. */
const PAID_IN: Record<Modifier, readonly Trait[]> = {
  '': [],
  bloodsucking: ['healthRegen'],
  brutish: ['intellect', 'wisdom', 'manaRegen', 'magic'],
  legless: LIMBS,
  heavy: ['agility', 'slowness'],
};

const share = (amount: number, thousandths: number) => Math.floor((amount * thousandths) / ONE);

/** What a modifier costs its wearer, and what the sum of an item's levels becomes for it. `q` is in thousandths. */
export function modified(
  modifier: Modifier,
  level: number,
  sum: number,
  q: number,
  random: Random,
): { drawback: Partial<Traits>; sum: number } | undefined {
  const strength = strengthAt(q * level, WORN_DURATION);
  if (modifier === 'brutish') return { drawback: { mute: 1 }, sum: 2 * sum };
  if (modifier === 'heavy')
    return { drawback: { slowness: Math.floor(level / 10), agility: -Math.floor(level / 2) }, sum: sum + level * ONE };
  const drawback = spend(strength, modifier === 'bloodsucking' ? EFFECT_TRAITS.burn : EFFECT_TRAITS.body, true, random);
  return drawback && { drawback, sum: share(sum, ONE + share(q, modifier === 'bloodsucking' ? 1500 : 1200)) };
}

/** Its strength goes on a rarer trait now and then, and the rest on one or two attributes. Never on speed, which adds up too well. */
function rollChanges(sort: EquipmentFigures, modifier: Modifier, levels: number, random: Random): Partial<Traits>[] {
  const { swing } = sort;
  const isOpen = (trait: Trait) => !PAID_IN[modifier].includes(trait);
  const favours = (sort.favours.some(isOpen) ? sort.favours : ATTRIBUTES).filter(isOpen);
  const strength = strengthAt(levels, WORN_DURATION);
  const rare = random.pick([[], [], [], [], EFFECT_TRAITS.regeneration, EFFECT_TRAITS.body] as const);
  const special = spend(strength, rare.filter(isOpen), false, random) ?? {};
  const points = Math.max(worthOf(special) > 0 ? 0 : 1, Math.round((strength - worthOf(special)) / ONE));
  const second = random.below(2) * random.below(points);
  const swung = random.below(1 + Math.floor((points * swing) / 100));
  const first = random.pick(favours);
  const weakened = random.pick(ATTRIBUTES.filter((attribute) => attribute !== first));
  return [special, { [first]: points - second + swung }, { [random.pick(favours)]: second }, { [weakened]: -swung }];
}

/** Undefined if the mode has no such equipment. `enchantment` is the number of a module. */
export function rollItem(
  { modules }: Catalogue,
  level: number,
  random: Random,
  slot?: Slot,
  enchantment?: number,
): Item | undefined {
  const perk = (modules[(enchantment ?? 0) - 1]?.figures ?? {}) as EnchantmentFigures;
  const slots: readonly unknown[] = slot ? [slot] : (perk.slots ?? SLOT_NAMES);
  // A monster, which asks for a slot, has only the perks of its own sort, and a unique item only its own.
  const isOrdinary = slot !== undefined || perk.unique;
  const sorts = modules.filter(
    ({ kind, figures }) => kind === equipment.name && slots.includes(figures.slot) && !(isOrdinary && figures.gives),
  );
  if (sorts.length === 0) return undefined;
  const sort = random.pick(sorts);
  const own = sort.figures as EquipmentFigures;
  const figures = { ...own, favours: perk.favours ?? own.favours, swing: perk.unique ? 0 : own.swing };
  const gifts = merged([own.gives, perk.gives].map((gives) => changesAt(gives, level)));
  const plain = level * (perk.unique ? BEST_ROLL : random.between(ONE - 10 * own.spread, ONE + 10 * own.spread));
  const isModified = !perk.unique && level >= LOWEST_MODIFIED_LEVEL && random.below(ONE_IN_MODIFIED) === 0;
  const wanted = isModified ? random.pick(MODIFIERS.slice(1)) : '';
  const q = wanted === 'bloodsucking' ? random.between(50, 200) : random.between(500, 2500);
  const canPay = wanted !== '' && PAID_IN[wanted].every((trait) => !gifts[trait]);
  const twist = canPay ? modified(wanted, level, plain, q, random) : undefined;
  const modifier = twist ? wanted : '';
  const levels = twist?.sum ?? plain;
  const dealtLevels = share(levels, DEALT_SHARE);
  const isDealing = own.slot === 'weapon' && !perk.unique;
  const deals = isDealing ? rollEffect(random.pick(HARMFUL_KINDS), dealtLevels, random) : undefined;
  const rolled = rollChanges(figures, modifier, deals ? levels - dealtLevels : levels, random);
  const changes = merged([...rolled, twist?.drawback ?? {}, gifts]);
  return { module: modules.indexOf(sort) + 1, level, modifier, changes, deals, enchantment };
}

/** What the new levels are worth goes to its highest attribute, and what it was given grows with them. */
export function upgraded(game: WithModules, item: Item, level: number): Item {
  const open = ATTRIBUTES.filter((attribute) => !PAID_IN[item.modifier].includes(attribute));
  const best = lowest(open, (attribute) => -(item.changes[attribute] ?? 0)) as Trait;
  const points = Math.ceil(strengthAt((level - item.level) * BEST_ROLL, WORN_DURATION) / ONE);
  const growth = [figuresOf(game, item).gives, perkOf(game, item)?.gives].map((gives) => {
    const [now, before] = [level, item.level].map((at) => traitsOf(changesAt(gives, at)));
    return traitsBy((trait) => now[trait] - before[trait]);
  });
  return { ...item, level, changes: merged([item.changes, { [best]: points }, ...growth]) };
}

/** From 0.9 to 1.1 times the level of whatever left it. */
export const droppedLevel = (level: number, random: Random): number =>
  random.between(Math.ceil((9 * level) / 10), Math.floor((11 * level) / 10));
