import { clearGoal } from '../design/Output';
import type { Game } from '../Game';
import { ALL_LAYERS } from '../map/Layer';
import { TICKS_PER_SECOND, TOUCHING } from '../measures';
import { isUnitTarget, targetOf, unitIdOf } from '../target';
import {
  ERRAND,
  FAILURE,
  GOAL,
  ORDER,
  ORDER_DETAIL,
  ORDER_GIVER,
  ORDER_TARGET,
  QUEUED_ORDERS,
  WAITS_UNTIL,
} from '../unit/cells';
import { RecordList } from '../unit/RecordList';
import type { Unit } from '../unit/Unit';
import { type Failure, GIVER, IDLE, type Order, type Task, UNREACHABLE_GOAL } from './Order';

const NO_ORDER: Order = { kind: IDLE, target: 0, detail: 0, giver: GIVER.itself };
const QUEUE = new RecordList(QUEUED_ORDERS, ['kind', 'target', 'detail']);

/** The queue keeps an order's giver above its kind, so that its records are as long as they are in old saves. */
const GIVER_SHIFT = 16;
const packed = ({ kind, target, detail, giver = 0 }: Order) => ({
  kind: kind | (giver << GIVER_SHIFT),
  target,
  detail,
});
const unpacked = ({ kind, target, detail }: Order) => ({
  kind: kind & 0xffff,
  target,
  detail,
  giver: kind >> GIVER_SHIFT,
});

const isNotPlayers = (kind: number) => kind >> GIVER_SHIFT !== GIVER.player;

const TICKS_BETWEEN_TRIES = 2 * TICKS_PER_SECOND;

export const QUEUE_FULL = 'No more orders can be queued';

/** Starts, queues and ends units' orders. Modules carry them out. */
export class Orders {
  /** Who is giving orders now. */
  giver: number = GIVER.player;

  constructor(private readonly game: Game) {}

  /** The current order first; empty for an idle unit. */
  of(unit: Unit): Order[] {
    if (unit.get(ORDER) === IDLE) return [];
    const current = {
      kind: unit.get(ORDER),
      target: unit.get(ORDER_TARGET),
      detail: unit.get(ORDER_DETAIL),
      giver: unit.get(ORDER_GIVER),
    };
    return [current, ...QUEUE.read(this.game.lists, unit).map(unpacked)];
  }

  /** Whether it has a player's order, in hand or waiting. */
  isCommanded(unit: Unit): boolean {
    if (unit.get(ORDER) === IDLE) return false;
    return unit.get(ORDER_GIVER) === GIVER.player || !QUEUE.isTrueOfEvery(this.game.lists, unit, 'kind', isNotPlayers);
  }

  /** Whether its order comes before its goal. Fights, and work that it took up by itself, leave room for logic. */
  overridesGoal(unit: Unit): boolean {
    const { isDirect, isFight } = unit.task;
    return isDirect || (!isFight && unit.get(ORDER_GIVER) !== GIVER.itself);
  }

  /** Whether a queued order would have to wait. */
  isBusy(unit: Unit): boolean {
    return !unit.task.isEndless || !this.nextTask(unit).isEndless;
  }

  /** That of the first order in its queue. Behind an endless order, it is another leg or waits for something. */
  nextTask(unit: Unit): Task {
    return unit.design.tasks[(this.game.lists.read(unit, QUEUED_ORDERS)[0] ?? IDLE) & 0xffff];
  }

  /** Puts these behind the current order in place of those that are there. Returns false if they are too many. */
  setQueue(unit: Unit, waiting: readonly Order[]): boolean {
    if (waiting.length > QUEUE.capacity) return false;
    QUEUE.write(this.game.lists, unit, waiting.map(packed));
    return true;
  }

  /** Drops one of its orders, counted as in `of`. */
  drop(unit: Unit, index: number): void {
    const orders = this.of(unit);
    this.abandon(unit, orders.splice(index, 1));
    if (index === 0) this.finish(unit);
    else this.setQueue(unit, orders.slice(1));
  }

  failureOf(unit: Unit): string | undefined {
    const failures = unit.design.tasks.flatMap((task) => task.failures);
    return failures.find(({ code }) => code === unit.get(FAILURE))?.text;
  }

  /** Returns false if the queue is full. */
  give(unit: Unit, order: Order, queue = false): boolean {
    const { giver = this.giver } = order;
    if (queue && this.isBusy(unit)) {
      const { tasks } = unit.design;
      const earlier = this.of(unit).slice(1);
      // An endless order gives way to the new one, unless that takes no time.
      const waiting = [
        ...earlier.filter(({ kind }) => !tasks[kind].isEndless),
        { kind: order.kind, target: order.target, detail: order.detail, giver },
        ...earlier.filter(({ kind }) => tasks[kind].isEndless && tasks[order.kind].perform),
      ];
      return this.setQueue(unit, waiting);
    }
    this.clear(unit);
    this.clearGoals(unit);
    this.begin(unit, order, giver);
    return true;
  }

