import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { type Area, distanceSquared } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND, TOUCHING, toReach } from '../../sim/measures';
import { PLACE_FIELD } from '../../sim/orders/Command';
import { type Failure, GIVER, IDLE, UNDER_GUNS, WAY_BLOCKED } from '../../sim/orders/Order';
import { orderKind } from '../../sim/orders/OrderKind';
import { NO_WAY } from '../../sim/paths/WalkGrid';
import { Ways } from '../../sim/paths/Ways';
import { isUnitTarget, targetOf } from '../../sim/target';
import {
  ERRAND,
  FAILURE,
  ORDER,
  ORDER_DETAIL,
  ORDER_GIVER,
  ORDER_TARGET,
  STALLED,
  WAITS_UNTIL,
} from '../../sim/unit/cells';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { exposureOf, isWary, KnownGuns, SAFETY_MARGIN } from '../driving/KnownGuns';
import { accountOf, earn } from '../economy/Account';
import { isKnownOre, KnownOre } from '../economy/KnownOre';
import { roomierField } from '../economy/roomierField';
import { amount, rate } from '../parts/fields';
import { Meter } from '../parts/Meter';

const ANYWHERE = toReach(2048);
/** A harvester that is held up this close to its cell of ore digs any other that it touches. */
const FIELD_REACH = toReach(8);
/** Ore this near to the cell that it was sent to is of the same field. */
const SAME_FIELD = toReach(4);
/** How often one that has run out of ore looks for more. */
const TICKS_BETWEEN_LOOKS = 5 * TICKS_PER_SECOND;

const schema = {
  type: 'object',
  required: ['capacity', 'rate'],
  properties: { capacity: amount('Ore carried on each trip'), rate: rate('Ore dug') },
} as const;

type Figures = FromSchema<typeof schema>;

export const HARVEST = 6;
const NO_ORE: Failure = { code: 4, text: 'no ore left that it knows of' };
const ORE_UNDER_GUNS: Failure = { code: 9, text: 'enemy guns cover all the ore that it knows of' };
const NO_DEPOT: Failure = { code: 10, text: 'needs a depot that it can get to' };

const harvest = orderKind({
  type: 'harvest',
  fields: { at: PLACE_FIELD },
  isFor: (design) => design.can('harvest'),
  give(game, units, { at, queue }) {
    const place = game.map.place(...at);
    const able = units.filter(({ design }) => design.can('harvest'));
    if (able.length === 0) return 'Nothing selected can harvest';
    if (!isKnownOre(game, able[0], place)) return 'There is no ore there';
    return game.orders.giveAll(able, { kind: HARVEST, target: place, detail: 0 }, queue);
  },
  task: {
    code: HARVEST,
    doing: 'harvesting',
    isEndless: true,
    isWork: true,
    places: ['target', 'detail'],
    persists: true,
    failures: [NO_ORE, ORE_UNDER_GUNS, NO_DEPOT],
  },
  obvious: {
    rank: 50,
    label: 'harvest',
    among: (units, { place }, game) => (isKnownOre(game, units[0], place) ? units : []),
  },
});

export const harvester = {
  name: 'harvester',
  summary:
    'Digs the ore beside it and carries it to the nearest depot. It starts by itself, moves on when a field is empty, and keeps out of the reach of known guns.',
  schema,
  isSingle: true,
  ports: { cargo: { default: 0, isOffered: true, description: 'Written: the ore on board' } },
  orders: [harvest],
  create: (figures, wiring) => new Harvester(figures, wiring),
} satisfies ModuleKind<Figures>;

/** Ends a unit's order. With no other, a harvester goes back to work, unless its logic is in charge. */
export function finishJob(game: Game, unit: Unit): void {
  const isLogics = unit.get(ORDER_GIVER) === GIVER.logic;
  game.orders.finish(unit);
  if (unit.get(ORDER) === IDLE && !isLogics) unit.design.modulesOf(Harvester)[0]?.start(unit, game);
}

