import { Factory } from '../../modules/Factory';
import { isProducible, refitPrice, whyNotAffordable } from '../../modules/prices';
import { siteArea, whyNotBuildAt } from '../../modules/site';
import type { Command } from '../../sim/Command';
import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { lowest } from '../../sim/lowest';
import { distanceSquared, nearestTo, type Point } from '../../sim/map/Area';
import { targetOf } from '../../sim/target';
import { ORDER, UNBUILT } from '../../sim/unit/cells';
import { ASSIST, BUILD, HARVEST, REFIT } from '../../sim/unit/Order';
import type { Unit } from '../../sim/unit/Unit';

/** More than any distance, so a builder that is free is always chosen over one that is not. */
const BUSY = 1e7;

const factoriesAmong = (units: readonly Unit[]) =>
  units.flatMap((unit) => unit.design.modulesOf(Factory).map((factory) => ({ unit, factory })));

const isBuilding = (unit: Unit) => unit.get(ORDER) === BUILD || unit.get(ORDER) === ASSIST;

/** The nearest free builder goes. One that is already building does it next, so no site is left half done. */
export function build(game: Game, units: Unit[], command: Extract<Command, { type: 'build' }>): string | undefined {
  const design = game.catalogue.find(command.design, command.player);
  if (!design?.definition.buildable || design.isMobile) return `There is no building "${command.design}"`;
  const place = game.map.place(...command.at);
  const area = siteArea(design, command.at);
  const builder = lowest(units, (unit) =>
    unit.design.can('build') ? distanceSquared(unit, area) + (isBuilding(unit) ? BUSY : 0) : Infinity,
  );
  if (!builder) return 'Nothing selected can build';
  const refusal = whyNotAffordable(game, command.player, design) ?? whyNotBuildAt(game, command.player, design, area);
  if (refusal) return refusal;

  const { orders } = game;
  const field = orders.of(builder).find(({ kind }) => kind === HARVEST);
  const order = { kind: BUILD, target: place, detail: game.catalogue.numberOf(design) };
  if (!orders.give(builder, order, command.queue || isBuilding(builder))) return 'No more orders can be queued';
  game.player(command.player).ore -= design.cost;
  if (field) orders.give(builder, field, true);
  return undefined;
}

export function make(
  game: Game,
  units: Unit[],
  command: Extract<Command, { type: 'produce' | 'repeat' | 'refit' }>,
): string | undefined {
  const design = game.catalogue.find(command.design, command.player);
  if (!design || !isProducible(design)) return `No factory can make "${command.design}"`;
  return { produce, repeat, refit }[command.type](game, units, design);
}

/** Of several factories, the one that will be free soonest takes it. */
function produce(game: Game, units: Unit[], design: Design): string | undefined {
  const soonest = lowest(factoriesAmong(units), ({ unit, factory }) => {
    const work = factory.queueOf(unit, game).reduce((sum, { cost }) => sum + cost, design.cost);
    return work / factory.meter.perSecond;
  });
  return soonest ? soonest.factory.enqueue(soonest.unit, design, game) : 'Nothing selected can produce';
}

/** Has the factories make a design whenever they are idle, or stop doing so if they all are. */
function repeat(game: Game, units: Unit[], design: Design): string | undefined {
  const number = game.catalogue.numberOf(design);
  const factories = factoriesAmong(units);
  const isStopping = factories.every(({ unit, factory }) => unit.get(factory.repeating) === number);
  for (const { unit, factory } of factories) unit.set(factory.repeating, isStopping ? 0 : number);
  return factories.length > 0 ? undefined : 'Nothing selected can produce';
}

/** Each unit goes to its nearest factory, and is paid for when it gets there. */
function refit(game: Game, units: Unit[], design: Design): string | undefined {
  const { player } = units[0];
  const changing = units.filter((unit) => unit.design.isMobile && unit.design !== design);
  if (changing.length === 0) return `Nothing selected can become ${design.name}`;
  const refusal = whyNotAffordable(game, player, design, refitPrice(changing[0], design));
  if (refusal) return refusal;
  for (const unit of changing) {
    const factory = nearestTo(
      unit,
      game.units.ableTo(player, 'produce').filter((other) => other !== unit),
    );
    if (!factory) return 'A refit needs a factory';
    game.orders.give(unit, { kind: REFIT, target: targetOf(factory), detail: game.catalogue.numberOf(design) });
  }
  return undefined;
}

export function rally(game: Game, units: Unit[], at: Point): string | undefined {
  const place = game.map.place(...at);
  const factories = factoriesAmong(units);
  for (const { unit, factory } of factories) unit.set(factory.rallyPoint, place);
  return factories.length > 0 ? undefined : 'Only a factory has a rally point';
}

/** First ends any repeating, and after that takes the last unit off the longest queue. */
export function cancel(game: Game, units: Unit[]): string | undefined {
  const repeating = factoriesAmong(units).filter(({ unit, factory }) => unit.get(factory.repeating) !== 0);
  for (const { unit, factory } of repeating) unit.set(factory.repeating, 0);
  if (repeating.length > 0) return undefined;
  const busiest = lowest(factoriesAmong(units), ({ unit, factory }) => -factory.queueOf(unit, game).length);
  return busiest?.factory.cancelLast(busiest.unit, game) ? undefined : 'Nothing is queued';
}

/** A site gives back the ore that has not been built into it yet. */
export function demolish(game: Game, units: Unit[]): string | undefined {
  const buildings = units.filter(({ design }) => !design.isMobile);
  for (const building of buildings) {
    game.player(building.player).ore += building.get(UNBUILT);
    game.actions.announce('died', { place: building.place, unit: building });
    game.remove(building);
  }
  return buildings.length > 0 ? undefined : 'Only buildings can be demolished';
}
