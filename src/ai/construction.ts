import { Lab } from '../modules/kinds/Lab';
import type { Design } from '../sim/design/Design';
import { type Area, cornerOf, distanceSquared, isWithin, nearestTo } from '../sim/map/Area';
import { TICKS_PER_SECOND } from '../sim/measures';
import { lowest } from '../sim/support/lowest';
import { worthAgainst } from './appraisal';
import { findSpot } from './findSpot';
import type { Field } from './MapAnalysis';
import { expectedArmy, harvestRate, productionRate } from './production';
import type { OwnUnit, Situation } from './Situation';

/** With fewer cells of ore than this at its depots, it needs a new field whatever the time. */
const LOW_ORE_CELLS = 14;
const SETTLING_TICKS = 90 * TICKS_PER_SECOND;
const SECONDS_BETWEEN_TIERS = 200;
const GUARDING_CELLS = 12;

const isBuilding = (design: Design) => !design.isMobile;
const unlocks = (design: Design) => Math.max(0, ...design.modulesOf(Lab).map((lab) => lab.unlocks));

/** Raises one building at a time, and goes to one new field at a time. */
export function construct(situation: Situation): void {
  const builders = situation.workers.filter(({ design }) => design.can('build'));
  if (builders.length === 0) return;
  const isBusy = builders.some(({ order }) => order === 'build' || order === 'assist');
  const site = situation.buildings.find(({ isFinished }) => !isFinished);
  const atHome = builders.filter(({ id }) => id !== situation.plans.settler?.id);
  if (site && !isBusy)
    situation.controller.order('assist', [nearestTo(site, builders) as OwnUnit], { target: site.id });
  else if (!isBusy && atHome.length > 0) buildNext(situation, atHome);
  expand(situation, builders);
}

function buildNext(situation: Situation, builders: readonly OwnUnit[]): void {
  const { buildings, workers, profile, view, seconds, mapAnalysis, home, front, depots } = situation;
  const raise = (design: Design | undefined, near: Area, towards: Area) => {
    const spot = design && situation.spend(design.cost) && findSpot(situation, design, near, towards);
    if (design && spot) situation.controller.order('build', builders, { design: design.id, at: cornerOf(spot) });
  };

  const income = workers.reduce((sum, { design }) => sum + harvestRate(design), 0);
  const capacity = buildings.reduce((sum, { design }) => sum + productionRate(design), 0);
  const factoryCount = buildings.filter(({ design }) => design.can('produce') && !design.can('depot')).length;
  const isShortOfFactories =
    factoryCount === 0
      ? workers.length >= profile.workersBeforeFactory || capacity === 0
      : (income > capacity && !situation.isOutnumbered) || view.economy.ore > 400;
  const isResearching = buildings.some(({ design }) => unlocks(design) > view.economy.tier);
  const lab = situation.best((design) => isBuilding(design) && unlocks(design) > view.economy.tier);
  const turrets = buildings.filter(({ design }) => design.can('attack'));
  const guardsOf = (depot: Area) => turrets.filter((turret) => isWithin(GUARDING_CELLS, turret, depot)).length;
  const unguarded = lowest(depots, (depot) => (guardsOf(depot) < profile.turretsPerDepot ? guardsOf(depot) : Infinity));

  if (situation.isOutnumbered && factoryCount > 0 && unguarded && turrets.length < 2) {
    raise(bestTurret(situation), unguarded, mapAnalysis.towards(unguarded, front, 4));
  } else if (isShortOfFactories && factoryCount < profile.maxFactories) {
    const factory = situation.best(
      (design) => isBuilding(design) && design.can('produce'),
      (design) => design.cost / productionRate(design),
    );
    raise(factory, home, home);
  } else if (
    lab &&
    !isResearching &&
    !situation.isOutnumbered &&
    seconds >= profile.researchesAt + SECONDS_BETWEEN_TIERS * (view.economy.tier - 1)
  ) {
    raise(lab, home, home);
  } else if (unguarded && situation.army.length >= profile.fightersPerTurret * (turrets.length + 1)) {
    raise(bestTurret(situation), unguarded, mapAnalysis.towards(unguarded, front, 5));
  }
}

/** The one that does best against the army that it expects. */
export function bestTurret(situation: Situation): Design | undefined {
  const foes = expectedArmy(situation);
  return situation.best(
    (design) => isBuilding(design) && design.can('attack'),
    (design) => -worthAgainst(design, foes),
  );
}

function expand(situation: Situation, builders: readonly OwnUnit[]): void {
  const { plans, mapAnalysis, view, controller } = situation;
  const depot = situation.best((design) => isBuilding(design) && design.can('depot'));
  if (!depot) return;
  if (!plans.settler) {
    const field = wantsField(situation) ? chooseField(situation, builders[0]) : undefined;
    const settler =
      field &&
      nearestTo(
        field,
        builders.filter(({ order }) => order === 'harvest' || order === 'idle'),
      );
    if (!field || !settler) return;
    plans.settler = { id: settler.id, field: mapAnalysis.fields.indexOf(field), since: view.ticks };
    controller.order('move', [settler], { at: cornerOf(field) });
    return;
  }

  const { id, field: index, since } = plans.settler;
  const field = mapAnalysis.fields[index];
  const settler = builders.find((builder) => builder.id === id);
  if (!settler || situation.isServed(field) || view.ticks > since + SETTLING_TICKS) {
    plans.fieldShunnedUntil[index] = view.ticks + SETTLING_TICKS;
    plans.settler = undefined;
  } else if (settler.order !== 'build' && situation.spend(depot.cost) && isWithin(4, settler, field)) {
    const spot = findSpot(situation, depot, field, field);
    if (spot) controller.order('build', [settler], { design: depot.id, at: cornerOf(spot) });
  }
}

function wantsField(situation: Situation): boolean {
  const { workedFields, profile, seconds } = situation;
  const cellsLeft = workedFields.reduce((sum, field) => sum + situation.cellsLeft(field), 0);
  const hasRoom = workedFields.length * profile.workersPerField < profile.maxWorkers;
  return (
    cellsLeft < LOW_ORE_CELLS ||
    (hasRoom && !situation.isOutnumbered && seconds >= profile.expandsAt * workedFields.length)
  );
}

function chooseField(situation: Situation, builder: OwnUnit): Field | undefined {
  const { mapAnalysis, view, plans, home, front, enemyBuildings } = situation;
  const enemyStarts = situation.opponents.flatMap((player) => mapAnalysis.starts.get(player) ?? []);
  return lowest(mapAnalysis.fields, (field) => {
    const isShunned = view.ticks < (plans.fieldShunnedUntil[mapAnalysis.fields.indexOf(field)] ?? 0);
    if (isShunned || situation.isServed(field) || situation.cellsLeft(field) < 4) return Infinity;
    if ([...enemyBuildings, ...enemyStarts].some((enemy) => isWithin(14, enemy, field))) return Infinity;
    if (!mapAnalysis.connects(builder.design.drive, builder, field)) return Infinity;
    return 2 * Math.sqrt(distanceSquared(home, field)) - Math.sqrt(distanceSquared(front, field));
  });
}
