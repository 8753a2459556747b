import type { Unit } from '../../sim/unit/Unit';
import { creatureOf, levelOf, type Worn } from './Creature';
import { SLOTS } from './Equipment';
import { mightOf, usualFoe } from './forecast';
import { netManaRegen, netRegen, worthOf } from './formulas';
import { figuresOf, type Item, perkOf } from './Item';
import { LIMBS, PERKS, RESISTANCES, type Traits } from './traits';
import type { DungeonGame } from './world';

/** A `trade` gains something and gives up something of another kind, so only the player can judge it. */
export type Verdict = 'better' | 'trade' | 'worse';

export interface Swap {
  /** What makes way, unless a limb is free. */
  readonly rival: Worn | undefined;
  /** Without the effects that will pass. */
  readonly before: Traits;
  readonly after: Traits;
  /** Its might as a share of what it is now. */
  readonly gain: number;
  /** What it gives up that no figure makes good. */
  readonly prices: readonly string[];
  readonly verdict: Verdict;
}

const RANKS = { better: 0, trade: 1, worse: 2 };

export function figuresWith(hero: Unit, game: DungeonGame, items: readonly Item[]): Traits {
  const slotted = items.map((item) => ({ item, slot: figuresOf(game, item).slot }));
  return creatureOf(hero).withItems(hero, game, slotted, []).traits;
}

function pricesOf(before: Traits, after: Traits): string[] {
  const stops = (net: (traits: Traits) => number) => net(after) <= 0 && net(after) < net(before);
  return [
    stops(netRegen) ? (netRegen(after) < 0 ? 'you bleed to death' : 'health stops coming back') : '',
    after.burn > before.burn && !stops(netRegen) ? 'you heal more slowly' : '',
    stops(netManaRegen) ? 'mana stops coming back' : '',
    after.mute > 0 && before.mute <= 0 ? 'you cast nothing' : '',
    LIMBS.some((limb) => after[limb] < before[limb]) ? 'you lose a limb' : '',
    RESISTANCES.some((trait) => after[trait] < before[trait]) ? 'you resist less' : '',
    PERKS.slice(RESISTANCES.length).some((trait) => after[trait] < before[trait]) ? 'you lose a power' : '',
  ].filter(Boolean);
}

/** Each way of putting an item on, whatever its level, and the best first. */
export function swapsFor(hero: Unit, game: DungeonGame, item: Item, foe = usualFoe(levelOf(hero))): Swap[] {
  const worn = creatureOf(hero).wornBy(hero, game);
  const { slot } = figuresOf(game, item);
  const wearing = (items: Item[]) => {
    const traits = figuresWith(hero, game, items);
    return {
      traits,
      might: mightOf(
        traits,
        items.flatMap(({ deals }) => deals ?? []),
        foe,
      ),
    };
  };
  const now = wearing(worn.map((own) => own.item));
  const alike = worn.filter(({ module }) => module.slot === slot);
  const isFree = alike.length === 0 || alike.length < creatureOf(hero).get(hero, SLOTS[slot]);
  const swaps = (isFree ? [undefined] : alike).map((rival): Swap => {
    const { traits: after, might } = wearing([...worn.flatMap((own) => (own === rival ? [] : own.item)), item]);
    const prices = pricesOf(now.traits, after);
    if (rival && perkOf(game, rival.item)?.when) prices.push('you lose what the old one does');
    const isSpecial = PERKS.some((perk) => after[perk] > now.traits[perk]) || perkOf(game, item)?.when !== undefined;
    const isSound = prices.length === 0;
    const isGain =
      might > now.might || (might === now.might && worthOf(item.changes) > worthOf(rival?.item.changes ?? {}));
    const verdict = isSound && isGain ? 'better' : isSpecial || isGain ? 'trade' : 'worse';
    return { rival, before: now.traits, after, gain: now.might > 0 ? might / now.might : 1, prices, verdict };
  });
  return swaps.sort(
    (a, b) => RANKS[a.verdict] - RANKS[b.verdict] || a.prices.length - b.prices.length || b.gain - a.gain,
  );
}

export const isUpgrade = (hero: Unit, game: DungeonGame, item: Item): boolean =>
  swapsFor(hero, game, item)[0].verdict === 'better';
