import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { mend } from '../parts/combat';
import { rate } from '../parts/fields';
import { Meter } from '../parts/Meter';

const schema = { type: 'object', required: ['rate'], properties: { rate: rate('Hit points mended') } } as const;

type Figures = FromSchema<typeof schema>;

const TICKS_BETWEEN_PULSES = TICKS_PER_SECOND / 2;

export const regenerator: ModuleKind<Figures> = {
  name: 'regenerator',
  summary: 'Mends its own unit, even while that fights. Under fire it is slowed as repair is.',
  schema,
  isSingle: true,
  create: (figures, wiring) => new Regenerator(figures, wiring),
};

class Regenerator extends Module {
  override readonly phase = 'work';
  private readonly meter: Meter;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.meter = new Meter(figures.rate, wiring.state('remainder'));
  }

  override tick(unit: Unit, game: Game): number {
    if (unit.hp === unit.maxHp) return NEVER;
    if ((game.ticks + unit.id) % TICKS_BETWEEN_PULSES === 0) mend(game, unit, this.meter, TICKS_BETWEEN_PULSES, unit);
    return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_PULSES);
  }
}
