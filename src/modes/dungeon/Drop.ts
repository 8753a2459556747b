import { Action, type ActionFields, type ActionState, isPlace, isUpTo } from '../../sim/actions/Action';
import { type Item, isSupply, isValidItem, packItem, unpackItems } from './Item';
import type { DungeonGame } from './world';

const itemIn = ({ place: _place, spurned: _spurned, ...numbers }: ActionState): Item =>
  unpackItems(Object.values(numbers))[0];

const FIELDS = {
  place: isPlace,
  spurned: isUpTo(1),
  0: (_module, game, state) => isValidItem(game, itemIn(state)) || isSupply(game, itemIn(state)),
} satisfies ActionFields;

/** An item on the floor. Its state has the item's numbers under 0, 1 and so on. One that a hero put down is `spurned`. */
export class Drop extends Action<ActionState & { spurned: number }> {
  static readonly kind = 'drop';
  static readonly fields = FIELDS;

  static leave(game: DungeonGame, place: number, item: Item, isSpurned = false): void {
    game.actions.add(new Drop({ ...Object.fromEntries(packItem(item).entries()), place, spurned: Number(isSpurned) }));
  }

  /** Oldest first. */
  static at({ map }: DungeonGame, place: number): Drop[] {
    return map.actionsAt(place).filter((action) => action instanceof Drop);
  }

  get item(): Item {
    return itemIn(this.state);
  }

  update(): void {}
}
