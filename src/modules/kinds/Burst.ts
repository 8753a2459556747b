import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { toTicks } from '../../sim/measures';
import { orderKind } from '../../sim/orders/OrderKind';
import { HEADING } from '../../sim/unit/cells';
import { hasFiredLately, isUnderFire } from '../../sim/unit/lately';
import type { Unit } from '../../sim/unit/Unit';
import { enemyWithin } from '../parts/combat';
import { seconds } from '../parts/fields';
import { SPREAD_FIELDS, Spread } from '../parts/Spread';
import { activate, fittedTo, Trigger, triggerPorts } from '../parts/Trigger';

/** The moments at which it can go off by itself. */
const MOMENTS = {
  'enemy-near': (unit, game, reach) => enemyWithin(unit, reach, game) !== undefined,
  closing: (unit, game) =>
    unit.task.isFight &&
    unit.get(HEADING) !== 0 &&
    !hasFiredLately(unit, game) &&
    (isUnderFire(unit, game) || enemyWithin(unit, unit.design.sightReach, game, unit.design.gunLayers) !== undefined),
  firing: hasFiredLately,
  'under-fire': isUnderFire,
  'badly-hurt': (unit, game) => unit.health < 50 && isUnderFire(unit, game),
} satisfies Record<string, (unit: Unit, game: Game, reach: number) => boolean>;

const schema = {
  type: 'object',
  required: ['condition', 'on', 'lasts', 'reload', 'when'],
  properties: {
    ...SPREAD_FIELDS,
    lasts: seconds('How long the condition lasts'),
    reload: seconds('Time between bursts'),
    wear: {
      type: 'integer',
      minimum: 0,
      maximum: 99,
      default: 0,
      description: 'The percentage of its hit points that each burst costs the unit',
    },
    when: { enum: Object.keys(MOMENTS) as (keyof typeof MOMENTS)[], description: 'When it goes off by itself' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

const order = orderKind({
  type: 'burst',
  fields: {},
  isFor: (design) => design.can('burst'),
  give: (game, units) =>
    activate(fittedTo(units, Burst, game), game, 'burst', (unit, own) => void own.goOff(unit, game)),
  ticksToWait: (game, unit) => fittedTo([unit], Burst, game)[0]?.own.trigger.ticksLeft(unit, game),
  keys: { burst: { keys: ['Q'], does: 'set off a burst, such as smoke', givesWay: true } },
  menu(units, game) {
    const [{ unit, own }] = fittedTo(units, Burst, game);
    return [{ action: 'burst', rank: 6, label: own.trigger.label(own.name, unit, game) }];
  },
});

export const burst = {
  name: 'burst',
  summary:
    'Puts a condition on its unit, or on up to 64 round it, for a while, and must then reload. It veils none that has fired in the last 3 seconds.',
  schema,
  options: ['when'],
  ports: triggerPorts('burst', 'While it is not 0, it goes off after each reload', 'it goes off as `when` says'),
  orders: [order],
  create: (figures, wiring) => new Burst(figures, wiring),
} satisfies ModuleKind<Figures>;

const FLASH = { look: 'pulse' } as const;

export class Burst extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['burst'] as const;
  override readonly auraReach: number;
  readonly trigger: Trigger;
  readonly name: string;
  private readonly spread: Spread;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.spread = new Spread(figures);
    this.auraReach = this.spread.reach;
    this.trigger = new Trigger('burst', undefined, figures.reload, wiring);
    this.name = wiring.part.module.name.toLowerCase();
  }

  override tick(unit: Unit, game: Game): number {
    const { trigger } = this;
    const isItsMoment = () => trigger.isAutomatic(unit, game) && MOMENTS[this.figures.when](unit, game, this.auraReach);
    if (trigger.isReady(unit, game) && (game.isSet(unit, trigger.port) || isItsMoment())) this.goOff(unit, game);
    return trigger.rest(unit, game);
  }

  goOff(unit: Unit, game: Game): void {
    const { lasts, wear } = this.figures;
    this.spread.apply(unit, game, toTicks(lasts));
    this.trigger.reload(unit, game);
    unit.hp -= Math.floor((unit.hp * wear) / 100);
    game.events.emit('blast', { place: unit.place, reach: this.auraReach, style: FLASH });
  }
}