/** The order's target is the field, and its detail the cell that this unit is digging. */
export class Harvester extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['harvest'] as const;
  readonly capacity: number;
  readonly meter: Meter;
  private readonly cargo: number;
  /** 1 + the tick on which it began the digging that is not yet in its load, or 0. */
  private readonly digsSince: number;
  private readonly cargoPort: Output;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.capacity = figures.capacity;
    this.meter = new Meter(figures.rate, wiring.state('remainder'));
    this.cargo = wiring.state('load');
    this.digsSince = wiring.state('digsSince');
    this.cargoPort = wiring.output('cargo', 'number');
  }

  cargoOf(unit: Unit): number {
    return unit.get(this.cargo);
  }

  override start(unit: Unit, game: Game): void {
    const field = this.findOre(unit, unit, unit.place, game);
    if (field !== 0) game.orders.give(unit, { kind: HARVEST, target: field, detail: 0, giver: GIVER.itself });
    else if (unit.get(ORDER) === IDLE && unit.get(FAILURE) === 0 && game.units.ableTo(unit.player, 'depot').length > 0)
      unit.set(FAILURE, this.whyNoOre(unit, game).code);
  }

  override tick(unit: Unit, game: Game): number {
    const digsSince = unit.get(this.digsSince);
    let next = NEVER;
    unit.set(this.digsSince, 0);
    if (unit.get(ORDER) === HARVEST)
      next = this.isDelivering(unit) ? this.deliver(unit, game) : this.dig(unit, game, digsSince || game.ticks + 1);
    else if (unit.get(ORDER) === IDLE) next = this.lookForWork(unit, game);
    this.cargoPort.write(unit, this.cargoOf(unit));
    return next;
  }

  override describe(unit: Unit): string | undefined {
    if (unit.get(ORDER) !== HARVEST) return undefined;
    const cargo = this.cargoOf(unit);
    return this.isDelivering(unit) ? `carrying ${cargo} ore` : `harvesting, ${cargo}/${this.capacity}`;
  }

  private lookForWork(unit: Unit, game: Game): number {
    const failure = unit.get(FAILURE);
    if (failure !== NO_ORE.code && failure !== ORE_UNDER_GUNS.code) return NEVER;
    if ((game.ticks + unit.id) % TICKS_BETWEEN_LOOKS === 0) this.start(unit, game);
    return unit.get(ORDER) === IDLE ? nextTurn(game.ticks, unit.id, TICKS_BETWEEN_LOOKS) : game.ticks + 1;
  }

  private whyNoOre(unit: Unit, game: Game): Failure {
    return game.cache(KnownOre).nearest(unit, unit, unit.place, this.reachOf(unit), () => true)
      ? ORE_UNDER_GUNS
      : NO_ORE;
  }

  private isDelivering(unit: Unit): boolean {
    return this.cargoOf(unit) >= this.capacity || isUnitTarget(unit.get(ERRAND));
  }

  /** It digs a second's worth at a time, unless logic reads its cargo. */
  private dig(unit: Unit, game: Game, since: number): number {
    const { map, ticks } = game;
    const cell = this.cellToDig(unit, game);
    if (cell !== 0 && cell !== unit.get(ORDER_DETAIL)) this.explainChange(unit, cell, game);
    unit.set(ORDER_DETAIL, cell);
    unit.set(ERRAND, cell);
    if (cell === 0) {
      if (this.cargoOf(unit) > 0) return this.deliver(unit, game);
      game.orders.fail(unit, this.whyNoOre(unit, game));
    }
    if (cell === 0 || unit.distanceTo(map.areaAt(cell)) > TOUCHING) return NEVER;

    unit.set(FAILURE, 0);
    const room = this.capacity - this.cargoOf(unit);
    const most = this.cargoPort.cell === 0 ? TICKS_PER_SECOND : 1;
    const spell = clamp(this.meter.ticksFor(unit, Math.min(room, map.deposits.amounts[cell])), 1, most);
    if (ticks + 2 - since < spell) {
      unit.set(this.digsSince, since);
      return since + spell - 2;
    }
    unit.set(this.cargo, this.cargoOf(unit) + map.deposits.mine(cell, Math.min(this.meter.run(unit, spell), room)));
    return ticks + 1;
  }

  private cellToDig(unit: Unit, game: Game): number {
    const { map } = game;
    const current = unit.get(ORDER_DETAIL);
    // With no errand it is setting out: from the depot, or after something has stopped it.
    const isSettingOut = unit.get(ERRAND) === 0 && unit.design.isMobile;
    const wasStopped = isSettingOut && unit.get(FAILURE) !== 0;
    const other =
      isSettingOut && current !== 0 ? this.betterField(unit, current, game) || roomierField(game, unit, current) : 0;
    if (other !== 0) return other;
    if (!isKnownOre(game, unit, current) || (wasStopped && !this.isWorkable(unit, current, game))) {
      const last = current || unit.get(ORDER_TARGET);
      if (!unit.design.isMobile || !this.canReach(unit, last, game)) return this.findOre(unit, unit, unit.place, game);
      const [x, y] = map.pointOf(last);
      // Each looks from a slightly different spot, so that a crew spreads over the field.
      const spot = map.placeNear(x + (unit.id % 5) - 2, y + (((unit.id * 3) >> 1) % 5) - 2);
      return this.findOre(unit, map.areaAt(spot), last, game);
    }
    const isHeldUp = unit.get(STALLED) > 0 || unit.get(FAILURE) === WAY_BLOCKED.code;
    const isHeldUpNearby = isHeldUp && unit.distanceTo(map.areaAt(current)) <= FIELD_REACH;
    return (isHeldUpNearby && map.deposits.nearest(unit, TOUCHING, () => true)) || current;
  }

  /** Another field if a building shuts the way to this one, or its own field once that is seen to be safe again; or 0. */
  private betterField(unit: Unit, current: number, game: Game): number {
    const { map, vision } = game;
    const guns = game.cache(KnownGuns);
    const ore = game.cache(KnownOre);
    if (unit.get(FAILURE) === UNDER_GUNS.code) {
      const towers = guns.near(unit, unit).filter(({ isMobile }) => !isMobile);
      if (exposureOf(unit, towers) < -SAFETY_MARGIN - 1) return 0;
      const isOnThisSide = (area: Area) =>
        towers.every((tower) => unit.distanceTo(area) < distanceSquared(tower.area, area)) && guns.isSafe(unit, area);
      if (isOnThisSide(map.areaAt(current))) return 0;
      const other = ore.nearest(unit, unit, unit.place, ANYWHERE, (place) => isOnThisSide(map.areaAt(place)));
      if (other !== 0) game.orders.begin(unit, { kind: HARVEST, target: other, detail: other });
      return other;
    }
    const own = unit.get(ORDER_TARGET);
    if (distanceSquared(map.areaAt(own), map.areaAt(current)) <= FIELD_REACH || !vision.isVisible(unit.team, own))
      return 0;
    const { grid } = game.navigation.of(unit.design, unit.team);
    const isOwn = (place: number) => grid.legCost(own, place) !== NO_WAY && guns.isSafe(unit, map.areaAt(place));
    return ore.nearest(unit, map.areaAt(own), unit.place, SAME_FIELD, isOwn);
  }

  /** Says why it leaves for another field while there is ore in this one. */
  private explainChange(unit: Unit, next: number, game: Game): void {
    const { map } = game;
    const last = unit.get(ORDER_DETAIL) || unit.get(ORDER_TARGET);
    const isFar = distanceSquared(map.areaAt(last), map.areaAt(next)) > FIELD_REACH;
    if (
      !isFar ||
      unit.get(ORDER_GIVER) === GIVER.logic ||
      !isKnownOre(game, unit, last) ||
      this.isWorkable(unit, last, game)
    )
      return;
    const reason = this.canReach(unit, last, game) ? 'enemy guns cover its field' : 'it cannot get to its field';
    game.notify(unit, `${reason}, so it goes to another`);
  }

  private canReach(unit: Unit, place: number, { navigation }: Game): boolean {
    return navigation.of(unit.design, unit.team).canReach(unit.place, place);
  }

  private isWorkable(unit: Unit, place: number, game: Game): boolean {
    return this.canReach(unit, place, game) && game.cache(KnownGuns).isSafe(unit, game.map.areaAt(place));
  }

  private reachOf(unit: Unit): number {
    return unit.design.isMobile ? ANYWHERE : TOUCHING;
  }

  findOre(unit: Unit, near: Area, start: number, game: Game): number {
    const guns = game.cache(KnownGuns);
    const isSafe = (place: number) => !unit.design.isMobile || guns.isSafe(unit, game.map.areaAt(place));
    return game.cache(KnownOre).nearest(unit, near, start, this.reachOf(unit), isSafe);
  }

  private deliver(unit: Unit, game: Game): number {
    const isWaiting = unit.get(FAILURE) === NO_DEPOT.code && unit.get(WAITS_UNTIL) > game.ticks;
    if (isWaiting) return unit.get(WAITS_UNTIL);
    const depot = game.unitFor(unit, unit.get(ERRAND)) ?? this.nearestDepot(unit, game);
    if (!depot) game.orders.stall(unit, NO_DEPOT);
    const hasArrived = depot && unit.distanceTo(depot) <= TOUCHING;
    unit.set(ERRAND, depot && !hasArrived ? targetOf(depot) : 0);
    if (!hasArrived) return NEVER;
    unit.set(FAILURE, 0);
    earn(accountOf(game, unit.player), this.cargoOf(unit));
    unit.set(this.cargo, 0);
    return game.ticks + 1;
  }

  /** Once guns have stopped it, it prefers one that is out of their reach. */
  private nearestDepot(unit: Unit, game: Game): Unit | undefined {
    const depots = game.units.ableTo(unit.player, 'depot');
    const ways = game.cache(Ways);
    const isSafe = (depot: Unit) => game.cache(KnownGuns).isSafe(unit, depot);
    const safe = isWary(unit) ? ways.nearest(unit, depots.filter(isSafe)) : undefined;
    return safe ?? ways.nearestAbleTo(unit, 'depot');
  }
}
