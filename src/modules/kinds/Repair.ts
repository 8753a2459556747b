import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Area } from '../../sim/map/Area';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { friendPlanes } from '../../sim/map/SpatialIndex';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { UNIT_FIELD } from '../../sim/orders/Command';
import { OUT_OF_RANGE, UNREACHABLE_GOAL } from '../../sim/orders/Order';
import { orderAtUnit, orderKind } from '../../sim/orders/OrderKind';
import { Ways } from '../../sim/paths/Ways';
import { lowest } from '../../sim/support/lowest';
import { targetOf } from '../../sim/target';
import { ERRAND, FAILURE, ORDER, ORDER_TARGET } from '../../sim/unit/cells';
import { hasFiredLately } from '../../sim/unit/lately';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { areaOfOrder, overArea } from '../driving/areaOrders';
import { mend } from '../parts/combat';
import { distance, rate } from '../parts/fields';
import { Meter } from '../parts/Meter';
import { finishJob } from './Harvester';
import { MOST_WEIGHED, PATIENT } from './Sensor';

const TICKS_BETWEEN_PULSES = TICKS_PER_SECOND / 2;

const schema = {
  type: 'object',
  required: ['rate'],
  properties: {
    rate: rate('Hit points mended'),
    range: { ...distance('How far it reaches'), minimum: 1.5, default: 1.5 },
  },
} as const;

type Figures = FromSchema<typeof schema>;

const REPAIR = 9;
const REPAIR_AREA = 22;

const ableToRepair = (units: readonly Unit[], target: Unit) =>
  units.filter((unit) => unit !== target && target.isFinished && unit.design.can('repair'));

const repairOrder = orderKind({
  type: 'repair',
  fields: { target: UNIT_FIELD },
  isFor: (design) => design.can('repair'),
  give: (game, units, command) =>
    orderAtUnit(game, units, command, { kind: REPAIR }, ableToRepair, ({ design, isFinished }) =>
      isFinished ? `Nothing selected can repair ${design.name}` : `${design.name} is not yet finished`,
    ),
  task: { code: REPAIR, doing: 'repairing', persists: true },
  obvious: {
    rank: 40,
    label: 'repair',
    among: (units, { target }) =>
      target?.team === units[0].team && target.hp < target.maxHp
        ? ableToRepair(units, target).filter(({ design }) => design.isMobile)
        : [],
  },
});

const hurtIn = ({ wounded }: Game, { team }: Unit, area: Area) =>
  wounded.friendsWithin(area, 0, team, ALL_LAYERS).filter(({ isFinished }) => isFinished);

const repairArea = orderKind({
  type: 'repairArea',
  ...overArea(
    REPAIR_AREA,
    'repairing an area',
    (design) => design.isMobile && design.can('repair'),
    'Nothing selected can go and repair',
    (game, unit, area) => (hurtIn(game, unit, area).length === 0 ? 'Nothing there needs repair' : undefined),
  ),
  keys: { repairArea: { keys: ['W'], does: 'repair an area', givesWay: true } },
  menu: () => [{ action: 'repairArea', rank: 42, label: 'repair area', asks: 'area' }],
});

export const repair = {
  name: 'repair',
  summary:
    'Mends the friend that it is ordered to, or else the worst hurt in range. It rests while its unit harvests or builds and for 3 seconds after it fires, and cannot mend its own unit. A friend that was hit in the last 3 seconds is mended at half the rate, and by at most 10 a second in all.',
  schema,
  orders: [repairOrder, repairArea],
  create: (figures, wiring) => new Repair(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Repair extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['repair'] as const;
  private readonly reach: number;
  private readonly meter: Meter;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.reach = toReach(figures.range);
    this.meter = new Meter(figures.rate, wiring.state('remainder'));
  }

  override tick(unit: Unit, game: Game): number {
    if (unit.task.isWork) return NEVER;
    const isOrdered = unit.get(ORDER) === REPAIR;
    const ordered = isOrdered ? this.obey(unit, game) : undefined;
    if ((game.ticks + unit.id) % TICKS_BETWEEN_PULSES === 0) {
      const patient = unit.get(ORDER) === REPAIR_AREA ? this.workArea(unit, game) : ordered;
      this.mend(unit, patient ?? this.worstHurt(unit, game), game);
    }
    return isOrdered ? game.ticks + 1 : nextTurn(game.ticks, unit.id, TICKS_BETWEEN_PULSES);
  }

  override describe(unit: Unit): string | undefined {
    return unit.get(ORDER) === REPAIR && unit.get(ERRAND) !== 0 && !unit.design.isMobile ? OUT_OF_RANGE : undefined;
  }

  worstHurt(unit: Unit, { wounded }: Game): Unit | undefined {
    const hurt = wounded.within(unit, this.reach, friendPlanes(unit.team, ALL_LAYERS), MOST_WEIGHED, PATIENT);
    return hurt.length > 1 ? lowest(hurt, ({ health }) => health) : hurt[0];
  }

  private mend(unit: Unit, patient: Unit | undefined, game: Game): void {
    if (!patient || hasFiredLately(unit, game)) return;
    mend(game, unit, this.meter, TICKS_BETWEEN_PULSES, patient);
    game.events.emit('repaired', { unit: patient });
  }

  /** The ordered patient, once it is in range. */
  private obey(unit: Unit, game: Game): Unit | undefined {
    const patient = game.unitFor(unit, unit.get(ORDER_TARGET));
    if (!patient || patient.hp === patient.design.hp) {
      finishJob(game, unit);
      return undefined;
    }
    const isInRange = unit.distanceTo(patient) <= this.reach;
    if (isInRange) unit.set(FAILURE, 0);
    unit.set(ERRAND, isInRange ? 0 : unit.get(ORDER_TARGET));
    return isInRange ? patient : undefined;
  }

  /** A patient of its area that is in range. With none, it sets out for the nearest. */
  private workArea(unit: Unit, game: Game): Unit | undefined {
    const hurt = hurtIn(game, unit, areaOfOrder(game, unit)).filter((other) => other !== unit);
    const inRange = lowest(hurt, (other) => (unit.distanceTo(other) <= this.reach ? other.health : Infinity));
    const next =
      inRange ?? hurt.find((other) => targetOf(other) === unit.get(ERRAND)) ?? game.cache(Ways).nearest(unit, hurt);
    unit.set(ERRAND, inRange ? 0 : targetOf(next));
    if (inRange) unit.set(FAILURE, 0);
    else if (hurt.length === 0) finishJob(game, unit);
    else if (!next) game.orders.fail(unit, UNREACHABLE_GOAL);
    return inRange;
  }
}
