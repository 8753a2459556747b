import { Factory, whyNotAffordable } from '../../modules/Factory';
import { siteArea, whyNotBuildAt } from '../../modules/site';
import type { Command } from '../../sim/Command';
import type { Game } from '../../sim/Game';
import { distanceSquared, lowest, type Point } from '../../sim/map/Area';
import { ORDER, UNBUILT } from '../../sim/unit/cells';
import { ASSIST, BUILD, HARVEST } from '../../sim/unit/Order';
import type { Unit } from '../../sim/unit/Unit';
import { placeOf } from './orders';

/** More than any distance, so a builder that is free is always chosen over one that is not. */
const BUSY = 1e7;

const factoriesAmong = (units: readonly Unit[]) =>
  units.flatMap((unit) => unit.design.modulesOf(Factory).map((factory) => ({ unit, factory })));

const isBuilding = (unit: Unit) => unit.get(ORDER) === BUILD || unit.get(ORDER) === ASSIST;

/** The nearest free builder goes. One that is already building does it next, so no site is left half done. */
export function build(game: Game, units: Unit[], command: Extract<Command, { type: 'build' }>): string | undefined {
  const design = game.catalogue.find(command.design);
  if (!design?.definition.buildable || design.isMobile) return `There is no building "${command.design}"`;
  const place = placeOf(game, command.at);
  if (place === 0) return 'That is off the map';
  const area = siteArea(design, command.at);
  const builder = lowest(units, (unit) =>
    unit.design.can('build') ? distanceSquared(unit, area) + (isBuilding(unit) ? BUSY : 0) : Infinity,
  );
  if (!builder) return 'Nothing selected can build';
  const refusal = whyNotAffordable(game, command.player, design) ?? whyNotBuildAt(game, command.player, area);
  if (refusal) return refusal;

  const { orders } = game;
  const field = orders.of(builder).find(({ kind }) => kind === HARVEST);
  const order = { kind: BUILD, target: place, detail: game.catalogue.numberOf(design.id) };
  if (!orders.give(builder, order, command.queue || isBuilding(builder))) return 'No more orders can be queued';
  game.player(command.player).ore -= design.cost;
  if (field) orders.give(builder, field, true);
  return undefined;
}

/** Of several factories, the one that will be free soonest takes it. */
export function produce(game: Game, units: Unit[], designId: string): string | undefined {
  const design = game.catalogue.find(designId);
  if (!design?.definition.buildable || !design.isMobile) return `No factory can make "${designId}"`;
  const soonest = lowest(factoriesAmong(units), ({ unit, factory }) => {
    const work = factory.queueOf(unit, game).reduce((sum, { cost }) => sum + cost, design.cost);
    return work / factory.meter.perSecond;
  });
  return soonest ? soonest.factory.enqueue(soonest.unit, design, game) : 'Nothing selected can produce';
}

export function rally(game: Game, units: Unit[], at: Point): string | undefined {
  const place = placeOf(game, at);
  if (place === 0) return 'That is off the map';
  const factories = factoriesAmong(units);
  for (const { unit, factory } of factories) unit.set(factory.rallyPoint, place);
  return factories.length > 0 ? undefined : 'Only a factory has a rally point';
}

export function cancel(game: Game, units: Unit[]): string | undefined {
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
