import { NO_FIELDS } from '../../modules/parts/fields';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { WiredModule } from '../WiredModule';
import { type Item, isSupply, itemsIn, packItem } from './Item';
import type { DungeonGame } from './world';

export const PACK_SIZE = 20;
export const MOST_SUPPLY_SORTS = 100;

export const adventurer: ModuleKind = {
  name: 'adventurer',
  summary: "Makes a creature a player's hero, with a pack.",
  schema: NO_FIELDS,
  isSingle: true,
  create: (figures, wiring) => new Adventurer(figures, wiring),
};

export class Adventurer extends WiredModule {
  override readonly abilities = ['hero'] as const;
  /** A move that was asked for before its turn: 1 + its number, and its value. */
  readonly nextMove = this.wiring.state('nextDeed');
  readonly nextValue = this.wiring.state('nextValue');
  readonly pack = this.wiring.list('pack');
  /** The module of each sort of supply, and how many of it. */
  readonly supplies = this.wiring.list('supplies');
  /** What last set them burning, as a `Source`. */
  readonly burntBy = this.wiring.list('burntBy');
  /** Until this step, the partner who took their place has not had time to move on. */
  readonly yieldsUntil = this.wiring.state('yieldsUntil');
}

export const adventurerOf = ({ design }: Unit): Adventurer => design.modulesOf(Adventurer)[0];

export const packOf = (hero: Unit, { lists }: DungeonGame): readonly Item[] =>
  itemsIn(lists.read(hero, adventurerOf(hero).pack));

export const repack = (hero: Unit, { lists }: DungeonGame, items: readonly Item[]): void =>
  lists.write(hero, adventurerOf(hero).pack, items.flatMap(packItem));

export interface Stock {
  readonly module: number;
  readonly count: number;
}

export function suppliesOf(hero: Unit, game: DungeonGame): Stock[] {
  const pairs = game.lists.read(hero, adventurerOf(hero).supplies);
  const stocks = pairs.flatMap((module, at) => (at % 2 === 0 ? [{ module, count: pairs[at + 1] }] : []));
  return stocks.filter((stock) => isSupply(game, stock) && stock.count > 0);
}

export function restock(hero: Unit, game: DungeonGame, module: number, change: number): void {
  const counts = new Map(suppliesOf(hero, game).map((stock) => [stock.module, stock.count]));
  counts.set(module, (counts.get(module) ?? 0) + change);
  game.lists.write(hero, adventurerOf(hero).supplies, [...counts].filter(([, count]) => count > 0).flat());
}

export function hasRoomFor(hero: Unit, game: DungeonGame, item: Item): boolean {
  if (!isSupply(game, item)) return packOf(hero, game).length < PACK_SIZE;
  return suppliesOf(hero, game).filter(({ module }) => module !== item.module).length < MOST_SUPPLY_SORTS;
}
