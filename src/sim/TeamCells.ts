import type { CellInfo } from './design/CellTable';
import { CELL_TYPES, type CellType } from './design/CellType';
import type { Game } from './Game';
import { MAX_PLAYERS, playerNumber } from './Player';
import { exactly, int32, oneOf, text, type ValueOf } from './support/schema';
import { isUnitTarget } from './target';
import type { Unit } from './unit/Unit';

export const teamCellSchema = exactly({
  player: playerNumber,
  name: text(1000),
  type: oneOf(CELL_TYPES),
  value: int32,
});

type TeamCell = ValueOf<typeof teamCellSchema>;

interface Slot {
  type: TeamCell['type'];
  value: number;
  /** What this tick has written, and the id of its writer, or 0. */
  nextType: TeamCell['type'];
  next: number;
  writer: number;
}

/** The cells that all of a player's units share. Designs may disagree on a cell's type, so each value keeps its own. */
export class TeamCells {
  private readonly byPlayer = Array.from({ length: MAX_PLAYERS + 1 }, () => new Map<string, Slot>());
  private readonly written: Slot[] = [];

  constructor(private readonly game: Game) {}

  /** As the tick began. A reader of another type gets 0, but a number gets 1 for a target or a design. */
  read(reader: Unit, { name, slot: { type } }: CellInfo): number {
    const held = this.byPlayer[reader.player].get(name);
    if (!held || (held.type === 'target' && isUnitTarget(held.value) && !this.game.unitFor(reader, held.value)))
      return 0;
    return type === undefined || type === held.type ? held.value : Number(type === 'number' && held.value !== 0);
  }

  typeOf(player: number, name: string): CellType | undefined {
    return this.byPlayer[player].get(name)?.type;
  }

  /** Of several writers in a tick, the oldest wins. */
  write(writer: Unit, cell: CellInfo, value: number, type = cell.slot.type ?? 'number'): void {
    const slot = this.slotOf(writer.player, cell.name);
    if (slot.writer === 0) this.written.push(slot);
    else if (slot.writer < writer.id) return;
    slot.writer = writer.id;
    slot.nextType = type;
    slot.next = value;
  }

  /** Ends the tick. */
  commit(): void {
    for (let slot = this.written.pop(); slot; slot = this.written.pop()) {
      slot.type = slot.nextType;
      slot.value = slot.next;
      slot.writer = 0;
    }
  }

  /** Those that are not 0, in a fixed order. */
  pack(): TeamCell[] {
    return this.byPlayer.flatMap((slots, player) =>
      [...slots]
        .filter(([, { value }]) => value !== 0)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, { type, value }]) => ({ player, name, type, value })),
    );
  }

  unpack(cells: readonly TeamCell[]): void {
    const { map, catalogue } = this.game;
    for (const { player, name, type, value } of cells) {
      const isValid =
        type === 'target' ? isUnitTarget(value) || map.hasPlace(value) : type === 'number' || catalogue.has(value);
      if (!isValid) throw new RangeError(`a team cell cannot hold the ${type} ${value}`);
      Object.assign(this.slotOf(player, name), { type, value });
    }
  }

  private slotOf(player: number, name: string): Slot {
    let slot = this.byPlayer[player].get(name);
    if (!slot) {
      slot = { type: 'number', value: 0, nextType: 'number', next: 0, writer: 0 };
      this.byPlayer[player].set(name, slot);
    }
    return slot;
  }
}
