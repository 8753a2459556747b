import type { FromSchema } from 'json-schema-to-ts';
import type { Design } from '../../sim/design/Design';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { exitFrom } from '../../sim/movement/exitFrom';
import { GIVER } from '../../sim/orders/Order';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK_MOVE, MOVE } from '../driving/moveOrders';
import { accountOf } from '../economy/Account';
import { cancel, produce, rally, repeat } from '../economy/factoryOrders';
import { isKnownOre } from '../economy/KnownOre';
import { oreAwaited } from '../economy/planOrders';
import { isProducible, whyNotAffordable } from '../economy/prices';
import { RefitBay, refit, TICKS_BETWEEN_REFITS } from '../economy/refit';
import { rate } from '../parts/fields';
import { Meter } from '../parts/Meter';
import { HARVEST } from './Harvester';

const MAX_QUEUE = 20;
const TICKS_BETWEEN_EXIT_TRIES = TICKS_PER_SECOND / 2;

const schema = {
  type: 'object',
  required: ['rate'],
  properties: { rate: rate("Ore's worth of units made") },
} as const;

type Figures = FromSchema<typeof schema>;

export const factory = {
  name: 'factory',
  summary:
    'Makes any mobile design, from a queue that is paid for in advance, and refits units for the difference in price, in the time that their new parts take.',
  schema,
  isSingle: true,
  ports: {
    make: {
      default: 0,
      isOffered: true,
      description: 'A design to start on when the queue is empty and the ore is there; then cleared',
    },
    rally: { default: 0, isOffered: true, description: 'Where new units go, in place of the rally point' },
    queued: { default: 0, isOffered: true, description: 'Written: how many are being made or waiting' },
    ore: { default: 0, isOffered: true, description: "Written: the player's ore" },
  },
  orders: [produce, repeat, rally, cancel, refit],
  create: (figures, wiring) => new Factory(figures, wiring),
} satisfies ModuleKind<Figures>;

/** What a factory makes by itself leaves the ore that planned buildings wait for. */
const whyNotUnasked = (game: Game, player: number, design: Design) =>
  whyNotAffordable(game, player, design) ??
  (accountOf(game, player).ore - oreAwaited(game, player) < design.cost
    ? 'the ore is kept for a planned building'
    : undefined);

