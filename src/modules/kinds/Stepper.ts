import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { turn } from '../../sim/paths/directions';
import type { Unit } from '../../sim/unit/Unit';
import { NO_FIELDS } from '../parts/fields';

export const stepper: ModuleKind = {
  name: 'stepper',
  summary: 'Steers an engine one cell at a time in a direction. It takes no slot.',
  schema: NO_FIELDS,
  takesNoSlot: true,
  ports: {
    direction: {
      default: 'direction',
      description: '1 is north, and on clockwise to 8 for north-west; 0 leaves `out` alone',
    },
    out: { default: 'goal', description: 'Written: the next cell that way, or 0 if it is not free' },
    blocked: { default: 0, isOffered: true, description: 'Written: 1 if that cell is not free' },
  },
  create: (_figures, wiring) => new Stepper(wiring),
};

/** From the compass, which starts at 1 in the north, to the engine's directions. */
const NORTH = 5;

class Stepper extends Module {
  override readonly phase = 'work';
  private readonly direction: number;
  private readonly out: Output;
  private readonly blocked: Output;

  constructor(wiring: Wiring) {
    super();
    this.direction = wiring.input('direction', 'number');
    this.out = wiring.output('out', 'target');
    this.blocked = wiring.output('blocked', 'number');
  }

  override tick(unit: Unit, { map, navigation }: Game): void {
    const compass = unit.get(this.direction);
    const { grid } = navigation.of(unit.design, unit.team);
    const direction = turn(compass, NORTH);
    const next = unit.place + grid.offsets[direction];
    const isFree = grid.canStep(unit.place, direction) && map.occupantUnder(unit, next, unit.id) === 0;
    this.blocked.write(unit, compass !== 0 && !isFree ? 1 : 0);
    if (compass !== 0) this.out.write(unit, isFree ? next : 0);
  }
}
