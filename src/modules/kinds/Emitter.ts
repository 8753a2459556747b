import type { FromSchema } from 'json-schema-to-ts';
import { Attack, markFired, type Shot } from '../../sim/actions/Attack';
import { SHELL } from '../../sim/actions/shotStyle';
import { creditFor } from '../../sim/Damage';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { GROUND, SURFACE_LAYERS } from '../../sim/map/Layer';
import { toReach, toThousandths, toTicks } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { Fire } from '../parts/Fire';
import { amount, distance, seconds } from '../parts/fields';
import { LAUNCHER_FIELDS, Launcher, launcherPorts } from '../parts/Launcher';
import { SHOT_SPEED } from '../parts/weaponFields';

const schema = {
  type: 'object',
  required: ['action', 'damage', 'reload'],
  properties: {
    action: { enum: ['blast', 'fire'], description: 'A blast hurts at once; a fire, whoever crosses or stands in it' },
    damage: amount('Hit points that it takes each time'),
    splash: { ...distance("A blast's radius"), default: 0 },
    shotSpeed: { ...SHOT_SPEED, description: 'Cells a second at which a blast is lobbed; left out, it lands at once' },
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
  private readonly bomb: Shot;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.launcher = new Launcher(figures, 'emit', wiring);
    const { damage, splash, shotSpeed = 0 } = figures;
    this.bomb = {
      damage,
      speed: toThousandths(shotSpeed),
      splash: toReach(splash),
      lobbed: true,
      style: SHELL,
      condition: 0,
      conditionTicks: 0,
    };
  }

  override tick(unit: Unit, game: Game): void {
    const { action, damage, lasts } = this.figures;
    const place = this.launcher.aim(unit, game);
    if (place === 0 || (action === 'fire' && game.map.actionsAt(place).some((other) => other instanceof Fire))) return;
    this.launcher.reload(unit, game);
    markFired(game, unit);
    if (action === 'blast' && this.bomb.speed > 0)
      Attack.fire(game, unit, { ...game.map.areaAt(place), id: 0, layer: GROUND }, this.bomb, SURFACE_LAYERS);
    else if (action === 'blast') Attack.detonate(game, unit, place, this.bomb, SURFACE_LAYERS);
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
