import type { Catalogue } from '../../sim/design/Catalogue';
import type { Random } from '../../sim/Random';
import { type EquipmentFigures, equipment, type Slot } from './Equipment';
import { EFFECT_KINDS, EFFECT_TRAITS, rollEffect, spend } from './effects';
import { strengthAt, WORN_DURATION, worthOf } from './formulas';
import { type Item, MODIFIERS, type Modifier } from './Item';
import { ONE } from './power';
import { ATTRIBUTES, sumOf, type Traits } from './traits';

const ONE_IN_MODIFIED = 4;
const LOWEST_MODIFIED_LEVEL = 3;
/** The thousandths of a weapon's levels that go on what it deals. */
const DEALT_SHARE = 350;
const HARMFUL_KINDS = EFFECT_KINDS.filter((kind) => kind !== 'regeneration');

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

/** Its strength goes on a rarer trait now and then, and the rest on one or two attributes. */
function rollChanges({ favours, swing }: EquipmentFigures, levels: number, random: Random): Partial<Traits>[] {
  const strength = strengthAt(levels, WORN_DURATION);
  const rare = random.pick([[], [], [], ['slowness'], EFFECT_TRAITS.regeneration, EFFECT_TRAITS.body] as const);
  const special = spend(strength, rare, false, random) ?? {};
  const points = Math.max(worthOf(special) > 0 ? 0 : 1, Math.round((strength - worthOf(special)) / ONE));
  const second = random.below(2) * random.below(points);
  const swung = random.below(1 + Math.floor((points * swing) / 100));
  const first = random.pick(favours);
  const weakened = random.pick(ATTRIBUTES.filter((attribute) => attribute !== first));
  return [special, { [first]: points - second + swung }, { [random.pick(favours)]: second }, { [weakened]: -swung }];
}

/** Undefined if the mode has no equipment for that slot. */
export function rollItem({ modules }: Catalogue, level: number, random: Random, slot?: Slot): Item | undefined {
  const sorts = modules.filter(
    ({ kind, figures }) => kind === equipment.name && (slot === undefined || figures.slot === slot),
  );
  if (sorts.length === 0) return undefined;
  const sort = random.pick(sorts);
  const figures = sort.figures as EquipmentFigures;
  const plain = level * random.between(ONE - 10 * figures.spread, ONE + 10 * figures.spread);
  const wanted =
    level >= LOWEST_MODIFIED_LEVEL && random.below(ONE_IN_MODIFIED) === 0 ? random.pick(MODIFIERS.slice(1)) : '';
  const q = wanted === 'bloodsucking' ? random.between(50, 200) : random.between(500, 2500);
  const twist = wanted === '' ? undefined : modified(wanted, level, plain, q, random);
  const levels = twist?.sum ?? plain;
  const dealtLevels = share(levels, DEALT_SHARE);
  const deals = figures.slot === 'weapon' ? rollEffect(random.pick(HARMFUL_KINDS), dealtLevels, random) : undefined;
  const sum = sumOf([...rollChanges(figures, deals ? levels - dealtLevels : levels, random), twist?.drawback ?? {}]);
  const changes = Object.fromEntries(Object.entries(sum).filter(([, points]) => points !== 0));
  return { module: modules.indexOf(sort) + 1, level, modifier: twist ? wanted : '', changes, deals };
}

/** From 0.9 to 1.1 times the level of whatever left it. */
export const droppedLevel = (level: number, random: Random): number =>
  random.between(Math.ceil((9 * level) / 10), Math.floor((11 * level) / 10));
