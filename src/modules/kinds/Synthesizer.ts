import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf, earn } from '../economy/Account';
import { rate } from '../parts/fields';
import { Meter } from '../parts/Meter';

const schema = { type: 'object', required: ['rate'], properties: { rate: rate('Ore made') } } as const;

type Figures = FromSchema<typeof schema>;

export const synthesizer: ModuleKind<Figures> = {
  name: 'synthesizer',
  summary: 'Makes ore with no field, no depot and no trip.',
  schema,
  create: (figures, wiring) => new Synthesizer(figures, wiring),
};

export class Synthesizer extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['synthesize'] as const;
  readonly meter: Meter;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.meter = new Meter(figures.rate, wiring.state('remainder'));
  }

  override tick(unit: Unit, game: Game): number {
    if ((game.ticks + unit.id) % TICKS_PER_SECOND === 0)
      earn(accountOf(game, unit.player), this.meter.run(unit, TICKS_PER_SECOND));
    return nextTurn(game.ticks, unit.id, TICKS_PER_SECOND);
  }
}
