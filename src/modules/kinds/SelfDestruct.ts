import type { FromSchema } from 'json-schema-to-ts';
import { Attack } from '../../sim/actions/Attack';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { centreOf } from '../../sim/map/Area';
import { AIR, ALL_LAYERS, SURFACE_LAYERS } from '../../sim/map/Layer';
import { toReach, toTicks } from '../../sim/measures';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { amount, distance, seconds } from '../parts/fields';

const schema = {
  type: 'object',
  required: ['damage', 'splash'],
  properties: {
    damage: amount('Hit points that the blast takes at its middle'),
    splash: distance('How far it hurts enemies, by half at the rim'),
    onDeath: { type: 'boolean', default: false, description: 'It also goes off when the unit is killed' },
    arms: seconds('Time from when its unit is made until it can go off'),
    toBuildings: {
      type: 'integer',
      minimum: 1,
      maximum: 1000,
      description: 'The percentage of its damage that a building takes; left out, 100',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const selfDestruct: ModuleKind<Figures> = {
  name: 'self-destruct',
  summary: 'Blows the unit up. Only on an aircraft does the blast reach other aircraft.',
  schema,
  ports: { detonate: { default: 0, isOffered: true, description: 'Anything but 0 sets it off' } },
  needsOneOf: ({ onDeath }) => (onDeath ? [] : ['detonate']),
  create: (figures, wiring) => new SelfDestruct(figures, wiring),
};

class SelfDestruct extends Module {
  override readonly phase = 'act';
  override readonly abilities = ['explode'] as const;
  private readonly detonate: number;
  private readonly armedAt: number;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.detonate = wiring.input('detonate', undefined);
    this.armedAt = wiring.state('armedAt');
  }

  override start(unit: Unit, { ticks }: Game): void {
    const { arms } = this.figures;
    if (arms) unit.set(this.armedAt, ticks + toTicks(arms));
  }

  override tick(unit: Unit, game: Game): number {
    if (game.ticks < unit.get(this.armedAt)) return unit.get(this.armedAt);
    if (game.isSet(unit, this.detonate)) {
      if (!this.figures.onDeath) this.explode(unit, game);
      game.damage.destroy(unit);
    }
    return unit.get(this.detonate) === 0 ? NEVER : game.ticks + 1;
  }

  override die(unit: Unit, game: Game): void {
    if (this.figures.onDeath && unit.isFinished && game.ticks >= unit.get(this.armedAt)) this.explode(unit, game);
  }

  private explode(unit: Unit, game: Game): void {
    const { damage, splash, toBuildings } = this.figures;
    const blast = { damage, splash: toReach(splash), toBuildings };
    Attack.detonate(
      game,
      unit,
      game.map.place(...centreOf(unit)),
      blast,
      unit.layer === AIR ? ALL_LAYERS : SURFACE_LAYERS,
    );
  }
}