  /** Returns why not, if none of them has room for it. */
  giveAll(units: readonly Unit[], order: Order, queue = false): string | undefined {
    return units.map((unit) => this.give(unit, order, queue)).includes(true) ? undefined : QUEUE_FULL;
  }

  /** The units touching `host` that have an order of this kind to come to it. */
  reportingTo(host: Unit, kind: number): Unit[] {
    return this.game.spatialIndex
      .friendsWithin(host, TOUCHING, host.team, ALL_LAYERS)
      .filter((unit) => unit.get(ORDER) === kind && unit.get(ORDER_TARGET) === targetOf(host));
  }

  /** Swaps the current order for its next stage, keeping the queue. */
  begin(unit: Unit, order: Order, giver = order.giver ?? unit.get(ORDER_GIVER)): void {
    unit.set(ORDER_GIVER, giver);
    unit.set(ORDER, order.kind);
    unit.set(ORDER_TARGET, order.target);
    unit.set(ORDER_DETAIL, order.detail);
    unit.set(ERRAND, 0);
    unit.set(FAILURE, 0);
    unit.task.begin?.(unit);
    this.game.pathFollower.forgetRoute(unit);
  }

  /** Ends the current order and starts the next. */
  finish(unit: Unit): void {
    if (this.overridesGoal(unit)) this.clearGoals(unit);
    // An order whose target is gone has done nothing, so why the one before it failed is still the last word.
    const target = unit.get(ORDER_TARGET);
    const isVoid = isUnitTarget(target) && !unit.task.persists && !this.game.units.byId(unitIdOf(target));
    const failure = isVoid ? unit.get(FAILURE) : 0;
    for (;;) {
      const next = QUEUE.takeFirst(this.game.lists, unit);
      const order = next ? unpacked(next) : NO_ORDER;
      this.begin(unit, order);
      unit.set(FAILURE, failure);
      if (!this.perform(unit)) return;
    }
  }

  /** Carries out the current order if it takes no time, and returns whether it did. An engine asks again for one that must wait. */
  perform(unit: Unit): boolean {
    const { game } = this;
    const { perform, ticksToWait } = unit.task;
    if (!perform) return false;
    const wait = unit.design.isMobile && ticksToWait ? ticksToWait(game, unit) : 0;
    if (wait > 0) {
      unit.set(WAITS_UNTIL, game.ticks + wait);
      return false;
    }
    const refusal = perform(game, unit, this.of(unit)[0]);
    if (refusal) game.notify(unit, refusal);
    return unit.alive;
  }

  /** Puts an order of the unit's own ahead of those that it has. Returns false if the queue is full. */
  interrupt(unit: Unit, order: Order): boolean {
    const waiting = this.of(unit).slice(unit.task.isReflex ? 1 : 0);
    if (!this.setQueue(unit, waiting)) return false;
    this.begin(unit, order, order.giver ?? GIVER.itself);
    return true;
  }

  /** Keeps the order, says once what holds it up, and has the engine try again shortly. */
  stall(unit: Unit, failure: Failure): void {
    if (unit.get(FAILURE) !== failure.code && unit.get(ORDER_GIVER) !== GIVER.logic)
      this.game.notify(unit, failure.text);
    this.game.pathFollower.forgetRoute(unit);
    unit.set(FAILURE, failure.code);
    unit.set(ERRAND, 0);
    unit.set(WAITS_UNTIL, this.game.ticks + TICKS_BETWEEN_TRIES);
  }

  fail(unit: Unit, failure: Failure): void {
    // Logic may give the same order on every tick, and a rally point gives it to every new unit.
    const giver = unit.get(ORDER_GIVER);
    const isQuiet = giver === GIVER.logic || (giver === GIVER.itself && failure === UNREACHABLE_GOAL);
    this.abandon(unit, this.of(unit).slice(0, 1));
    this.finish(unit);
    unit.set(FAILURE, failure.code);
    if (!isQuiet) this.game.notify(unit, failure.text);
  }

  clear(unit: Unit): void {
    if (unit.get(ORDER) === IDLE) return;
    this.abandon(unit, this.of(unit));
    QUEUE.write(this.game.lists, unit, []);
    this.begin(unit, NO_ORDER);
  }

  /** Queued, it lets the current order finish and drops the rest. */
  stop(unit: Unit, queue = false): void {
    if (!queue) this.give(unit, NO_ORDER);
    this.abandon(unit, this.of(unit).slice(1));
    QUEUE.write(this.game.lists, unit, []);
  }

  private clearGoals(unit: Unit): void {
    clearGoal(unit, GOAL, 'order');
    for (const module of unit.design.modules) module.clearGoal?.(unit);
  }

  private abandon(unit: Unit, orders: Order[]): void {
    for (const order of orders) for (const module of unit.design.modules) module.abandon?.(unit, order, this.game);
  }
}
