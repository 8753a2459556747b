import { NO_FIELDS } from '../../modules/parts/fields';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { WiredModule } from '../WiredModule';
import { type Item, packItem, unpackItems } from './Item';
import type { DungeonGame } from './world';

export const PACK_SIZE = 20;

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
}

export const adventurerOf = ({ design }: Unit): Adventurer => design.modulesOf(Adventurer)[0];

export const packOf = (hero: Unit, { lists }: DungeonGame): Item[] =>
  unpackItems(lists.read(hero, adventurerOf(hero).pack));

export const repack = (hero: Unit, { lists }: DungeonGame, items: readonly Item[]): void =>
  lists.write(hero, adventurerOf(hero).pack, items.flatMap(packItem));
