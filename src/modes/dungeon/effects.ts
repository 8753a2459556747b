import type { Random } from '../../sim/Random';
import { BANES, disablingDuration, STRENGTH_OF, strengthAt } from './formulas';
import { ATTRIBUTES, entriesOf, LIMBS, type Trait, type Traits } from './traits';

/** What each kind of effect may change. Each has a module of the same name. */
export const EFFECT_TRAITS = {
  disabling: ['mute', 'frozen'],
  burn: ['burn'],
  'mana-burn': ['manaBurn'],
  regeneration: ['healthRegen', 'manaRegen'],
  sickness: ['physical', 'magic', 'healthRegen', 'manaRegen'],
  attributes: [...ATTRIBUTES, 'slowness'],
  body: LIMBS,
} as const satisfies Record<string, readonly Trait[]>;

export type EffectKind = keyof typeof EFFECT_TRAITS;
export const EFFECT_KINDS = Object.keys(EFFECT_TRAITS) as EffectKind[];

export interface TimedEffect {
  readonly kind: EffectKind;
  /** In steps. */
  readonly duration: number;
  readonly changes: Partial<Traits>;
}

export const isHarmful = ([trait, points]: [Trait, number]): boolean => points > 0 === BANES.includes(trait);

/** Sorts some changes into the effects that they belong to. */
export function effectsOf(changes: Partial<Traits>, duration: number): TimedEffect[] {
  const kindOf = (change: [Trait, number]) =>
    EFFECT_KINDS.find(
      (kind) =>
        EFFECT_TRAITS[kind].some((trait) => trait === change[0]) && !(kind === 'regeneration' && isHarmful(change)),
    ) ?? 'attributes';
  return EFFECT_KINDS.flatMap((kind) => {
    const own = entriesOf(changes).filter((change) => change[1] !== 0 && kindOf(change) === kind);
    return own.length > 0 ? [{ kind, duration, changes: Object.fromEntries(own) }] : [];
  });
}

/** One that is part boon and part price is none. */
export const isAffliction = (changes: Partial<Traits>): boolean => entriesOf(changes).every(isHarmful);

const DURATIONS = [5, 30];

/** Spends a strength on one of some traits, for good or for ill. Undefined if it is not enough for a point of any. */
export function spend(
  strength: number,
  traits: readonly Trait[],
  isForIll: boolean,
  random: Random,
): Partial<Traits> | undefined {
  const affordable = traits.filter((trait) => STRENGTH_OF[trait] <= strength);
  if (affordable.length === 0) return undefined;
  const trait = random.pick(affordable);
  const points = Math.floor(strength / STRENGTH_OF[trait]);
  return { [trait]: BANES.includes(trait) === isForIll ? points : -points };
}

/** An effect of a level, or undefined if that is too low for its kind. Only regeneration is for good. */
export function rollEffect(kind: EffectKind, level: number, random: Random): TimedEffect | undefined {
  if (kind === 'disabling') {
    const changes = random.pick([{ mute: 1 }, { frozen: 1 }, { mute: 1, frozen: 1 }]);
    const duration = level > 0 ? disablingDuration(level, changes) : 0;
    return duration > 0 ? { kind, duration, changes } : undefined;
  }
  const duration = random.between(DURATIONS[0], DURATIONS[1]);
  const changes = spend(strengthAt(level, duration), EFFECT_TRAITS[kind], kind !== 'regeneration', random);
  return changes && { kind, duration, changes };
}
