import { seatsOf } from '../../src/content/maps/MapDefinition';
import { placeUnits } from '../../src/modes/skirmish/setUp';
import { boardersOf, LOAD } from '../../src/modules/driving/ferrying';
import { Factory } from '../../src/modules/kinds/Factory';
import { Harvester } from '../../src/modules/kinds/Harvester';
import { Game } from '../../src/sim/Game';
import { distanceSquared } from '../../src/sim/map/Area';
import { ordersOf } from '../../src/sim/orders/OrderKind';
import { Random } from '../../src/sim/Random';
import { isUnitTarget, unitIdOf } from '../../src/sim/target';
import { ERRAND, FIRED_AT, GOAL } from '../../src/sim/unit/cells';
import { shipped } from './shipped';

/** An order that has shown no progress for this long is stuck. */
const FAIR_TICKS = 60 * 20;
/** A move that ends further than this from the crowd round its goal must say why. */
const ARRIVED_WITHIN = 10;
const TICKS_BETWEEN_ORDERS = 10;

/**
 * Gives each side one of every stock unit and random orders of every type for `minutes`, then as long again to finish them.
 * Returns how many of each type were obeyed, and a line for each unit that neither finished its order nor said why.
 */
export function soak(map, seed, minutes, mods = shipped) {
  const rules = mods.library.rules();
  // Nobody is knocked out, so that the orders go on.
  const mode = { ...rules.mode, tick: undefined, outcomeOf: () => undefined };
  const game = Game.start({ ...rules, mode }, { map, players: seatsOf(map).map((number) => ({ number })), seed });
  const stock = game.catalogue.designs.filter(({ definition }) => definition.buildable);
  const mobile = stock.filter(({ isMobile }) => isMobile);
  for (const { player, at } of map.starts)
    placeUnits(
      game,
      mobile.map(({ id }) => ({ unit: id, player, at: [at] })),
    );

  const obeyed = {};
  const faults = [];
  const watches = new Map();
  game.events.on('command', ({ command: { type, units, queue } }) => {
    obeyed[type] = (obeyed[type] ?? 0) + 1;
    if (!queue || type === 'stop') for (const id of units) watches.delete(id);
  });
  const random = Random.seeded(seed, 1);
  while (game.ticks < 2 * minutes * 1200) {
    if (game.ticks < minutes * 1200 && game.ticks % TICKS_BETWEEN_ORDERS === 0) giveRandomOrder(game, random, stock);
    game.tick();
    for (const unit of game.units.all) {
      const fault = unit.isOnMap && watch(game, unit, watches);
      if (fault)
        faults.push(
          `${map.id} for ${map.starts.length}, seed ${seed} tick ${game.ticks}: ${unit.design.id} ${unit.id} at ${unit.x},${unit.y} ${fault}`,
        );
    }
  }
  return { game, obeyed, faults };
}

function giveRandomOrder(game, random, stock) {
  const { map } = game;
  const pick = (items) => items[random.below(items.length)];
  const player = pick(game.players);
  Object.assign(player, { ore: Math.max(player.ore, 1000), tier: 3 });
  const kind = pick(ordersOf(game.mode.kinds));
  const own = game.units.ownedBy(player.number).filter(({ isOnMap }) => isOnMap);
  const able = own.filter(({ design }) => kind.isFor(design));
  // Were buildings razed as often as they are ordered, there would be none.
  if (able.length === 0 || (kind.type === 'demolish' && random.below(10) > 0)) return;
  const units = Array.from({ length: kind.type === 'demolish' ? 1 : pick([1, 1, 3, 10]) }, () => pick(able));
  const near = (unit) => map.placeNear(unit.x + random.below(17) - 8, unit.y + random.below(17) - 8);
  const anywhere = () => map.place(random.below(map.width), random.below(map.height));
  const seen = game.units.all.filter((unit) => game.vision.sees(player.team, unit));
  const apt = seen.filter((target) => kind.obvious?.among(units, { place: target.place, target }, game).length);
  const ore = () => map.deposits.nearest(map.areaAt(pick([near(units[0]), anywhere()])), Infinity, () => true);
  const values = {
    at: () => map.pointOf((kind.type === 'harvest' && ore()) || pick([near(pick(own)), near(units[0]), anywhere()])),
    to: () => map.pointOf(near(units[0])),
    target: () => pick(apt.length > 0 && random.below(4) > 0 ? apt : seen).id,
    design: () =>
      pick(stock.filter(({ isMobile }) => isMobile !== ['build', 'plan', 'planLine'].includes(kind.type))).id,
    key: () => 'q',
    units: () => units.map(({ id }) => id),
  };
  const fields = Object.entries(kind.fields).map(([name, schema]) => [name, values[name]?.() ?? pick(schema.enum)]);
  const queue = random.below(3) === 0;
  game.events.send({ type: kind.type, player: player.number, ...Object.fromEntries(fields), ...(queue && { queue }) });
}

