import { clearGoal } from '../design/Output';
import type { Game } from '../Game';
import { ERRAND, FAILURE, GOAL, ORDER, ORDER_DETAIL, ORDER_TARGET, QUEUED_ORDERS } from './cells';
import { FAILURE_NAMES, FAILURES, type Failure, HARVEST, HOLD, IDLE, isDirect, type Order, PATROL } from './Order';
import { RecordList } from './RecordList';
import type { Unit } from './Unit';

const NO_ORDER: Order = { kind: IDLE, target: 0, detail: 0 };
const QUEUE = new RecordList(QUEUED_ORDERS, ['kind', 'target', 'detail']);

/** These never end by themselves, so an order queued behind one takes its place. */
const isEndless = (kind: number) => kind === IDLE || kind === HOLD || kind === HARVEST || kind === PATROL;

/** Starts, queues and ends units' orders. Modules carry them out. */
export class Orders {
  constructor(private readonly game: Game) {}

  /** The current order first; empty for an idle unit. */
  of(unit: Unit): Order[] {
    if (unit.get(ORDER) === IDLE) return [];
    const current = { kind: unit.get(ORDER), target: unit.get(ORDER_TARGET), detail: unit.get(ORDER_DETAIL) };
    return [current, ...QUEUE.read(this.game.lists, unit)];
  }

  failureOf(unit: Unit): string | undefined {
    return unit.get(FAILURE) === 0 ? undefined : FAILURES[FAILURE_NAMES[unit.get(FAILURE) - 1]];
  }

  /** Returns false if the queue is full. */
  give(unit: Unit, order: Order, queue = false): boolean {
    if (queue && !isEndless(unit.get(ORDER))) {
      const waiting = [...QUEUE.read(this.game.lists, unit).filter(({ kind }) => !isEndless(kind)), order];
      if (waiting.length > QUEUE.capacity) return false;
      QUEUE.write(this.game.lists, unit, waiting);
      return true;
    }
    this.clear(unit);
    this.clearGoals(unit);
    this.begin(unit, order);
    return true;
  }

  /** Swaps the current order for its next stage, keeping the queue. */
  begin(unit: Unit, order: Order): void {
    unit.set(ORDER, order.kind);
    unit.set(ORDER_TARGET, order.target);
    unit.set(ORDER_DETAIL, order.kind === PATROL && order.detail === 0 ? unit.place : order.detail);
    unit.set(ERRAND, 0);
    unit.set(FAILURE, 0);
    this.game.pilot.forgetRoute(unit);
  }

  /** Ends the current order and starts the next. */
  finish(unit: Unit): void {
    if (isDirect(unit.get(ORDER))) this.clearGoals(unit);
    this.begin(unit, QUEUE.takeFirst(this.game.lists, unit) ?? NO_ORDER);
  }

  fail(unit: Unit, failure: Failure): void {
    this.abandon(unit, this.of(unit).slice(0, 1));
    this.finish(unit);
    unit.set(FAILURE, FAILURE_NAMES.indexOf(failure) + 1);
    this.game.notify(unit, FAILURES[failure]);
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
