import { isOnFloor } from './abilityFields';
import { Drop } from './Drop';
import type { EnchantmentFigures } from './enchantment';
import { type Item, supplyItem, type WithModules } from './Item';
import { droppedLevel, rollItem } from './rollItem';
import type { SupplyFigures } from './supply';
import type { DungeonGame } from './world';

export const FINDS = ['item', 'rare', 'unique', 'supply'] as const;
export type Find = (typeof FINDS)[number];

/** In percent. */
const rareChanceOn = (depth: number) => Math.min(40, 10 + 2 * depth);
const ONE_RARE_IN_UNIQUE = 10;

/** The modules of a kind, each with its number. */
export const sortsOf = <Figures>({ catalogue }: WithModules, kind: string): { number: number; figures: Figures }[] =>
  catalogue.modules.flatMap((module, index) =>
    module.kind === kind ? [{ number: index + 1, figures: module.figures as Figures }] : [],
  );

function rollSupply(game: DungeonGame): Item | undefined {
  const lots = sortsOf<SupplyFigures>(game, 'supply').flatMap(({ number, figures }) =>
    isOnFloor(figures.floors, game.state.depth) ? Array<number>(figures.frequency).fill(number) : [],
  );
  return lots.length > 0 ? supplyItem(game.random.pick(lots)) : undefined;
}

/** With no unique left to find, a rare one takes its place. */
function rollEnchantment(game: DungeonGame, find: Find): number | undefined {
  const { random, state: world } = game;
  const sorts = sortsOf<EnchantmentFigures>(game, 'enchantment').filter(
    ({ number, figures }) => isOnFloor(figures.floors, world.depth) && !world[`found${number}`],
  );
  if (sorts.length === 0 || (find === 'item' && random.below(100) >= rareChanceOn(world.depth))) return undefined;
  const uniques = sorts.filter(({ figures }) => figures.unique);
  if (uniques.length === 0 || (find !== 'unique' && random.below(ONE_RARE_IN_UNIQUE) > 0))
    return random.pick(sorts.filter(({ figures }) => !figures.unique))?.number;
  const { number } = random.pick(uniques);
  world[`found${number}`] = 1;
  return number;
}

/** `level` is that of whatever leaves it. */
export function leaveTreasure(game: DungeonGame, place: number, level: number, find: Find = 'item'): void {
  const { catalogue, random } = game;
  const item =
    find === 'supply'
      ? rollSupply(game)
      : rollItem(catalogue, droppedLevel(level, random), random, undefined, rollEnchantment(game, find));
  if (item) Drop.leave(game, place, item);
}
