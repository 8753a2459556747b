import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { toReach, toTicks } from '../../sim/measures';
import { CLOAK, FIRED_AT } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { distance, seconds } from '../parts/fields';

const schema = {
  type: 'object',
  properties: {
    seenWithin: { ...distance('How close an enemy must come to see it'), minimum: 1, default: 2 },
    delay: { ...seconds('How long a shot gives it away'), default: 3 },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const cloak: ModuleKind<Figures> = {
  name: 'cloak',
  summary: 'Hides the unit from enemies who are not close, except for a while after it fires.',
  schema,
  isSingle: true,
  ports: { on: { default: 1, description: '0 turns it off' } },
  create: (figures, wiring) => new Cloak(figures, wiring),
};

class Cloak extends Module {
  override readonly phase = 'work';
  private readonly reach: number;
  private readonly delayTicks: number;
  private readonly on: number;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.reach = toReach(figures.seenWithin);
    this.delayTicks = toTicks(figures.delay);
    this.on = wiring.input('on', undefined);
  }

  override start(unit: Unit, game: Game): void {
    this.tick(unit, game);
  }

  override tick(unit: Unit, game: Game): void {
    const firedAt = unit.get(FIRED_AT);
    const isGivenAway = firedAt !== 0 && game.ticks < firedAt + this.delayTicks;
    unit.set(CLOAK, game.isSet(unit, this.on) && !isGivenAway ? this.reach + 1 : 0);
  }

  override stop(unit: Unit): void {
    unit.set(CLOAK, 0);
  }
}
