import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Filter } from '../../sim/map/SpatialIndex';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { SPREAD_FIELDS, Spread } from '../parts/Spread';

const schema = { type: 'object', required: ['condition', 'on'], properties: SPREAD_FIELDS } as const;

type Figures = FromSchema<typeof schema>;

const TICKS_BETWEEN_PULSES = TICKS_PER_SECOND / 2;
/** Whatever hides an army can itself be seen and shot, or nothing would outrange it. */
const CAN_BE_VEILED: Filter = {
  accepts: (_game, _source, unit) => !unit.design.modulesOf(Aura).some(({ veils }) => veils),
};

export const aura: ModuleKind<Figures> = {
  name: 'aura',
  summary:
    'Keeps a condition on up to 64 units round it. It veils none that has fired in the last 3 seconds, or that has a veiling aura of its own.',
  schema,
  ports: { active: { default: 1, description: '0 turns it off' } },
  create: (figures, wiring) => new Aura(figures, wiring),
};

class Aura extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['support'] as const;
  override readonly auraReach: number;
  private readonly spread: Spread;
  readonly veils: boolean;
  private readonly active: number;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.spread = new Spread(figures);
    this.auraReach = this.spread.reach;
    this.veils = figures.condition === 'veiled';
    this.active = wiring.input('active', undefined);
  }

  override tick(unit: Unit, game: Game): number {
    if ((game.ticks + unit.id) % TICKS_BETWEEN_PULSES === 0 && game.isSet(unit, this.active))
      this.spread.apply(unit, game, TICKS_BETWEEN_PULSES + 1, this.veils ? CAN_BE_VEILED : undefined);
    return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_PULSES);
  }
}
