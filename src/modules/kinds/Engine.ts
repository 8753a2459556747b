import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import type { Design } from '../../sim/design/Design';
import { Module, type ModuleKind } from '../../sim/design/Module';
import { clearGoal, type Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { DRIVES } from '../../sim/map/Terrain';
import { TICKS_PER_SECOND, WHOLE } from '../../sim/measures';
import { gainStride, speedOf, ticksToGain } from '../../sim/movement/stride';
import { IDLE } from '../../sim/orders/Order';
import { IS } from '../../sim/unit/Conditions';
import { HEADING, ORDER, STANCE, WAITS_UNTIL } from '../../sim/unit/cells';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { Driver, type GoalPort } from '../driving/Driver';
import { MOVE_ORDERS } from '../driving/moveOrders';
import { REFLEXES } from '../driving/reflexes';
import { Targeting } from '../driving/Targeting';
import { HUNT } from '../parts/attackOrders';

const schema = {
  type: 'object',
  required: ['speed'],
  properties: {
    speed: { type: 'number', minimum: 0.05, maximum: TICKS_PER_SECOND, description: 'Top speed, in cells a second' },
    thrust: {
      type: 'number',
      minimum: 0.1,
      maximum: 1e6,
      default: 100,
      description: 'The mass that it carries at top speed',
    },
    lifts: {
      type: 'number',
      minimum: 0.1,
      maximum: 1e6,
      description: 'For an aircraft: the mass that it can take off with. Any heavier, and the unit only hovers',
    },
    drive: {
      enum: DRIVES,
      default: 'ground',
      description: 'Hovercraft also cross water, and aircraft cross everything',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const engine = {
  name: 'engine',
  summary: 'Moves the unit. Several add their thrust, and go at the top speed of the slowest.',
  schema,
  ports: {
    goal: {
      default: 'goal',
      description: 'Where to go; cleared on arrival. An order comes first, but for an attack-move or a patrol',
    },
    busy: { default: 0, isOffered: true, description: 'Written: 1 while the unit has an order' },
  },
  orders: [...MOVE_ORDERS],
  reflexes: REFLEXES,
  create: (figures, wiring) => new Engine(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Engine extends Module {
  override readonly phase = 'act';
  override readonly abilities = ['move'] as const;
  private readonly goal: GoalPort;
  private readonly busy: Output;
  /** Only a design's first engine has one, and it drives for them all. */
  private driver: Driver | undefined = undefined;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    const cell = wiring.input('goal', 'target');
    this.goal = { cell, isClearable: wiring.canClear(cell) };
    this.busy = wiring.output('busy', 'number');
  }

  override adjust(body: Body, wiring: Wiring): void {
    const { speed, thrust, drive, lifts = Infinity } = this.figures;
    if (body.topSpeed > 0 && body.drive !== drive)
      wiring.report(`a ${drive} engine cannot work beside a ${body.drive} one; use engines of one drive`);
    body.isMobile = true;
    body.drive = drive;
    body.topSpeed = Math.min(speed, body.topSpeed || speed);
    body.thrust += thrust;
    body.lift += lifts;
  }

  override link(design: Design): void {
    const engines = design.modulesOf(Engine);
    if (engines[0] !== this) return;
    const targeting = Targeting.of(design);
    this.driver = new Driver(
      engines.map(({ goal }) => goal),
      targeting,
    );
  }

  /** It sleeps while the stride grows, so the driver decides once for each step. */
  override tick(unit: Unit, game: Game): number {
    const { driver } = this;
    const { ticks } = game;
    const hasOrder = unit.get(ORDER) !== IDLE;
    if (this.busy.cell !== 0) this.busy.write(unit, hasOrder ? 1 : 0);
    if (!driver || unit.is(IS.anchored)) return NEVER;

    const isUnderWay = unit.get(HEADING) !== 0;
    const hasGoal = !isUnderWay && driver.hasGoal(unit) && !game.orders.overridesGoal(unit);
    if (!isUnderWay && !hasGoal && !hasOrder && unit.get(STANCE) !== HUNT)
      return gainStride(unit, ticks, 0) < 0 ? ticks + 1 : NEVER;

    const lacking = WHOLE - gainStride(unit, ticks, WHOLE);
    if ((!isUnderWay || lacking <= 0) && (hasGoal || unit.get(WAITS_UNTIL) <= ticks)) driver.decide(unit, game);
    // Traffic wakes a unit that has asked for a step.
    if (unit.wantsStep) return NEVER;
    const waitsUntil = unit.get(WAITS_UNTIL);
    if (unit.get(HEADING) !== 0) return Math.max(waitsUntil, ticks + ticksToGain(lacking, speedOf(unit)));
    if (hasGoal) return ticks + 1;
    return waitsUntil > ticks ? waitsUntil : unit.task.approachesTarget ? ticks + 1 : NEVER;
  }

  override clearGoal(unit: Unit): void {
    if (this.goal.isClearable) clearGoal(unit, this.goal.cell, 'order');
  }

  override describe(unit: Unit, game: Game): string | undefined {
    return this.driver?.describe(unit, game);
  }
}
