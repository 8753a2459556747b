import { changesAt, type Perk, type Use } from '../../modes/dungeon/abilityFields';
import { damageOf } from '../../modes/dungeon/applyUse';
import { isHarmful, type TimedEffect } from '../../modes/dungeon/effects';
import { netRegen, STEPS_A_TURN } from '../../modes/dungeon/formulas';
import {
  enchantmentOf,
  type Item,
  isSupply,
  type Modifier,
  moduleOf,
  perkOf,
  type WithModules,
} from '../../modes/dungeon/Item';
import type { SupplyFigures } from '../../modes/dungeon/supply';
import { ATTRIBUTES, entriesOf, PERKS, type Trait, type Traits, traitsOf } from '../../modes/dungeon/traits';
import { counted } from '../../sim/support/counted';
import { signed } from '../drawing/text';
import { BAD, GOLD, GOOD, INFO, TEXT } from '../drawing/theme';
import type { Colour } from '../terminal/Colour';

/** Of those whose own name will not do. */
const TRAIT_NAMES: Partial<Record<Trait, string>> = {
  physical: 'blow damage',
  magic: 'spell damage',
  healthRegen: 'health a turn',
  manaRegen: 'mana a turn',
  burn: 'burn a turn',
  manaBurn: 'mana burn a turn',
  blowResist: 'vs blows',
  spellResist: 'vs spells',
  burnResist: 'vs burns',
  curseResist: 'vs curses',
  range: 'shooting range',
};
const SHORT_NAMES: Partial<Record<Trait, string>> = {
  ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, attribute.slice(0, 3)])),
  slowness: 'slow',
  physical: 'blow',
  magic: 'spell',
  healthRegen: 'regen',
  manaRegen: 'mana',
  burn: 'burn',
  manaBurn: 'mana burn',
  range: 'range',
};

export const traitName = (trait: Trait): string => TRAIT_NAMES[trait] ?? trait;
const shortName = (trait: Trait) => SHORT_NAMES[trait] ?? traitName(trait);
export const unitOf = (trait: Trait): string => (trait !== 'range' && PERKS.some((perk) => perk === trait) ? '%' : '');

const MODIFIER_NOTES: Record<Modifier, string> = {
  '': '',
  bloodsucking: 'It drinks your health, and is stronger for it.',
  brutish: 'Twice as strong, but you can cast nothing.',
  legless: 'It costs you a limb or more, and is much stronger for it.',
  heavy: 'It slows you, and is stronger for it.',
};

export const RARITY_INKS = { plain: TEXT, rare: INFO, unique: GOLD };

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const inkOfChange = (trait: Trait, points: number): Colour => (isHarmful([trait, points]) ? BAD : GOOD);

const listChanges = (changes: Partial<Traits>, name: (trait: Trait) => string) =>
  entriesOf(changes).map(([trait, points]) =>
    trait === 'mute' || trait === 'frozen' ? trait : `${signed(points)}${unitOf(trait)} ${name(trait)}`,
  );

const describeChanges = (changes: Partial<Traits>): string => listChanges(changes, traitName).join(', ');
/** The rarest first, since a row may be cut short. */
export const abridgeChanges = (changes: Partial<Traits>): string => listChanges(changes, shortName).reverse().join(' ');

export const describePerks = (traits: Traits): string =>
  describeChanges(Object.fromEntries(PERKS.flatMap((perk) => (traits[perk] ? [[perk, traits[perk]]] : []))));

function describeDealt({ changes, duration }: Omit<TimedEffect, 'kind'>): string {
  const health = Math.round((netRegen(traitsOf(changes)) * duration) / STEPS_A_TURN);
  return `${describeChanges(changes)} for ${duration} steps${health === 0 ? '' : ` (${signed(health)} health in all)`}`;
}

/** `names` are the words for its user and its target. With `victim`, damage is what would be left for them. */
function describeUse(use: Use, level: number, names: readonly [string, string], victim = traitsOf()): string {
  const { at, radius, on = 'all', summon } = use;
  const centre = names[at === 'target' ? 1 : 0];
  const damage = (sort: 'blow' | 'spell') =>
    use[sort] && `a ${sort} of ${damageOf({ [sort]: use[sort] }, level, victim)}`;
  const results = [
    use.cure && 'cured of harmful effects',
    use.heal && `+${use.heal}% health`,
    use.mana && `${signed(use.mana)}% mana`,
    damage('blow'),
    damage('spell'),
    use.effect && describeDealt({ changes: changesAt(use.effect, level), duration: use.steps ?? 0 }),
    use.sleep && `put to sleep for ${use.sleep} steps or until attacked`,
    use.push && `thrown back ${counted(use.push, 'cell')}`,
    use.teleport && 'sent far away',
    use.steal && 'robbed of a supply',
  ].filter(Boolean);
  const whom = radius ? `${on} within ${radius} of ${centre}` : centre;
  return [
    results.length > 0 && `${whom} ${radius || whom === 'you' ? 'get' : 'gets'} ${results.join(', ')}`,
    summon && `it calls up ${summon.count} × ${summon.unit}`,
  ]
    .filter(Boolean)
    .join('; ');
}

const ITEM_TRIGGERS = { hit: 'when you hit', hurt: 'when you are hit in melee', kill: 'when you kill' };
const MONSTER_TRIGGERS = {
  hit: 'when it hits',
  hurt: 'when hit in melee',
  kill: 'when it kills',
  death: 'when it dies',
};

function describePerk(
  perk: Perk,
  trigger: string,
  ...rest: [level: number, names: readonly [string, string], victim?: Traits]
): string {
  const { chance = 100, manaCost, warning } = perk;
  const terms = [
    chance < 100 && `${chance}% chance`,
    manaCost && 'for mana',
    warning && `marked ${counted(warning, 'turn')} ahead`,
  ].filter(Boolean);
  return `${capitalised(trigger)}${terms.length > 0 ? ` (${terms.join(', ')})` : ''}, ${describeUse(perk, ...rest)}.`;
}

/** Empty for one that only gives. */
export function describeSpecial(perk: Perk, level: number, victim: Traits): string {
  const { when, range = 1 } = perk;
  const trigger =
    when === 'turn' ? (range > 1 ? `from up to ${range} cells` : 'when next to you') : when && MONSTER_TRIGGERS[when];
  return trigger ? describePerk(perk, trigger, level, ['it', 'you'], victim) : '';
}

/** `level` is the world's. */
export function describeItem(view: WithModules, item: Item, level: number): string {
  const { description, figures } = moduleOf(view, item);
  if (isSupply(view, item)) {
    const use = figures as SupplyFigures;
    const does = [use.upgrade && 'raises a worn item to your level', describeUse(use, level, ['you', 'the target'])];
    const range = use.at === 'target' ? ` Range ${use.range ?? 1}.` : '';
    return `${capitalised(does.filter(Boolean).join('; '))}.${range} ${description}`.trim();
  }
  const perk = perkOf(view, item);
  const own = [describeChanges(item.changes), item.deals && `its victim gets ${describeDealt(item.deals)}`];
  const triggered = perk?.when && describePerk(perk, ITEM_TRIGGERS[perk.when], level, ['you', 'the monster']);
  return [
    `${own.filter(Boolean).join('; ')}.`,
    triggered,
    MODIFIER_NOTES[item.modifier],
    enchantmentOf(view, item)?.description,
    description,
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a row of a list. */
export const abridgeItem = ({ changes, deals }: Item): string =>
  [abridgeChanges(changes), deals && `→ ${abridgeChanges(deals.changes)}`].filter(Boolean).join(' ');
