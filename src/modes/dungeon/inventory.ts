import { counted } from '../../sim/support/counted';
import type { Unit } from '../../sim/unit/Unit';
import { hasRoomFor, MOST_SUPPLY_SORTS, PACK_SIZE, packOf, repack, restock, suppliesOf } from './Adventurer';
import { applyUse, reachedBy } from './applyUse';
import { creatureOf, levelOf } from './Creature';
import { isUpgrade, swapsFor } from './compareGear';
import { Drop } from './Drop';
import { Equipment, SLOTS } from './Equipment';
import { whyNotAimAt } from './fight';
import { figuresOf, type Item, isSupply, moduleOf, nameOf, rarityOf, supplyItem } from './Item';
import { upgraded } from './rollItem';
import type { SupplyFigures } from './supply';
import { type DungeonGame, tell } from './world';

/** What a hero can do with items. Each returns why not, if it cannot be done. */

const FULL = 'Your pack is full. Drop something first.';
const NO_SUCH = 'You have no such item.';

/** A move has one number, so wearing gives both the item's place in the pack and which of those worn makes way. */
const MOST_WORN = 1000;
export const wearing = (packIndex: number, wornIndex = -1): number => packIndex * MOST_WORN + wornIndex + 1;

export function whyNotWear(hero: Unit, game: DungeonGame, item: Item): string | undefined {
  const creature = creatureOf(hero);
  const limb = SLOTS[figuresOf(game, item).slot];
  if (item.level > hero.get(creature.level)) return `That needs level ${item.level}.`;
  return creature.get(hero, limb) === 0 ? `You have no ${limb}.` : undefined;
}

export function take(hero: Unit, game: DungeonGame): string | undefined {
  const here = Drop.at(game, hero.place);
  const wanted = here.some(({ state }) => !state.spurned) ? here.filter(({ state }) => !state.spurned) : here;
  if (!wanted.some(({ item }) => hasRoomFor(hero, game, item)))
    return here.length === 0 ? 'There is nothing here.' : FULL;
  for (const drop of wanted) {
    const { item } = drop;
    if (!hasRoomFor(hero, game, item)) continue;
    game.actions.finish(drop);
    if (isSupply(game, item)) restock(hero, game, item.module, 1);
    else repack(hero, game, [...packOf(hero, game), item]);
    const isBetter = !isSupply(game, item) && !whyNotWear(hero, game, item) && isUpgrade(hero, game, item);
    const notes = [item.enchantment && rarityOf(game, item), isBetter && '▲ better'].filter(Boolean);
    tell(game, hero, `You take the ${nameOf(game, item)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}.`);
  }
  return undefined;
}

/** The supplies are counted after the pack. */
export function drop(hero: Unit, game: DungeonGame, index: number): string | undefined {
  const pack = packOf(hero, game);
  const item = [...pack, ...suppliesOf(hero, game).map(({ module }) => supplyItem(module))][index];
  if (!item) return NO_SUCH;
  if (index < pack.length) repack(hero, game, pack.toSpliced(index, 1));
  else restock(hero, game, item.module, -1);
  Drop.leave(game, hero.place, item, true);
  return void tell(game, hero, `You drop the ${nameOf(game, item)}.`);
}

/** Plain items that could be worn now, and would be no gain. */
const junkOf = (hero: Unit, game: DungeonGame): Item[] =>
  packOf(hero, game).filter(
    (item) => !item.enchantment && !whyNotWear(hero, game, item) && swapsFor(hero, game, item)[0].verdict === 'worse',
  );

export function dropJunk(hero: Unit, game: DungeonGame): string | undefined {
  const junk = junkOf(hero, game);
  if (junk.length === 0) return 'You carry nothing that is plainly worse than what you wear.';
  repack(
    hero,
    game,
    packOf(hero, game).filter((item) => !junk.includes(item)),
  );
  for (const item of junk) Drop.leave(game, hero.place, item, true);
  return void tell(game, hero, `You drop ${counted(junk.length, 'item')}.`);
}

export function wear(hero: Unit, game: DungeonGame, value: number): string | undefined {
  const pack = packOf(hero, game);
  const index = Math.floor(value / MOST_WORN);
  const item = pack[index];
  const refusal = item ? whyNotWear(hero, game, item) : NO_SUCH;
  if (refusal) return refusal;
  const chosen = creatureOf(hero).wornBy(hero, game)[(value % MOST_WORN) - 1]?.module;
  const swaps = swapsFor(hero, game, item);
  const { rival: old } = swaps.find(({ rival }) => rival?.module === chosen) ?? swaps[0];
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

/** Likewise a supply, and the id of its target or the place of the worn item that it is for. */
export const using = (supplyIndex: number, target = 0): number => target * MOST_SUPPLY_SORTS + supplyIndex;

export function useSupply(hero: Unit, game: DungeonGame, value: number): string | undefined {
  const stock = suppliesOf(hero, game)[value % MOST_SUPPLY_SORTS];
  if (!stock) return NO_SUCH;
  const { name, figures } = moduleOf(game, stock);
  const use = figures as SupplyFigures;
  const choice = Math.floor(value / MOST_SUPPLY_SORTS);
  const target = use.at === 'target' ? game.units.byId(choice) : hero;
  const worn = use.upgrade ? creatureOf(hero).wornBy(hero, game)[choice] : undefined;
  if (use.upgrade && !(worn && worn.item.level < levelOf(hero)))
    return 'It needs a worn item that is below your level.';
  const refusal = use.at === 'target' && whyNotAimAt(game, hero, target, use.range ?? 1);
  if (refusal) return refusal;
  if (use.on === 'foes' && reachedBy(game, hero, use, target as Unit).length === 0) return 'It would reach no monster.';
  restock(hero, game, stock.module, -1);
  tell(game, hero, `You use the ${name}.`);
  if (worn) {
    const item = upgraded(game, worn.item, levelOf(hero));
    worn.module.hold(hero, game, item);
    creatureOf(hero).refresh(hero, game);
    tell(game, hero, `You now have the ${nameOf(game, item)}.`);
  }
  return void applyUse(game, hero, use, target as Unit, stock.module);
}
