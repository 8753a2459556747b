import type { FromSchema } from 'json-schema-to-ts';
import { showShot } from '../../sim/actions/Attack';
import { styleCode } from '../../sim/actions/shotStyle';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { MAX_GUARD_RANGE } from '../../sim/guarded';
import type { Area } from '../../sim/map/Area';
import { toReach, toTicks } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { amount, distance, seconds } from '../parts/fields';

const schema = {
  type: 'object',
  required: ['stops', 'range', 'reload'],
  properties: {
    stops: amount('Damage that it takes off a shot'),
    range: { ...distance('How near to it the shot must land'), maximum: MAX_GUARD_RANGE },
    reload: seconds('Time between two'),
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const pointDefence: ModuleKind<Figures> = {
  name: 'point-defence',
  summary:
    'Shoots down enemy shells, rockets and missiles as they land near it. It cannot stop a shot that lands at once.',
  schema,
  create: (figures, wiring) => new PointDefence(figures, wiring),
};

const STYLE = styleCode({ look: 'beam', color: 'white' });

class PointDefence extends Module {
  override readonly abilities = ['intercept', 'support'] as const;
  override readonly auraReach: number;
  private readonly readyAt: number;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.auraReach = toReach(figures.range);
    this.readyAt = wiring.state('readyAt');
  }

  override guard(unit: Unit, game: Game, area: Area, damage: number): number {
    if (game.ticks < unit.get(this.readyAt) || unit.distanceTo(area) > this.auraReach) return damage;
    unit.set(this.readyAt, game.ticks + toTicks(this.figures.reload));
    showShot(game, unit.place, game.map.place(area.x, area.y), STYLE);
    return Math.max(0, damage - this.figures.stops);
  }
}
