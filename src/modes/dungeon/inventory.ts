import type { Unit } from '../../sim/unit/Unit';
import { PACK_SIZE, packOf, repack } from './Adventurer';
import { creatureOf, type Worn } from './Creature';
import { Drop } from './Drop';
import { Equipment, SLOTS } from './Equipment';
import { figuresOf, type Item, nameOf, ratingOf } from './Item';
import { type DungeonGame, tell } from './world';

/** What a hero can do with items. Each returns why not, if it cannot be done. */

const FULL = 'Your pack is full. Drop something first.';
const NO_SUCH = 'You have no such item.';

/** A move has one number, so wearing gives both the item's place in the pack and which of those worn makes way. */
const MOST_WORN = 1000;
export const wearing = (packIndex: number, wornIndex = -1): number => packIndex * MOST_WORN + wornIndex + 1;

/** Those that would have to make way for an item, weakest first. None if a limb is free for it. */
export function rivalsOf(hero: Unit, game: DungeonGame, item: Item): Worn[] {
  const creature = creatureOf(hero);
  const { slot } = figuresOf(game, item);
  const alike = creature.wornBy(hero, game).filter(({ module }) => module.slot === slot);
  return alike.length < creature.get(hero, SLOTS[slot])
    ? []
    : alike.sort((a, b) => ratingOf(a.item) - ratingOf(b.item));
}

export function whyNotWear(hero: Unit, game: DungeonGame, item: Item): string | undefined {
  const creature = creatureOf(hero);
  const limb = SLOTS[figuresOf(game, item).slot];
  if (item.level > hero.get(creature.level)) return `That needs level ${item.level}.`;
  return creature.get(hero, limb) === 0 ? `You have no ${limb}.` : undefined;
}

/** By its rating alone, and whatever its level. */
export function isUpgrade(hero: Unit, game: DungeonGame, item: Item): boolean {
  const [weakest] = rivalsOf(hero, game, item);
  return ratingOf(item) > (weakest ? ratingOf(weakest.item) : 0);
}

export function take(hero: Unit, game: DungeonGame): string | undefined {
  const pack = packOf(hero, game);
  const here = Drop.at(game, hero.place).sort((a, b) => a.state.spurned - b.state.spurned || a.serial - b.serial);
  const wanted = here.filter(({ state }) => state.spurned === here[0].state.spurned).slice(0, PACK_SIZE - pack.length);
  if (wanted.length === 0) return here.length === 0 ? 'There is nothing here.' : FULL;
  for (const drop of wanted) game.actions.finish(drop);
  repack(hero, game, [...pack, ...wanted.map(({ item }) => item)]);
  for (const { item } of wanted)
    tell(game, hero, `You take the ${nameOf(game, item)}${isUpgrade(hero, game, item) ? ' (▲ better)' : ''}.`);
  return undefined;
}

export function drop(hero: Unit, game: DungeonGame, index: number): string | undefined {
  const pack = packOf(hero, game);
  if (!pack[index]) return NO_SUCH;
  repack(hero, game, pack.toSpliced(index, 1));
  Drop.leave(game, hero.place, pack[index], true);
  return void tell(game, hero, `You drop the ${nameOf(game, pack[index])}.`);
}

export function wear(hero: Unit, game: DungeonGame, value: number): string | undefined {
  const pack = packOf(hero, game);
  const index = Math.floor(value / MOST_WORN);
  const item = pack[index];
  const refusal = item ? whyNotWear(hero, game, item) : NO_SUCH;
  if (refusal) return refusal;
  const chosen = creatureOf(hero).wornBy(hero, game)[(value % MOST_WORN) - 1]?.module;
  const rivals = rivalsOf(hero, game, item);
  const old = rivals.find(({ module }) => module === chosen) ?? rivals.at(0);
  if (old) game.fittings.detach(hero, old.module);
  Equipment.fit(game, hero, item);
  repack(hero, game, old ? pack.with(index, old.item) : pack.toSpliced(index, 1));
  creatureOf(hero).refresh(hero, game);
  return void tell(game, hero, `You put on the ${nameOf(game, item)}.`);
}

export function takeOff(hero: Unit, game: DungeonGame, index: number): string | undefined {
  const pack = packOf(hero, game);
  const worn = creatureOf(hero).wornBy(hero, game)[index];
  if (!worn || pack.length >= PACK_SIZE) return worn ? FULL : NO_SUCH;
  game.fittings.detach(hero, worn.module);
  repack(hero, game, [...pack, worn.item]);
  creatureOf(hero).refresh(hero, game);
  return void tell(game, hero, `You take off the ${nameOf(game, worn.item)}.`);
}
