import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { TOUCHING } from '../../sim/measures';
import { exitFrom } from '../../sim/movement/exitFrom';
import { UNIT_FIELD } from '../../sim/orders/Command';
import type { DeferredTask } from '../../sim/orders/DeferredTask';
import { type Failure, GIVER, NO_ROOM } from '../../sim/orders/Order';
import { orderAtUnit, orderKind } from '../../sim/orders/OrderKind';
import { ABOARD, ORDER, ORDER_DETAIL, ORDER_GIVER } from '../../sim/unit/cells';
import { nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { BOARD, boardersOf, LOAD, LOADING } from '../driving/ferrying';
import { MOVE, nowOrQueued } from '../driving/moveOrders';
import { noteLostPassenger } from '../economy/ledger';

const TICKS_BETWEEN_BOARDINGS = 4;
/** How many cells round a transport are searched for a shore. */
const SHORE_SEARCH_CELLS = 2500;
/** The detail of an unload that follows a move to the shore, and so leads to no other. */
const AT_SHORE = 1;

const schema = {
  type: 'object',
  required: ['capacity'],
  properties: {
    capacity: { type: 'integer', minimum: 1, maximum: 256, description: 'How many cells of units it holds' },
    heaviest: {
      type: 'number',
      minimum: 0,
      maximum: 1e6,
      description: 'If given, the most mass that a passenger may have',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

const UNLOADING: Failure = { code: 25, text: "the transport's logic keeps it unloading" };

const transportOf = (unit: Unit): Transport | undefined => unit.design.modulesOf(Transport)[0];
/** True of anything but a transport that is too full. */
export const hasRoomFor = (game: Game, host: Unit, unit: Unit): boolean =>
  unit.get(ORDER) !== BOARD || transportOf(host)?.hasRoomFor(host, unit, game) !== false;

const ableToBoard = (units: readonly Unit[], target?: Unit) =>
  units.filter((unit) => target && transportOf(target)?.canTake(target, unit));

const board = orderKind({
  type: 'board',
  fields: { target: UNIT_FIELD },
  isFor: (design) => design.isMobile,
  give: (game, units, command) =>
    orderAtUnit(game, units, command, { kind: BOARD }, ableToBoard, ({ design }) => `${design.name} cannot carry that`),
  task: { code: BOARD, doing: 'boarding', approachesTarget: true, targetAbility: 'carry', failures: [UNLOADING] },
  obvious: { rank: 20, label: 'board', among: (units, { target }) => ableToBoard(units, target) },
});

const unloadOrder = orderKind({
  type: 'unload',
  fields: {},
  isFor: (design) => design.can('carry'),
  give(game, units) {
    const laden = units.filter((unit) => transportOf(unit)?.passengersOf(unit, game).length);
    if (laden.length === 0) return 'There is nobody on board';
    return laden.map((unit) => transportOf(unit)?.unload(unit, game) || unloadAtShore(game, unit)).includes(true)
      ? undefined
      : 'There is nowhere to set them down';
  },
  keys: {
    unload: { keys: ['u'], does: 'set passengers down' },
    queueUnload: { keys: ['U'], does: 'queue an unload', givesWay: true },
  },
  menu: () => nowOrQueued('unload', 'queueUnload', 40, 'unload'),
});

/** The nearest place that a transport can get to with room beside it for a passenger. */
function shoreFor(game: Game, unit: Unit): number | undefined {
  const { navigation, map } = game;
  const designs = [
    ...new Set(
      transportOf(unit)
        ?.passengersOf(unit, game)
        .map(({ design }) => design),
    ),
  ];
  const hasRoom = (place: number) =>
    designs.some(
      (design) => navigation.of(design, unit.team).placesBeside(map.areaAt(place, unit.width, unit.height)).length > 0,
    );
  const { grid } = navigation.of(unit.design, unit.team);
  return navigation.search.flood(grid, unit.place, SHORE_SEARCH_CELLS).find(hasRoom);
}

/** Puts a move to the shore and an unload ahead of its other orders. Returns whether it will do that. Logic steers for itself. */
function unloadAtShore(game: Game, unit: Unit): boolean {
  const { orders } = game;
  const { code } = (unloadOrder.deferred as DeferredTask).task;
  const wasQueued = unit.get(ORDER) === code;
  const giver = wasQueued ? unit.get(ORDER_GIVER) : orders.giver;
  if (!unit.design.isMobile || giver !== GIVER.player || (wasQueued && unit.get(ORDER_DETAIL) === AT_SHORE))
    return false;
  const all = orders.of(unit);
  if (all[1]?.kind === code && all[1].detail === AT_SHORE) return true;
  const shore = shoreFor(game, unit);
  if (shore === undefined || shore === unit.place) return false;
  const move = { kind: MOVE, target: shore, detail: 0, giver };
  const unload = { kind: code, target: 0, detail: AT_SHORE, giver };
  // An order from the queue is about to be finished, which starts the next.
  if (wasQueued) return orders.setQueue(unit, [move, unload, ...all.slice(1)]);
  if (!orders.setQueue(unit, [unload, ...all])) return false;
  orders.begin(unit, move);
  return true;
}

export const transport = {
  name: 'transport',
  summary:
    'Carries own mobile units, which can do nothing and cannot be hurt. If it is lost, those with nowhere to stand are too.',
  schema,
  isSingle: true,
  ports: {
    load: { default: 0, isOffered: true, description: 'A unit to take on when it is touching' },
    unload: {
      default: 0,
      isOffered: true,
      description: 'While it is not 0, passengers are set down and none taken on',
    },
    passengers: { default: 0, isOffered: true, description: 'Written: how many are on board' },
  },
  orders: [board, unloadOrder],
  reflexes: [LOADING],
  create: (figures, wiring) => new Transport(figures, wiring),
} satisfies ModuleKind<Figures>;

/** A transport's logic does not take a unit from what its player has told it to do. */
const isSentElsewhere = (unit: Unit, { orders }: Game) =>
  unit.get(ORDER_GIVER) === GIVER.player && orders.overridesGoal(unit) && !unit.task.isEndless;

const cellsOf = ({ width, height }: Unit) => width * height;

export class Transport extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['carry'] as const;
  private readonly capacity: number;
  private readonly heaviest: number;
  private readonly aboard: number;
  private readonly ports: { load: number; unload: number; passengers: Output };

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.capacity = figures.capacity;
    this.heaviest = figures.heaviest ?? Infinity;
    this.aboard = wiring.list('aboard');
    this.ports = {
      load: wiring.input('load', 'target'),
      unload: wiring.input('unload', undefined),
      passengers: wiring.output('passengers', 'number'),
    };
  }

  passengersOf(unit: Unit, game: Game): Unit[] {
    return game.lists.read(unit, this.aboard).flatMap((id) => game.units.byId(id) ?? []);
  }

  /** Transports do not nest. */
  canTake(unit: Unit, passenger: Unit): boolean {
    const { design, player } = passenger;
    const fits = cellsOf(passenger) <= this.capacity && design.mass <= this.heaviest;
    return player === unit.player && design.isMobile && !design.can('carry') && fits;
  }

  override tick(unit: Unit, game: Game): number {
    const { load, unload, passengers } = this.ports;
    if ((game.ticks + unit.id) % TICKS_BETWEEN_BOARDINGS === 0) {
      if (game.isSet(unit, unload)) {
        this.unload(unit, game);
        for (const waiting of game.orders.reportingTo(unit, BOARD)) game.orders.stall(waiting, UNLOADING);
      } else {
        for (const waiting of game.orders.reportingTo(unit, BOARD))
          if (!this.takeOn(unit, waiting, game)) game.orders.fail(waiting, NO_ROOM);
        const wanted = game.unitFor(unit, unit.get(load));
        if (wanted && unit.distanceTo(wanted) <= TOUCHING && !isSentElsewhere(wanted, game))
          this.takeOn(unit, wanted, game);
      }
      if (unit.get(ORDER) === LOAD && !boardersOf(game, unit).some((other) => this.hasRoomFor(unit, other, game)))
        game.orders.finish(unit);
    }
    passengers.write(unit, game.lists.read(unit, this.aboard).length);
    return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_BOARDINGS);
  }

  /** Sets down all that have room. Returns whether any had. */
  unload(unit: Unit, game: Game): boolean {
    const all = this.passengersOf(unit, game);
    for (const passenger of all) {
      const place = exitFrom(game, unit, passenger.design, unit);
      if (place === undefined) continue;
      passenger.set(ABOARD, 0);
      game.enter(passenger, place);
      game.units.abilitiesChanged(passenger);
      if (passenger.get(ORDER) === BOARD) game.orders.finish(passenger);
    }
    const staying = all.filter((passenger) => !passenger.isOnMap);
    game.lists.write(
      unit,
      this.aboard,
      staying.map(({ id }) => id),
    );
    return staying.length < all.length;
  }

  override stop(unit: Unit, game: Game): void {
    this.unload(unit, game);
    for (const passenger of this.passengersOf(unit, game)) {
      game.player(unit.player).tally.lost++;
      noteLostPassenger(game, passenger, unit);
      game.remove(passenger);
    }
  }

  override describe(unit: Unit, game: Game): string | undefined {
    const { length } = game.lists.read(unit, this.aboard);
    return length > 0 ? `carrying ${length}` : undefined;
  }

  hasRoomFor(unit: Unit, passenger: Unit, game: Game): boolean {
    return (
      this.passengersOf(unit, game).reduce((sum, other) => sum + cellsOf(other), cellsOf(passenger)) <= this.capacity
    );
  }

  private takeOn(unit: Unit, passenger: Unit, game: Game): boolean {
    if (!this.canTake(unit, passenger) || !this.hasRoomFor(unit, passenger, game)) return false;
    // With orders queued behind it, boarding lasts until the unit is set down.
    if (passenger.get(ORDER) === BOARD && game.orders.of(passenger).length > 1)
      game.pathFollower.forgetRoute(passenger);
    else game.orders.stop(passenger);
    game.leave(passenger);
    game.units.abilitiesChanged(passenger);
    passenger.set(ABOARD, unit.id);
    return game.lists.append(unit, this.aboard, passenger.id);
  }
}
