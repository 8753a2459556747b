/** What a fight would come to on average. Fractions of a point count, so that each point of an attribute tells. */

import type { TimedEffect } from './effects';
import {
  derived,
  magicChance,
  mostHealth,
  mostMana,
  netManaRegen,
  netRegen,
  physicalChance,
  resisted,
  STEPS_A_TURN,
} from './formulas';
import { ONE } from './power';
import { ATTRIBUTES, type Traits, traitsOf } from './traits';

/** Mana has to last for this many attacks. */
const ATTACKS_A_FIGHT = 8;
const STEPS_A_FIGHT = 50;

function damageAStep(attacker: Traits, target: Traits, deals: readonly TimedEffect[]): number {
  const slowness = Math.max(1, attacker.slowness - (attacker.agility % 10) / 10);
  const blow =
    (attacker.physical + (attacker.strength % 5) / 5) * (100 - target.blowResist) * physicalChance(attacker, target);
  const mana = Math.max(0, mostMana(attacker) + (netManaRegen(attacker) * STEPS_A_FIGHT) / STEPS_A_TURN);
  const force = attacker.mute > 0 ? 0 : Math.min(attacker.magic + (attacker.intellect % 5) / 5, mana / ATTACKS_A_FIGHT);
  const spell = force * (100 - target.spellResist) * magicChance(attacker, target);
  const burns = deals.map(
    ({ changes, duration }) => resisted(changes.burn ?? 0, target.burnResist) * Math.min(2, duration / slowness),
  );
  return (blow + spell) / (100 * ONE * slowness) + burns.reduce((sum, burn) => sum + burn, 0) / STEPS_A_TURN;
}

/** The damage that one does against the damage that one bears, times what one can bear. Only its order means anything. */
export function mightOf(traits: Traits, deals: readonly TimedEffect[], foe: Traits): number {
  const health = mostHealth(traits) + (netRegen(traits) * STEPS_A_FIGHT) / STEPS_A_TURN;
  return (damageAStep(traits, foe, deals) * health) / Math.max(damageAStep(foe, traits, []), 0.01);
}

/** A monster of a level, with its points spread evenly. */
export const usualFoe = (level: number): Traits =>
  derived(traitsOf({ ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, 5 + level])), slowness: 13 }));
