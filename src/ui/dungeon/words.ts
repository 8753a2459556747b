import type { TimedEffect } from '../../modes/dungeon/effects';
import { BANES } from '../../modes/dungeon/formulas';
import type { Item, Modifier } from '../../modes/dungeon/Item';
import type { Trait, Traits } from '../../modes/dungeon/traits';
import { BAD, GOOD } from '../drawing/theme';
import type { Colour } from '../terminal/Colour';

/** Of those whose own name will not do. */
const TRAIT_NAMES: Partial<Record<Trait, string>> = {
  physical: 'physical damage',
  magic: 'magic damage',
  healthRegen: 'health a turn',
  manaRegen: 'mana a turn',
  burn: 'burn a turn',
  manaBurn: 'mana burn a turn',
};

export const traitName = (trait: Trait): string => TRAIT_NAMES[trait] ?? trait;

export const MODIFIER_NOTES: Record<Modifier, string> = {
  '': '',
  bloodsucking: 'It drinks your health, and is stronger for it.',
  brutish: 'Twice as strong, but you can cast nothing.',
  legless: 'It costs you a limb or more, and is much stronger for it.',
  heavy: 'It slows you, and is stronger for it.',
};

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points));

export const inkOfChange = (trait: Trait, points: number): Colour =>
  points > 0 === BANES.includes(trait) ? BAD : GOOD;

export const describeChanges = (changes: Partial<Traits>): string =>
  (Object.entries(changes) as [Trait, number][])
    .map(([trait, points]) =>
      trait === 'mute' || trait === 'frozen' ? trait : `${signed(points)} ${traitName(trait)}`,
    )
    .join(', ');

const describeDealt = ({ changes, duration }: TimedEffect): string =>
  `${describeChanges(changes)} for ${duration} steps`;

export const describeItem = ({ changes, deals }: Item): string =>
  [describeChanges(changes), deals && `its victim gets ${describeDealt(deals)}`].filter(Boolean).join('; ');
