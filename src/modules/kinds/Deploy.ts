import type { FromSchema } from 'json-schema-to-ts';
import type { Design } from '../../sim/design/Design';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Filter } from '../../sim/map/SpatialIndex';
import { TICKS_PER_SECOND, toTicks } from '../../sim/measures';
import { IDLE, type Order } from '../../sim/orders/Order';
import { orderKind } from '../../sim/orders/OrderKind';
import { IS } from '../../sim/unit/Conditions';
import { EXTRA_RANGE, FIRED_AT, GOAL, HOLDS_UP, ORDER, ORDER_TARGET, STALLED } from '../../sim/unit/cells';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { HOLD } from '../driving/moveOrders';
import { ATTACK } from '../parts/attackOrders';
import { seconds } from '../parts/fields';
import { TICKS_BETWEEN_LOOKS, TriggerPort, triggerPorts } from '../parts/Trigger';
import { Gun, MOST_EXTRA_RANGE } from './Gun';

const schema = {
  type: 'object',
  required: ['takes'],
  properties: {
    takes: seconds('How long it takes to set up, and again to pack'),
    range: {
      type: 'integer',
      minimum: 0,
      maximum: MOST_EXTRA_RANGE - 1,
      default: 0,
      description: 'Cells added to the range of its guns',
    },
    steadies: {
      type: 'number',
      minimum: 0.1,
      maximum: 1e6,
      default: 1e6,
      description: 'The mass for which it adds all of that range; a heavier unit gains less',
    },
    entrenches: { type: 'boolean', default: false, description: 'It takes two thirds of the damage' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

const [PACKED, SETTING_UP, DEPLOYED, PACKING] = [0, 1, 2, 3];
const STAGES = [undefined, 'deploying', 'deployed', 'packing up'];
/** It stays this long after its last shot, for the next enemy. */
const PATIENCE = 2 * TICKS_PER_SECOND;

const order = orderKind({
  type: 'deploy',
  fields: {},
  isFor: (design) => design.can('deploy'),
  give(game, units) {
    const able = units.filter(({ design }) => design.can('deploy'));
    for (const unit of able) {
      if (!unit.task.perform) game.orders.stop(unit);
      // It lasts until the next order, which may be in the queue already.
      const stays = ({ kind }: Order) => kind === HOLD || kind === ATTACK || unit.design.tasks[kind].perform;
      unit.set(unit.design.modulesOf(Deploy)[0].isOrdered, Number(game.orders.of(unit).every(stays)));
    }
    return able.length > 0 ? undefined : 'Nothing selected can deploy';
  },
  keys: { deploy: { keys: ['D'], does: 'deploy, until the next order', givesWay: true } },
  menu: () => [{ action: 'deploy', rank: 7, label: 'deploy' }],
});

const { ready: _, ...ports } = triggerPorts(
  'deploy',
  'It is deployed while this is not 0',
  'it deploys when that brings an enemy into range, and packs up when it has to move',
);

export const deploy = {
  name: 'deploy',
  summary: 'Anchors a unit that moves, for range or for cover. An order to go elsewhere packs it up first.',
  schema,
  isSingle: true,
  ports: { ...ports, deployed: { default: 0, isOffered: true, description: 'Written: 1 once it is set up' } },
  orders: [order],
  create: (figures, wiring) => new Deploy(figures, wiring),
} satisfies ModuleKind<Figures>;

export const staysDeployed = (unit: Unit, game: Game): boolean =>
  unit.design.can('deploy') && unit.design.modulesOf(Deploy)[0].isKept(unit, game);

/** The cells that are added to its range, or would be once it had deployed by itself. */
export const extraRangeOf = (unit: Unit, game: Game): number =>
  unit.design.modulesOf(Deploy)[0]?.rangeUnasked(unit, game) || unit.get(EXTRA_RANGE);

export class Deploy extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['deploy'] as const;
  /** 1 from the order `deploy` until the next. */
  readonly isOrdered: number;
  private readonly stage: number;
  private readonly stageEndsAt: number;
  private readonly trigger: TriggerPort;
  private readonly deployed: Output;
  private guns: readonly Gun[] = [];
  private layers = 0;
  private range = 0;
  private readonly inRange: Filter = { accepts: (game, unit, enemy) => this.couldHit(unit, enemy, game) };

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    [this.isOrdered, this.stage, this.stageEndsAt] = ['ordered', 'stage', 'stageEndsAt'].map((name) =>
      wiring.state(name),
    );
    this.trigger = new TriggerPort('deploy', undefined, wiring);
    this.deployed = wiring.output('deployed', 'number');
  }

  override link(design: Design): void {
    this.guns = design.modulesOf(Gun);
    this.layers = design.gunLayers;
    this.range = Math.floor(this.figures.range * Math.min(1, this.figures.steadies / design.mass));
  }

  override tick(unit: Unit, game: Game): number {
    const stage = unit.get(this.stage);
    if (!unit.design.isMobile) return NEVER;
    if (game.ticks < unit.get(this.stageEndsAt)) return unit.get(this.stageEndsAt);
    if (stage === SETTING_UP || stage === PACKING) this.enter((stage + 1) % STAGES.length, unit, game);
    else if (this.isWanted(unit, game) !== (stage === DEPLOYED)) this.enter(stage + 1, unit, game);
    else if (stage === PACKED && game.spatialIndex.isCalm(unit, this.reachOf(unit, game))) return NEVER;
    return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_LOOKS);
  }

  override clearGoal(unit: Unit): void {
    unit.set(this.isOrdered, 0);
  }

  override stop(unit: Unit, game: Game): void {
    this.enter(PACKED, unit, game);
  }

  override describe(unit: Unit, game: Game): string | undefined {
    const stage = unit.get(this.stage);
    return stage === DEPLOYED && game.isSet(unit, this.trigger.port) ? 'deployed by its logic' : STAGES[stage];
  }

  /** By the order or by its logic, and so not to be left for a reflex. */
  isKept(unit: Unit, game: Game): boolean {
    return unit.get(this.isOrdered) !== 0 || game.isSet(unit, this.trigger.port);
  }

  rangeUnasked(unit: Unit, game: Game): number {
    return this.trigger.isAutomatic(unit, game) ? this.range : 0;
  }

  private isWanted(unit: Unit, game: Game): boolean {
    const order = unit.get(ORDER);
    const ordered = order === ATTACK ? game.unitFor(unit, unit.get(ORDER_TARGET)) : undefined;
    const staysPut = order === IDLE || order === HOLD;
    if (!staysPut && game.orders.overridesGoal(unit) && !(ordered && this.couldHit(unit, ordered, game))) return false;
    if (this.isKept(unit, game)) return true;
    if (!this.trigger.isAutomatic(unit, game) || (order !== HOLD && unit.get(GOAL) !== 0)) return false;
    const isResting = staysPut && (order === HOLD || !game.units.byId(unit.get(HOLDS_UP))?.get(STALLED));
    if (unit.get(this.stage) === DEPLOYED && (isResting || game.ticks - unit.get(FIRED_AT) < PATIENCE)) return true;
    return game.spatialIndex.nearestEnemy(unit, this.reachOf(unit, game), this.layers, this.inRange) !== undefined;
  }

  private reachOf(unit: Unit, game: Game): number {
    return this.guns.reduce((reach, gun) => Math.max(reach, gun.reachOf(unit, game, this.range)), 0);
  }

  private couldHit(unit: Unit, enemy: Unit, game: Game): boolean {
    return this.guns.some(
      (gun) => !gun.isHeld(unit, game) && gun.canHit(unit, enemy, game, gun.reachOf(unit, game, this.range)),
    );
  }

  private enter(stage: number, unit: Unit, game: Game): void {
    const { takes, entrenches } = this.figures;
    const isDeployed = stage === DEPLOYED;
    unit.set(this.stage, stage);
    unit.set(this.stageEndsAt, isDeployed || stage === PACKED ? 0 : game.ticks + toTicks(takes));
    unit.set(EXTRA_RANGE, isDeployed ? this.range : 0);
    game.conditions.set(unit, IS.anchored, stage === PACKED ? 0 : NEVER);
    game.conditions.set(unit, IS.entrenched, isDeployed && entrenches ? NEVER : 0);
    game.pathFollower.halt(unit);
    this.deployed.write(unit, Number(isDeployed));
    unit.wake();
  }
}