export class Factory extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['produce'] as const;
  readonly meter: Meter;
  /** The place to which new units go, or 0. */
  readonly rallyPoint: number;
  /** 1 if there was ore there, so that new harvesters still go to work once it is dug out. */
  readonly ralliesToOre: number;
  readonly refits: RefitBay;
  private readonly queue: number;
  /** The design being made, which is not in the queue. */
  private readonly making: number;
  private readonly workDone: number;
  /** 1 + the tick up to which that is counted, or 0. */
  private readonly workedTo: number;
  /** A design to make whenever the queue is empty, or 0. */
  readonly repeating: number;
  private readonly isExitBlocked: number;
  private readonly ports: { make: number; rally: number; queued: Output; ore: Output };

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.meter = new Meter(figures.rate, wiring.state('remainder'));
    this.refits = new RefitBay(this.meter, wiring);
    this.rallyPoint = wiring.state('rallyPoint', 'target');
    this.ralliesToOre = wiring.state('ralliesToOre');
    this.queue = wiring.list('queue');
    this.making = wiring.state('making', 'design');
    this.workDone = wiring.state('workDone');
    this.workedTo = wiring.state('workedTo');
    this.repeating = wiring.state('repeating', 'design');
    this.isExitBlocked = wiring.state('exitBlocked');
    this.ports = {
      make: wiring.input('make', 'design'),
      rally: wiring.input('rally', 'target'),
      queued: wiring.output('queued', 'number'),
      ore: wiring.output('ore', 'number'),
    };
  }

  isBusy(unit: Unit): boolean {
    return unit.get(this.making) !== 0;
  }

  /** What it is making, then what waits. */
  queueOf(unit: Unit, game: Game): Design[] {
    const numbers = unit.get(this.making) === 0 ? [] : [unit.get(this.making), ...game.lists.read(unit, this.queue)];
    return numbers.map((number) => game.catalogue.design(number));
  }

  /** From 0 to 1. */
  progressOf(unit: Unit, game: Game): number {
    const [making] = this.queueOf(unit, game);
    const uncounted =
      ((game.ticks - (unit.get(this.workedTo) || game.ticks)) * this.meter.perSecond) / TICKS_PER_SECOND;
    return making ? Math.min(1, (unit.get(this.workDone) + uncounted) / Math.max(1, making.cost)) : 0;
  }

  /** Pays for a design and queues it, or says why not. */
  enqueue(unit: Unit, design: Design, game: Game): string | undefined {
    if (this.queueOf(unit, game).length >= MAX_QUEUE) return `The queue holds only ${MAX_QUEUE}`;
    const refusal = whyNotAffordable(game, unit.player, design);
    if (refusal) return refusal;
    accountOf(game, unit.player).ore -= design.cost;
    const number = game.catalogue.numberOf(design);
    unit.wake();
    if (unit.get(this.making) === 0) unit.set(this.making, number);
    else game.lists.append(unit, this.queue, number);
    return undefined;
  }

  /** Refunds the last in the queue. Returns false if there is none. */
  cancelLast(unit: Unit, game: Game): boolean {
    const last = this.queueOf(unit, game).at(-1);
    if (!last) return false;
    accountOf(game, unit.player).ore += last.cost;
    if (game.lists.pop(unit, this.queue) === 0) this.startNext(unit, game);
    return true;
  }

  override stop(unit: Unit, game: Game): void {
    while (this.cancelLast(unit, game));
  }

  override tick(unit: Unit, game: Game): number {
    const { make, queued, ore } = this.ports;
    const isRefitting = this.refits.tick(unit, game);
    if (unit.get(this.making) === 0 && this.startUnasked(unit, unit.get(make), game)) unit.set(make, 0);
    if (unit.get(this.making) === 0) this.startUnasked(unit, unit.get(this.repeating), game);
    const doneAt = isRefitting ? this.pause(unit, game) : unit.get(this.making) === 0 ? NEVER : this.work(unit, game);
    if (queued.cell !== 0) queued.write(unit, this.queueOf(unit, game).length);
    if (ore.cell !== 0) ore.write(unit, accountOf(game, unit.player).ore);
    const isWatching = ore.cell !== 0 || (doneAt === NEVER && (unit.get(make) | unit.get(this.repeating)) !== 0);
    return isWatching ? game.ticks + 1 : Math.min(doneAt, nextTurn(game.ticks, unit.id, TICKS_BETWEEN_REFITS));
  }

  private startUnasked(unit: Unit, number: number, game: Game): boolean {
    // By id, since `type` can give logic the number of a design that only an enemy has.
    const design = number === 0 ? undefined : game.catalogue.find(game.catalogue.design(number).id, unit.player);
    if (!design || !isProducible(design) || whyNotUnasked(game, unit.player, design)) return false;
    return this.enqueue(unit, design, game) === undefined;
  }

  /** Counts the work up to this tick, and no more. Returns the next. */
  private pause(unit: Unit, { ticks }: Game): number {
    const worked = ticks - (unit.get(this.workedTo) || ticks);
    unit.set(this.workDone, unit.get(this.workDone) + this.meter.run(unit, worked));
    unit.set(this.workedTo, 0);
    return ticks + 1;
  }

  /** Returns the tick on which it will be done. */
  private work(unit: Unit, game: Game): number {
    const { ticks } = game;
    const design = game.catalogue.design(unit.get(this.making));
    const worked = ticks + 1 - (unit.get(this.workedTo) || ticks);
    if (unit.get(this.workDone) < design.cost)
      unit.set(this.workDone, unit.get(this.workDone) + this.meter.run(unit, worked));
    unit.set(this.workedTo, ticks + 1);
    if (unit.get(this.workDone) < design.cost)
      return ticks + this.meter.ticksFor(unit, design.cost - unit.get(this.workDone));
    if (!unit.get(this.isExitBlocked) || ticks % TICKS_BETWEEN_EXIT_TRIES === 0) this.rollOut(unit, design, game);
    return ticks + 1;
  }

  override describe(unit: Unit, game: Game): string | undefined {
    if (unit.get(this.isExitBlocked)) return 'its exit is blocked';
    const client = this.refits.clientOf(unit, game);
    if (client) return `refitting: ${client.design.name}`;
    const [making] = this.queueOf(unit, game);
    if (making) return `making: ${making.name}`;
    const wanted = unit.get(this.ports.make) || unit.get(this.repeating);
    if (wanted === 0) return undefined;
    const design = game.catalogue.design(wanted);
    return isProducible(design) ? whyNotUnasked(game, unit.player, design) : `no factory can make ${design.name}`;
  }

  private rollOut(unit: Unit, design: Design, game: Game): void {
    const { map } = game;
    const wired = game.areaFor(unit, unit.get(this.ports.rally));
    const rallyPoint = wired ? map.place(wired.x, wired.y) : unit.get(this.rallyPoint);
    const exit = exitFrom(game, unit, design, map.areaAt(rallyPoint || map.place(map.width >> 1, map.height >> 1)));
    if (exit === undefined) {
      if (!unit.get(this.isExitBlocked)) game.notify(unit, 'its exit is blocked');
      unit.set(this.isExitBlocked, 1);
      return;
    }
    const made = game.spawn(design, unit.player, exit, 1);
    game.complete(made, unit);
    this.startNext(unit, game);
    if (rallyPoint === 0) return;
    const isForOre =
      design.can('harvest') && (isKnownOre(game, unit, rallyPoint) || (!wired && unit.get(this.ralliesToOre) !== 0));
    game.orders.give(made, {
      kind: isForOre ? HARVEST : design.can('attack') ? ATTACK_MOVE : MOVE,
      target: rallyPoint,
      detail: 0,
      giver: GIVER.itself,
    });
  }

  private startNext(unit: Unit, game: Game): void {
    unit.set(this.making, game.lists.takeFirst(unit, this.queue, 1)[0] ?? 0);
    unit.set(this.workDone, 0);
    unit.set(this.workedTo, 0);
    unit.set(this.isExitBlocked, 0);
  }
}
