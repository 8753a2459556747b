import type { FromSchema } from 'json-schema-to-ts';
import type { Design } from '../../sim/design/Design';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { nearestPlace } from '../../sim/map/Area';
import { TICKS_PER_SECOND, TOUCHING } from '../../sim/measures';
import { blockersOf } from '../../sim/movement/rightOfWay';
import { type Order, UNREACHABLE_GOAL } from '../../sim/orders/Order';
import { targetOf } from '../../sim/target';
import { ERRAND, FAILURE, ORDER, ORDER_DETAIL, ORDER_TARGET, UNBUILT, WAITS_UNTIL } from '../../sim/unit/cells';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from '../economy/Account';
import { ASSIST, BUILD, BUILD_ORDERS, PLAN, SITE_BLOCKED } from '../economy/buildOrders';
import { clearSite } from '../economy/clearSite';
import { awaitedBy, PLAN_ORDERS } from '../economy/planOrders';
import { hpWithWorkLeft, whyNotAffordable } from '../economy/prices';
import { siteArea } from '../economy/sites';
import { rate } from '../parts/fields';
import { Meter } from '../parts/Meter';
import { finishJob, HARVEST, Harvester } from './Harvester';

/** How often one with a plan looks whether the ore is there. */
const TICKS_BETWEEN_COUNTS = TICKS_PER_SECOND / 2;

const schema = {
  type: 'object',
  required: ['rate'],
  properties: { rate: rate("Ore's worth of building raised") },
} as const;

type Figures = FromSchema<typeof schema>;

export const builder = {
  name: 'builder',
  summary: 'Raises buildings beside it. Several builders on one site add up.',
  schema,
  isSingle: true,
  orders: [...BUILD_ORDERS, ...PLAN_ORDERS],
  create: (figures, wiring) => new Builder(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Builder extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['build'] as const;
  private readonly meter: Meter;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.meter = new Meter(figures.rate, wiring.state('remainder'));
  }

  override tick(unit: Unit, game: Game): number {
    const awaited = awaitedBy(game, unit);
    if (awaited && !this.payFor(unit, awaited, game)) return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_COUNTS);
    const order = unit.get(ORDER);
    if (order === BUILD) this.breakGround(unit, game);
    else if (order === ASSIST) this.raise(unit, game);
    return order === BUILD || order === ASSIST ? game.ticks + 1 : NEVER;
  }

  /** A building is paid for when it is ordered. */
  override abandon(unit: Unit, order: Order, game: Game): void {
    if (order.kind === BUILD) accountOf(game, unit.player).ore += game.catalogue.design(order.detail).cost;
  }

  override describe(unit: Unit, game: Game): string | undefined {
    const awaited = awaitedBy(game, unit);
    if (awaited) return `waiting: ${whyNotAffordable(game, unit.player, awaited) ?? `about to build ${awaited.name}`}`;
    if (unit.get(ORDER) === BUILD) return `going to build: ${game.catalogue.design(unit.get(ORDER_DETAIL)).name}`;
    const site = unit.get(ORDER) === ASSIST ? game.unitFor(unit, unit.get(ORDER_TARGET)) : undefined;
    return site && `building: ${site.design.name}`;
  }

  /** Turns its plan into an order to build. Until it can, a harvester works. */
  private payFor(unit: Unit, design: Design, game: Game): boolean {
    const { orders, ticks } = game;
    if (!whyNotAffordable(game, unit.player, design)) {
      if (unit.get(ORDER) !== PLAN) orders.finish(unit);
      accountOf(game, unit.player).ore -= design.cost;
      orders.begin(unit, { ...orders.of(unit)[0], kind: BUILD });
      return true;
    }
    const [harvester] = unit.design.modulesOf(Harvester);
    if (harvester && unit.get(ORDER) === PLAN && (ticks + unit.id) % TICKS_BETWEEN_COUNTS === 0) {
      const field = harvester.findOre(unit, unit, unit.place, game);
      if (field !== 0) orders.interrupt(unit, { kind: HARVEST, target: field, detail: 0 });
    }
    return false;
  }

  private breakGround(unit: Unit, game: Game): void {
    const design = game.catalogue.design(unit.get(ORDER_DETAIL));
    const place = unit.get(ORDER_TARGET);
    const area = siteArea(design, game.map.pointOf(place));
    if (unit.distanceTo(area) > TOUCHING) {
      if (!unit.design.isMobile) game.orders.fail(unit, UNREACHABLE_GOAL);
      else if (unit.get(ERRAND) === 0) unit.set(ERRAND, nearestPlace(game.map, area, unit));
    } else if (unit.get(FAILURE) === SITE_BLOCKED.code && unit.get(WAITS_UNTIL) > game.ticks) {
      return;
    } else if (clearSite(game, design, area, unit.team)) {
      const site = game.spawn(design, unit.player, place, Math.max(1, design.cost));
      site.hp = hpWithWorkLeft(design, site.get(UNBUILT));
      game.orders.begin(unit, { kind: ASSIST, target: targetOf(site), detail: unit.get(ORDER_DETAIL) });
    } else if (
      blockersOf(game, { ...area, id: 0, layer: design.layer }, place).some(
        (one) => one.design.isMobile && one.team !== unit.team,
      )
    ) {
      game.orders.stall(unit, SITE_BLOCKED);
    } else {
      game.orders.fail(unit, SITE_BLOCKED);
    }
  }

  private raise(unit: Unit, game: Game): void {
    const site = game.unitFor(unit, unit.get(ORDER_TARGET));
    if (!site || site.isFinished) {
      finishJob(game, unit);
      return;
    }
    unit.set(ERRAND, targetOf(site));
    if (unit.distanceTo(site) > TOUCHING) {
      if (!unit.design.isMobile) game.orders.fail(unit, UNREACHABLE_GOAL);
      return;
    }
    unit.set(FAILURE, 0);
    const before = site.get(UNBUILT);
    const after = Math.max(0, before - this.meter.run(unit));
    site.set(UNBUILT, after);
    game.damage.heal(site, hpWithWorkLeft(site.design, after) - hpWithWorkLeft(site.design, before));
    if (after === 0) game.complete(site, unit);
  }
}
