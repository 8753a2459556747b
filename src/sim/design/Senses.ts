import type { Game } from '../Game';
import { RESTS_UNTIL } from '../unit/cells';
import { NEVER } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';
import type { CellInfo } from './CellTable';
import { Module, type Sense } from './Module';

/** Fills in the senses and team cells that modules' ports read. Logic works out its own, when it needs them. */
export class Senses extends Module {
  override readonly phase = 'sense';

  constructor(private readonly cells: readonly CellInfo[]) {
    super();
  }

  override tick(unit: Unit, game: Game): number {
    let next = NEVER;
    for (const cell of this.cells) {
      const sense = cell.sense as Sense;
      const value = sense.read(unit, game, cell);
      if (unit.get(cell.index) !== value) unit.set(RESTS_UNTIL, 0);
      unit.set(cell.index, value);
      if (!sense.isSteady?.(unit, game, value)) next = game.ticks + 1;
    }
    return next;
  }
}

/** Passes on what modules' ports write to team cells, each through a cell of the unit's own. */
export class TeamOutputs extends Module {
  override readonly phase = 'work';

  constructor(private readonly outputs: readonly { readonly from: number; readonly to: CellInfo }[]) {
    super();
  }

  override tick(unit: Unit, game: Game): void {
    for (const { from, to } of this.outputs) game.teamCells.write(unit, to, unit.get(from));
  }
}

/** A cell as logic would read it now. It changes nothing. */
export function readCell(unit: Unit, game: Game, index: number): number {
  const cell = unit.design.cells[index];
  if (cell.sense) return cell.sense.read(unit, game, cell);
  return cell.slot.type === 'target' ? game.readTarget(unit, index) : unit.get(index);
}
