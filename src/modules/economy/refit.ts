import type { Design } from '../../sim/design/Design';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { exitFrom } from '../../sim/movement/exitFrom';
import { DESIGN_FIELD } from '../../sim/orders/Command';
import { type Failure, NO_ROOM, type Order } from '../../sim/orders/Order';
import { orderKind, ordersOf } from '../../sim/orders/OrderKind';
import { Ways } from '../../sim/paths/Ways';
import { targetOf } from '../../sim/target';
import { IS } from '../../sim/unit/Conditions';
import { ORDER, ORDER_DETAIL, ORDER_TARGET } from '../../sim/unit/cells';
import { fitsAt, redesign } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';
import type { Meter } from '../parts/Meter';
import { accountOf } from './Account';
import { noteSpending } from './ledger';
import { refitPrice, refitWork, whyNotAffordable, withProduct } from './prices';

const REFIT = 11;
const CANNOT_PAY: Failure = { code: 6, text: 'there is not enough ore' };
const TOO_HURT: Failure = { code: 24, text: 'it is too badly hurt for so small a body' };

export const TICKS_BETWEEN_REFITS = TICKS_PER_SECOND;

const factoriesFor = ({ units }: Game, unit: Unit) =>
  units.ableTo(unit.player, 'produce').filter((other) => other !== unit);

/** Each unit goes to its nearest factory, and is paid for when it gets there. */
export const refit = orderKind({
  type: 'refit',
  fields: { design: DESIGN_FIELD },
  isFor: (design) => design.isMobile,
  give: withProduct((game, units, design, queue) => {
    const { player } = units[0];
    const changing = units.filter((unit) => unit.design.isMobile && unit.design !== design && !unit.is(IS.tethered));
    if (changing.length === 0) return `Nothing selected can become ${design.name}`;
    const refusal = whyNotAffordable(game, player, design, queue ? 0 : refitPrice(changing[0], design));
    if (refusal) return refusal;
    let isGiven = false;
    for (const unit of changing) {
      if (factoriesFor(game, unit).length === 0) return 'A refit needs a factory';
      // One that has other things to do first chooses from where those leave it.
      const isLater = queue && game.orders.isBusy(unit);
      const factory = isLater ? undefined : game.cache(Ways).nearest(unit, factoriesFor(game, unit));
      const order = { kind: REFIT, target: targetOf(factory), detail: game.catalogue.numberOf(design) };
      if ((factory || isLater) && game.orders.give(unit, order, queue)) isGiven = true;
    }
    return isGiven ? undefined : 'No factory can be reached';
  }),
  task: {
    code: REFIT,
    doing: 'going to be refitted',
    approachesTarget: true,
    targetAbility: 'produce',
    failures: [CANNOT_PAY, TOO_HURT],
    retarget(game, unit) {
      const factory = game.cache(Ways).nearest(unit, factoriesFor(game, unit));
      if (factory) game.orders.begin(unit, { ...game.orders.of(unit)[0], target: targetOf(factory) });
      return factory !== undefined;
    },
  },
  keys: { refit: { keys: ['B'], does: 'refit to another design' } },
  menu: ([{ player }], { units }) =>
    units.ableTo(player, 'produce').length > 0 ? [{ action: 'refit', rank: 60, label: 'refit', asks: 'refits' }] : [],
});

/** A factory's work on the units that come to it. It takes one at a time, and makes nothing else meanwhile. */
export class RefitBay {
  /** The id of the unit in hand, and the design that it is to become. */
  private readonly client: number;
  private readonly design: number;
  private readonly workLeft: number;

  constructor(
    private readonly meter: Meter,
    wiring: Wiring,
  ) {
    [this.client, this.design, this.workLeft] = ['refitting', 'refitTo', 'refitWork'].map((name) => wiring.state(name));
  }

  /** Returns whether it has taken up this tick. */
  tick(factory: Unit, game: Game): boolean {
    if (!this.clientOf(factory, game)) {
      factory.set(this.client, 0);
      if ((game.ticks + factory.id) % TICKS_BETWEEN_REFITS === 0) this.takeIn(factory, game);
    }
    const unit = this.clientOf(factory, game);
    if (!unit) return false;
    factory.set(this.workLeft, factory.get(this.workLeft) - this.meter.run(factory));
    if (factory.get(this.workLeft) > 0) return true;
    factory.set(this.client, 0);
    const job = jobFor(game, factory, unit);
    if (!job) return true;
    // Rounded down, or a trip through a tiny body would mend it.
    const hp = Math.floor((unit.hp * job.design.hp) / unit.maxHp);
    accountOf(game, unit.player).ore -= job.price;
    const [current, ...waiting] = ordersFor(game, unit, job.design);
    game.orders.setQueue(unit, []);
    game.orders.finish(unit);
    redesign(game, unit, job.design, job.place);
    unit.hp = hp;
    noteSpending(game, unit, job.price);
    if (waiting.length === 0) return true;
    game.orders.begin(unit, current);
    game.orders.setQueue(unit, waiting);
    game.orders.finish(unit);
    return true;
  }

  /** One that friends have nudged from the factory's side keeps its turn. */
  clientOf(factory: Unit, game: Game): Unit | undefined {
    const unit = game.units.byId(factory.get(this.client));
    const isWaiting =
      unit?.isOnMap &&
      unit.get(ORDER) === REFIT &&
      unit.get(ORDER_TARGET) === targetOf(factory) &&
      unit.get(ORDER_DETAIL) === factory.get(this.design) &&
      unit.distanceTo(factory) <= NUDGED;
    return isWaiting ? unit : undefined;
  }

  private takeIn(factory: Unit, game: Game): void {
    const [unit] = game.orders.reportingTo(factory, REFIT);
    const job = unit && jobFor(game, factory, unit);
    if (!job) return;
    factory.set(this.client, unit.id);
    factory.set(this.design, unit.get(ORDER_DETAIL));
    factory.set(this.workLeft, refitWork(unit.design, job.design));
  }
}

/** Drops the queued orders that it could not carry out as `design`, and returns those that it has left. */
function ordersFor({ orders, mode }: Game, unit: Unit, design: Design): Order[] {
  const lostReflexes = mode.kinds.flatMap((kind) =>
    design.parts.some((part) => part.kind === kind) ? [] : (kind.reflexes ?? []),
  );
  const isPossible = ({ kind }: Order) =>
    !lostReflexes.some(({ code }) => code === kind) &&
    ordersOf(mode.kinds).some(({ type, isFor }) => type === design.tasks[kind].type && isFor(design));
  for (let index = orders.of(unit).length - 1; index > 0; index--)
    if (!isPossible(orders.of(unit)[index])) orders.drop(unit, index);
  return orders.of(unit);
}

const NUDGED = toReach(3);

/** Fails the unit's order if it cannot be done now. */
function jobFor(game: Game, factory: Unit, unit: Unit): { design: Design; price: number; place: number } | undefined {
  const design = game.catalogue.design(unit.get(ORDER_DETAIL));
  const price = refitPrice(unit, design);
  const place = fitsAt(game, design, unit.place, unit.id) ? unit.place : exitFrom(game, factory, design, unit);
  if (place === undefined) game.orders.fail(unit, NO_ROOM);
  else if (price > accountOf(game, unit.player).ore) game.orders.fail(unit, CANNOT_PAY);
  else if (unit.hp * design.hp < unit.maxHp) game.orders.fail(unit, TOO_HURT);
  else return { design, price, place };
  return undefined;
}
