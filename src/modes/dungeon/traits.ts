export const ATTRIBUTES = ['strength', 'agility', 'stamina', 'intellect', 'wisdom', 'luck'] as const;
export const LIMBS = ['hands', 'legs', 'heads'] as const;
/** In percent of the harm that is turned aside. Below 0 it is a weakness. */
export const RESISTANCES = ['blowResist', 'spellResist', 'burnResist', 'curseResist'] as const;
/** What no roll gives: only a monster's nature, a sort of item or an enchantment. */
export const PERKS = [...RESISTANCES, 'thorns', 'drain', 'range'] as const;

/** Regeneration and burns are in points for every ten steps. They are stored by number, so a new one goes last. */
export const TRAITS = [
  ...ATTRIBUTES,
  ...LIMBS,
  'slowness',
  'physical',
  'magic',
  'healthRegen',
  'manaRegen',
  'burn',
  'manaBurn',
  'mute',
  'frozen',
  ...PERKS,
] as const;

export type Trait = (typeof TRAITS)[number];

/** A creature's figures, or what an effect adds to them. */
export type Traits = Record<Trait, number>;

const NONE = Object.fromEntries(TRAITS.map((trait) => [trait, 0])) as Traits;

export const traitsOf = (some: Partial<Traits> = {}): Traits => ({ ...NONE, ...some });

export function traitsBy(pointsOf: (trait: Trait) => number): Traits {
  const traits = traitsOf();
  for (const trait of TRAITS) traits[trait] = pointsOf(trait);
  return traits;
}

export const entriesOf = (changes: Partial<Traits>) => Object.entries(changes) as [Trait, number][];

/** The sum, without what comes to 0. */
export const merged = (all: readonly Partial<Traits>[]): Partial<Traits> =>
  Object.fromEntries(entriesOf(sumOf(all)).filter(([, points]) => points !== 0));

export function sumOf(all: readonly Partial<Traits>[]): Traits {
  const sum = traitsOf();
  for (const traits of all) for (const trait of Object.keys(traits) as Trait[]) sum[trait] += traits[trait] ?? 0;
  return sum;
}

/** For a list: the number of each trait that is not 0, and its value, all behind their count. */
export function packTraits(traits: Partial<Traits>): number[] {
  const pairs = TRAITS.flatMap((trait, index) => (traits[trait] ? [index, traits[trait]] : []));
  return [pairs.length / 2, ...pairs];
}

/** Takes them off the front of `values`. */
export function unpackTraits(values: number[]): Partial<Traits> {
  const pairs = values.splice(0, 2 * (values.shift() ?? 0));
  const traits: Partial<Traits> = {};
  for (let at = 0; at + 1 < pairs.length; at += 2) if (pairs[at] in TRAITS) traits[TRAITS[pairs[at]]] = pairs[at + 1];
  return traits;
}
