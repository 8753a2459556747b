import type { Game } from '../sim/Game';
import { ALL_LAYERS } from '../sim/map/Layer';
import { TOUCHING } from '../sim/measures';
import { exitFrom } from '../sim/movement/exitFrom';
import { targetOf } from '../sim/target';
import { ORDER, ORDER_DETAIL, ORDER_TARGET } from '../sim/unit/cells';
import { REFIT } from '../sim/unit/Order';
import { fitsAt, redesign } from '../sim/unit/redesign';
import type { Unit } from '../sim/unit/Unit';
import { refitPrice } from './prices';

/** The units touching `host` that have an order of this kind to come to it. */
export function reportingTo(game: Game, host: Unit, order: number): Unit[] {
  return game.presence
    .friendsWithin(host, TOUCHING, host.team, ALL_LAYERS)
    .filter((unit) => unit.get(ORDER) === order && unit.get(ORDER_TARGET) === targetOf(host));
}

export function refitOneBeside(game: Game, factory: Unit): void {
  const [unit] = reportingTo(game, factory, REFIT);
  if (!unit) return;
  const player = game.player(unit.player);
  const design = game.catalogue.design(unit.get(ORDER_DETAIL));
  const price = refitPrice(unit, design);
  const place = fitsAt(game, design, unit.place, unit.id) ? unit.place : exitFrom(game, factory, design, unit);
  if (price > player.ore || place === undefined) {
    game.orders.fail(unit, place === undefined ? 'noRoom' : 'cannotPay');
    return;
  }
  player.ore -= price;
  game.orders.finish(unit);
  redesign(game, unit, design, place);
}
