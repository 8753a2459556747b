/**
 * A patrol round several places is a queue of legs, each of which goes to the back when it has been walked. Every
 * leg's detail is where the route began, so the leg that closes the ring has that as its target too.
 */

import type { Game } from '../../sim/Game';
import type { Order } from '../../sim/orders/Order';
import { FAILURE, ORDER_DETAIL, ORDER_TARGET } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { PATROL } from './moveOrders';

export const legsOf = (game: Game, unit: Unit): Order[] => game.orders.of(unit).filter(({ kind }) => kind === PATROL);

/** Adds a place to the end of its patrol, or queues one there. Returns false if the queue is full. */
export function extendPatrol(game: Game, unit: Unit, place: number): boolean {
  const { orders } = game;
  const isNew = legsOf(game, unit).length === 0;
  if (isNew && !orders.give(unit, { kind: PATROL, target: place, detail: 0 }, true)) return false;
  const all = orders.of(unit);
  const first = all.findIndex(({ kind }) => kind === PATROL);
  const before = all.slice(0, first).findLast(({ kind }) => unit.design.tasks[kind].places.includes('target'));
  const start = all[first].detail || before?.target || unit.place;
  const legs = all.slice(first).map((leg) => ({ ...leg, detail: start }));
  const legTo = (target: number) => ({ kind: PATROL, target, detail: start, giver: orders.giver });
  if (legs.length === 1) legs.push(legTo(start));
  // On the leg that closes the ring, the end of the route is the back of the queue.
  const closing = legs.findLastIndex(({ target }) => target === start);
  if (!isNew) legs.splice(closing > 0 ? closing : legs.length, 0, legTo(place));
  return orders.setQueue(unit, [...all.slice(0, first), ...legs].slice(1));
}

/** Sets out on the next leg, or with only one, back along it. */
export function turnPatrol({ orders }: Game, unit: Unit): void {
  const [leg, next, ...rest] = orders.of(unit);
  if (next?.kind !== PATROL) {
    unit.set(ORDER_TARGET, leg.detail);
    unit.set(ORDER_DETAIL, leg.target);
    return;
  }
  const failure = unit.get(FAILURE);
  orders.setQueue(unit, [...rest, leg]);
  orders.begin(unit, next);
  unit.set(FAILURE, failure);
}
