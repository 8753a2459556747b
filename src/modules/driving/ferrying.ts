import type { Game } from '../../sim/Game';
import { IDLE, taskOf } from '../../sim/orders/Order';
import { targetOf } from '../../sim/target';
import { ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';

export const BOARD = 10;
export const LOAD = 30;

/** A transport takes it up ahead of a queued move, and ends it once nobody is left to board. */
export const LOADING = taskOf({ type: 'hold', code: LOAD, doing: 'waiting for passengers' });

/** The units on the map that have an order to board a transport, in hand or queued. */
export const boardersOf = ({ units, orders }: Game, transport: Unit): Unit[] =>
  units
    .ownedBy(transport.player)
    .filter(
      (unit) =>
        unit.get(ORDER) !== IDLE &&
        unit.isOnMap &&
        orders.of(unit).some(({ kind, target }) => kind === BOARD && target === targetOf(transport)),
    );

/** Before a move is queued, so that a transport does not leave without those who were told to board it. */
export function awaitBoarders(game: Game, unit: Unit): void {
  if (!unit.design.can('carry') || game.orders.of(unit).some(({ kind }) => kind === LOAD)) return;
  if (boardersOf(game, unit).length > 0) game.orders.give(unit, { kind: LOAD, target: 0, detail: 0 }, true);
}