/** Progress is a place not yet visited on this order, a shot, ore, or a change in its health or its target. So going in circles is none. */
function watch(game, unit, watches) {
  const [order] = game.orders.of(unit);
  const last = watches.get(unit.id);
  const key = order && `${order.kind} ${unit.task.type === 'patrol' ? order.target + order.detail : order.target}`;
  if (!last || last.key !== key) {
    watches.set(unit.id, {
      key,
      order,
      type: unit.task.type,
      visited: new Set(),
      place: unit.place,
      since: game.ticks,
    });
    // A flight ends wherever the unit's logic has led it to safety.
    const goal = last?.type === 'move' && !order && !last.wasLedFromFlight && game.map.areaAt(last.order.target);
    if (!goal || game.orders.failureOf(unit)) return undefined;
    // A jump that was queued behind the move comes in the same tick as its end.
    const left = Math.min(distanceSquared(unit, goal), distanceSquared(game.map.areaAt(last.place), goal));
    const crowd = game.units.all.filter((other) => other.isOnMap && distanceSquared(other, goal) < left).length;
    const hasQuit = Math.sqrt(left) > ARRIVED_WITHIN + Math.sqrt(crowd);
    return hasQuit && `ended its move to ${goal.x},${goal.y} without a word`;
  }
  last.place = unit.place;
  last.wasLedFromFlight = unit.task.isReflex && unit.get(ERRAND) !== 0;
  const isGuard =
    order &&
    unit.task.type === 'patrol' &&
    [order.target, order.detail].every((end) => unit.distanceTo(game.map.areaAt(end)) <= 9);
  if (!order || unit.task.standsFirm || isGuard) return undefined;
  const isNear = (other) => other !== unit && other.team === unit.team && unit.distanceTo(other) <= 16;
  const patients = unit.task.type === 'repairArea' ? game.units.all.filter(isNear).map(({ hp }) => hp) : [];
  const target = isUnitTarget(order.target) ? game.units.byId(unitIdOf(order.target)) : undefined;
  // Waiting for a refit is progress only while the bay works.
  const bay = unit.task.type === 'refit' && target?.design.modulesOf(Factory)[0]?.refits;
  const cargo = unit.design.modulesOf(Harvester)[0]?.cargoOf(unit);
  // Each end of a patrol is work done.
  const work = [
    order.target,
    unit.hp,
    unit.get(FIRED_AT),
    cargo,
    target?.place,
    target?.hp,
    target?.workLeft,
    patients,
    order.kind === LOAD && boardersOf(game, unit).map(({ place }) => place),
    bay && [bay.client, bay.workLeft].map((cell) => target.get(cell)),
  ].join();
  // Where its logic leads it is neither progress on the order, nor ground that the order has covered.
  const isLed = unit.get(GOAL) !== 0 && !game.orders.overridesGoal(unit);
  if (work !== last.work) last.visited.clear();
  if (work !== last.work || (!isLed && !last.visited.has(unit.place))) Object.assign(last, { work, since: game.ticks });
  if (!isLed) last.visited.add(unit.place);
  if (game.ticks - last.since !== FAIR_TICKS) return undefined;
  const says = unit.design.modules.flatMap((module) => module.describe?.(unit, game) ?? []).join('; ');
  const aim = target ? `${target.design.id} at ${target.x},${target.y}` : game.map.pointOf(order.target);
  const hasReason = REASONS.test(says) || (unit.task.persists && game.orders.failureOf(unit));
  return !hasReason && `is stuck ${unit.task.doing} (${aim}): "${says}"`;
}

/** What a unit may say of an order that it keeps, but cannot get on with. */
const REASONS = /waiting: (?!.* refitted)|its goal|its logic|going round enemy guns/;
