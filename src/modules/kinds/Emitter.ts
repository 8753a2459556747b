import type { FromSchema } from 'json-schema-to-ts';
import { Attack } from '../../sim/actions/Attack';
import { creditFor } from '../../sim/Damage';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { SURFACE_LAYERS } from '../../sim/map/Layer';
import { toReach, toTicks } from '../../sim/measures';
import { FIRED_AT } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Fire } from '../parts/Fire';
import { amount, distance, seconds } from '../parts/fields';
import { LAUNCHER_FIELDS, Launcher, launcherPorts } from '../parts/Launcher';

const schema = {
  type: 'object',
  required: ['action', 'damage', 'reload'],
  properties: {
    action: { enum: ['blast', 'fire'], description: 'A blast hurts at once; a fire, whoever crosses or stands in it' },
    damage: amount('Hit points that it takes each time'),
    splash: { ...distance("A blast's radius"), default: 0 },
    lasts: { ...seconds('How long a fire burns'), default: 5 },
    ...LAUNCHER_FIELDS,
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const emitter: ModuleKind<Figures> = {
  name: 'emitter',
  summary:
    'Creates an Action on the map when its logic says so. It needs no target, and hurts only enemies on the ground.',
  schema,
  ports: launcherPorts('emit'),
  needsOneOf: () => ['emit'],
  create: (figures, wiring) => new Emitter(figures, wiring),
};

class Emitter extends Module {
  override readonly phase = 'act';
  override readonly abilities = ['emit'] as const;
  private readonly launcher: Launcher;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.launcher = new Launcher(figures, 'emit', wiring);
  }

  override tick(unit: Unit, game: Game): void {
    const { action, damage, splash, lasts } = this.figures;
    const place = this.launcher.aim(unit, game);
    if (place === 0 || (action === 'fire' && game.map.actionsAt(place).some((other) => other instanceof Fire))) return;
    this.launcher.reload(unit, game);
    unit.set(FIRED_AT, game.ticks + 1);
    if (action === 'blast') Attack.detonate(game, unit, place, { damage, splash: toReach(splash) }, SURFACE_LAYERS);
    else
      game.actions.add(
        new Fire({
          place,
          team: unit.team,
          source: unit.id,
          credit: creditFor(game, unit),
          damage,
          endsAt: game.ticks + toTicks(lasts),
        }),
      );
  }
}
