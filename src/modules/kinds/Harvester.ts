import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { type Area, nearestTo } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND, TOUCHING, toReach } from '../../sim/measures';
import { PLACE_FIELD } from '../../sim/orders/Command';
import { type Failure, GIVER } from '../../sim/orders/Order';
import { orderKind } from '../../sim/orders/OrderKind';
import { isUnitTarget, targetOf } from '../../sim/target';
import { ERRAND, ORDER, ORDER_DETAIL, ORDER_TARGET, STALLED } from '../../sim/unit/cells';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf, earn } from '../economy/Account';
import { amount, rate } from '../parts/fields';
import { Meter } from '../parts/Meter';

const ANYWHERE = toReach(2048);
/** A harvester that is held up this close to its cell of ore digs any other that it touches. */
const FIELD_REACH = toReach(8);

const schema = {
  type: 'object',
  required: ['capacity', 'rate'],
  properties: { capacity: amount('Ore carried on each trip'), rate: rate('Ore dug') },
} as const;

type Figures = FromSchema<typeof schema>;

export const HARVEST = 6;
const NO_ORE: Failure = { code: 4, text: 'no ore left that it knows of' };

const isKnownOre = ({ vision }: Game, { team }: Unit, place: number) =>
  vision.knownTerrain(team, place)?.deposit !== undefined;

const harvest = orderKind({
  type: 'harvest',
  fields: { at: PLACE_FIELD },
  canQueue: true,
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
    failures: [NO_ORE],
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
    'Digs the ore beside it and carries it to the nearest depot. It starts by itself, and moves on when a field is empty.',
  schema,
  isSingle: true,
  ports: { cargo: { default: 0, isOffered: true, description: 'Written: the ore on board' } },
  orders: [harvest],
  create: (figures, wiring) => new Harvester(figures, wiring),
} satisfies ModuleKind<Figures>;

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
    const field = this.findOre(unit, unit, game);
    if (field !== 0) game.orders.give(unit, { kind: HARVEST, target: field, detail: 0, giver: GIVER.itself });
  }

  override tick(unit: Unit, game: Game): number {
    const digsSince = unit.get(this.digsSince);
    let next = NEVER;
    unit.set(this.digsSince, 0);
    if (unit.get(ORDER) === HARVEST)
      next = this.isDelivering(unit) ? this.deliver(unit, game) : this.dig(unit, game, digsSince || game.ticks + 1);
    this.cargoPort.write(unit, this.cargoOf(unit));
    return next;
  }

  override describe(unit: Unit, game: Game): string | undefined {
    if (unit.get(ORDER) !== HARVEST) return undefined;
    if (!this.isDelivering(unit)) return `harvesting, ${this.cargoOf(unit)}/${this.capacity}`;
    return game.units.ableTo(unit.player, 'depot').length > 0
      ? `carrying ${this.cargoOf(unit)} ore`
      : 'has no depot to go to';
  }

  private isDelivering(unit: Unit): boolean {
    return this.cargoOf(unit) >= this.capacity || isUnitTarget(unit.get(ERRAND));
  }

  /** It digs a second's worth at a time, unless logic reads its cargo. */
  private dig(unit: Unit, game: Game, since: number): number {
    const { map, ticks } = game;
    const cell = this.cellToDig(unit, game);
    unit.set(ORDER_DETAIL, cell);
    unit.set(ERRAND, cell);
    if (cell === 0) {
      if (this.cargoOf(unit) > 0) return this.deliver(unit, game);
      game.orders.fail(unit, NO_ORE);
    }
    if (cell === 0 || unit.distanceTo(map.areaAt(cell)) > TOUCHING) return NEVER;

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
    if (map.deposits.amounts[current] === 0) {
      const [x, y] = map.pointOf(current || unit.get(ORDER_TARGET));
      // Each looks from a slightly different spot, so that a crew spreads over the field.
      const spot = map.placeNear(x + (unit.id % 5) - 2, y + (((unit.id * 3) >> 1) % 5) - 2);
      return this.findOre(unit, unit.design.isMobile ? map.areaAt(spot) : unit, game);
    }
    const isHeldUpNearby = unit.get(STALLED) > 0 && unit.distanceTo(map.areaAt(current)) <= FIELD_REACH;
    return (isHeldUpNearby && map.deposits.nearest(unit, TOUCHING, () => true)) || current;
  }

  private findOre(unit: Unit, from: Area, { map, vision, navigation }: Game): number {
    if (!unit.design.isMobile) return map.deposits.nearest(from, TOUCHING, () => true);
    const pathfinder = navigation.of(unit.design, unit.team);
    return map.deposits.nearest(
      from,
      ANYWHERE,
      (place) => vision.knownTerrain(unit.team, place) !== undefined && pathfinder.canReach(unit.place, place),
    );
  }

  private deliver(unit: Unit, game: Game): number {
    const depot = game.unitFor(unit, unit.get(ERRAND)) ?? this.nearestDepot(unit, game);
    const hasArrived = depot && unit.distanceTo(depot) <= TOUCHING;
    unit.set(ERRAND, depot && !hasArrived ? targetOf(depot) : 0);
    if (!hasArrived) return NEVER;
    earn(accountOf(game, unit.player), this.cargoOf(unit));
    unit.set(this.cargo, 0);
    return game.ticks + 1;
  }

  private nearestDepot(unit: Unit, game: Game): Unit | undefined {
    const depots = game.units.ableTo(unit.player, 'depot');
    const isCutOff = (depot: Unit) =>
      depots.length > 1 &&
      unit.design.isMobile &&
      !game.navigation.of(unit.design, unit.team).canTouch(unit.place, depot);
    const nearest = nearestTo(unit, depots);
    if (!nearest || !isCutOff(nearest)) return nearest;
    const reachable = depots.filter((depot) => !isCutOff(depot));
    return nearestTo(unit, reachable) ?? nearest;
  }
}
