import { ONE, power } from './power';
import { ATTRIBUTES, entriesOf, LIMBS, RESISTANCES, type Traits, traitsOf } from './traits';

/** Every rule of the dungeon that is a number. Chances, strengths and the levels of effects are in thousandths. */

export const STEPS_A_TURN = 10;
/** What an effect of equipment counts as lasting. */
export const WORN_DURATION = 15;
export const BOLT_RANGE = 5;
/** For each point of a bolt's damage. */
export const BOLT_MANA = 2;
const ATTACKS_BORNE = 25;
export const MOST_RESISTED = { blowResist: 80, spellResist: 80, burnResist: 100, curseResist: 100 };

/** A creature's figures, from the sum of its own, its equipment's and its effects'. */
export function derived(sum: Traits): Traits {
  const traits = { ...sum };
  for (const attribute of ATTRIBUTES) traits[attribute] = Math.max(1, sum[attribute]);
  for (const limb of LIMBS) traits[limb] = Math.max(0, sum[limb]);
  const every = (points: number, attribute: number) => Math.floor(attribute / points);
  traits.physical = Math.max(0, sum.physical + every(5, traits.strength));
  traits.magic = Math.max(0, sum.magic + every(5, traits.intellect));
  traits.healthRegen = Math.max(0, sum.healthRegen + every(10, traits.stamina));
  traits.manaRegen = Math.max(0, sum.manaRegen + every(8, traits.wisdom));
  traits.slowness = Math.max(1, sum.slowness - every(10, traits.agility));
  for (const resistance of RESISTANCES) traits[resistance] = Math.min(sum[resistance], MOST_RESISTED[resistance]);
  return traits;
}

/** What is left of some harm after a resistance to it. */
export const resisted = (amount: number, resistance: number): number => Math.round((amount * (100 - resistance)) / 100);

export const percentOf = (amount: number, percent: number): number => Math.max(0, Math.round((amount * percent) / 100));

/** What a monster that has been attacked this often without a pause loses to each hit besides, so that every fight ends. */
export const strainDamage = (attacks: number, health: number): number =>
  Math.max(0, Math.ceil(((attacks - ATTACKS_BORNE) * health) / 200));

export const netRegen = ({ healthRegen, burn }: Traits): number => healthRegen - burn;
export const netManaRegen = ({ manaRegen, manaBurn }: Traits): number => manaRegen - manaBurn;

export const mostHealth = ({ stamina }: Pick<Traits, 'stamina'>): number => 2 * stamina;
export const mostMana = ({ wisdom }: Pick<Traits, 'wisdom'>): number => 2 * wisdom;

export function physicalChance({ agility, luck }: Traits, target: Traits): number {
  return Math.min(ONE, Math.floor((3 * ONE * agility * luck) / ((agility + target.agility) * (luck + target.luck))));
}

export const magicChance = (attacker: Traits, target: Traits): number =>
  Math.min(ONE, Math.floor((2 * ONE * attacker.luck) / (attacker.luck + target.luck)));

/** 6 x level = strength x duration ^ 0.8. */
export const strengthAt = (level: number, duration: number): number =>
  Math.floor((6 * level * ONE) / power(duration, 8));

/** 20 - 19 / level = (mute + 8 x frozen) x duration. */
export const disablingDuration = (level: number, { mute = 0, frozen = 0 }: Partial<Traits>): number =>
  Math.max(0, Math.floor((20 * level - 19 * ONE) / (level * (mute + 8 * frozen))));

/** The strength of one point of each trait. A burn of one a step is ten points, and so has a strength of 5. */
export const STRENGTH_OF: Traits = traitsOf({
  ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, ONE])),
  slowness: 8 * ONE,
  legs: 20 * ONE,
  heads: 40 * ONE,
  hands: 40 * ONE,
  healthRegen: 10 * ONE,
  manaRegen: 8 * ONE,
  physical: 5 * ONE,
  magic: 5 * ONE,
  burn: (5 * ONE) / STEPS_A_TURN,
  manaBurn: (5 * ONE) / STEPS_A_TURN,
});

/** More of these is worse. */
export const BANES: readonly (keyof Traits)[] = ['slowness', 'burn', 'manaBurn', 'mute', 'frozen'];

/** What some changes are worth to whoever has them. Its size is an effect's strength. */
export const worthOf = (changes: Partial<Traits>): number =>
  entriesOf(changes).reduce(
    (sum, [trait, points]) => sum + points * STRENGTH_OF[trait] * (BANES.includes(trait) ? -1 : 1),
    0,
  );

export const experienceToRise = (worldLevel: number): number => Math.floor(power(worldLevel, 17) / ONE);

/** Going down brings the world up to this, so nobody can run past its growth. */
export const leastLevelOn = (depth: number): number => 2 * depth - 3;

export const extraLimbs = (level: number): number => Math.floor(power(level, 3) / ONE) - 1;

export const POINTS_A_MONSTER_LEVEL = 5;
export const MONSTER_TALENT = 3;
