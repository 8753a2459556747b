import { NO_FIELDS } from '../../modules/parts/fields';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Unit } from '../../sim/unit/Unit';
import { type Item, packItem, unpackItems } from './Item';
import type { DungeonGame } from './world';

export const PACK_SIZE = 20;

export const adventurer: ModuleKind = {
  name: 'adventurer',
  summary: "Makes a creature a player's hero, with a pack.",
  schema: NO_FIELDS,
  isSingle: true,
  create: (_figures, wiring) => new Adventurer(wiring),
};

export class Adventurer extends Module {
  override readonly abilities = ['hero'] as const;
  /** A move that was asked for before its turn: 1 + its number, and its value. */
  readonly nextMove: number;
  readonly nextValue: number;
  readonly pack: number;

  constructor(wiring: Wiring) {
    super();
    this.nextMove = wiring.state('nextDeed');
    this.nextValue = wiring.state('nextValue');
    this.pack = wiring.list('pack');
  }
}

export const adventurerOf = ({ design }: Unit): Adventurer => design.modulesOf(Adventurer)[0];

export const packOf = (hero: Unit, { lists }: DungeonGame): Item[] =>
  unpackItems(lists.read(hero, adventurerOf(hero).pack));

export const repack = (hero: Unit, { lists }: DungeonGame, items: readonly Item[]): void =>
  lists.write(hero, adventurerOf(hero).pack, items.flatMap(packItem));
