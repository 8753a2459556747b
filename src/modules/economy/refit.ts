import type { Game } from '../../sim/Game';
import { exitFrom } from '../../sim/movement/exitFrom';
import { DESIGN_FIELD } from '../../sim/orders/Command';
import { type Failure, NO_ROOM } from '../../sim/orders/Order';
import { orderKind } from '../../sim/orders/OrderKind';
import { Ways } from '../../sim/paths/Ways';
import { targetOf } from '../../sim/target';
import { ORDER_DETAIL } from '../../sim/unit/cells';
import { fitsAt, redesign } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from './Account';
import { refitPrice, whyNotAffordable, withProduct } from './prices';

const REFIT = 11;
const CANNOT_PAY: Failure = { code: 6, text: 'there is not enough ore' };

/** Each unit goes to its nearest factory, and is paid for when it gets there. */
export const refit = orderKind({
  type: 'refit',
  fields: { design: DESIGN_FIELD },
  isFor: (design) => design.isMobile,
  give: withProduct((game, units, design, queue) => {
    const { player } = units[0];
    const changing = units.filter((unit) => unit.design.isMobile && unit.design !== design);
    if (changing.length === 0) return `Nothing selected can become ${design.name}`;
    const refusal = whyNotAffordable(game, player, design, refitPrice(changing[0], design));
    if (refusal) return refusal;
    let isGiven = false;
    for (const unit of changing) {
      const factories = game.units.ableTo(player, 'produce').filter((other) => other !== unit);
      if (factories.length === 0) return 'A refit needs a factory';
      const factory = game.cache(Ways).nearest(unit, factories);
      const order = { kind: REFIT, target: targetOf(factory), detail: game.catalogue.numberOf(design) };
      if (factory && game.orders.give(unit, order, queue)) isGiven = true;
    }
    return isGiven ? undefined : 'No factory can be reached';
  }),
  task: {
    code: REFIT,
    doing: 'going to be refitted',
    approachesTarget: true,
    targetAbility: 'produce',
    failures: [CANNOT_PAY],
  },
  keys: { refit: { keys: ['B'], does: 'refit to another design' } },
  menu: ([{ player }], { units }) =>
    units.ableTo(player, 'produce').length > 0 ? [{ action: 'refit', rank: 60, label: 'refit', asks: 'refits' }] : [],
});

export function refitOneBeside(game: Game, factory: Unit): void {
  const [unit] = game.orders.reportingTo(factory, REFIT);
  if (!unit) return;
  const account = accountOf(game, unit.player);
  const design = game.catalogue.design(unit.get(ORDER_DETAIL));
  const price = refitPrice(unit, design);
  const place = fitsAt(game, design, unit.place, unit.id) ? unit.place : exitFrom(game, factory, design, unit);
  if (price > account.ore || place === undefined) {
    game.orders.fail(unit, place === undefined ? NO_ROOM : CANNOT_PAY);
    return;
  }
  account.ore -= price;
  game.orders.finish(unit);
  redesign(game, unit, design, place);
}
