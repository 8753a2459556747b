import type { Design } from '../../sim/design/Design';
import type { Ability } from '../../sim/design/Module';
import { clamp } from '../../sim/measures';
import { sumOf } from '../appraisal';
import { isOutnumbered, isPressed } from '../judgement/safety';
import type { Field } from '../MapAnalysis';
import type { OwnUnit, Situation } from '../Situation';
import { plannedBuildings } from './construction';
import { countOf, hasFreeFactory, produce } from './production';
import { harvestRate } from './rates';

/** A field has room for a harvester for each cell of ore, and for this many more. */
const CREW_BESIDES_CELLS = 5;
/** It wants this many whatever else it needs. */
const LEAST_CREW = 6;
const LEAST_BUILDERS = 4;

export const crewFor = (situation: Situation, field: Field): number =>
  Math.min(situation.profile.workersPerField, CREW_BESIDES_CELLS + situation.cellsLeft(field));

export const seatsAtFields = (situation: Situation): number =>
  sumOf(situation.workedFields, (field) => crewFor(situation, field));

/** A tier is worth more than the workers past this many, so it comes first. */
const MOST_BEFORE_RESEARCH = 36;

export function workerLimit(situation: Situation): number {
  const { profile, view } = situation;
  const isResearching =
    view.economy.tier > 1 || situation.of(plannedBuildings).some(({ design }) => design.can('research'));
  return isResearching || situation.seconds > 360
    ? profile.maxWorkers
    : Math.min(profile.maxWorkers, MOST_BEFORE_RESEARCH);
}

const canDo = (ability: Ability) => (design: Design) => design.isMobile && design.can(ability);

/** A worker soon pays for itself, so it makes all that its fields have room for, unless it must arm. */
export function makeWorkers(situation: Situation): void {
  if (!hasFreeFactory(situation)) return;
  const { profile, plans, factories } = situation;
  const harvesters = countOf(situation, canDo('harvest'));
  const soon = plans.settler && profile.foresight > 0 ? profile.workersPerField / 2 : 0;
  const wanted = clamp(
    situation.of(seatsAtFields) + soon,
    Math.min(LEAST_CREW, profile.maxWorkers),
    situation.of(workerLimit),
  );
  const mustArm = harvesters >= LEAST_CREW && isOutnumbered(situation);
  const design =
    (harvesters > 0 &&
      countOf(situation, canDo('build')) < Math.min(LEAST_BUILDERS, harvesters / 4) &&
      situation.best(canDo('build'))) ||
    (harvesters < wanted && situation.best(canDo('harvest'), (worker) => worker.cost / harvestRate(worker)));
  if (!design) return;
  // Those that are also depots stand by the ore, and leave the rest free for fighters.
  const isByTheOre = (factory: OwnUnit) => factory.design.can('depot');
  const isGreedy = !mustArm && (profile.foresight > 0 || harvesters < wanted / 2 || !factories.some(isByTheOre));
  if (mustArm && isPressed(situation)) return;
  if (!produce(situation, design, isByTheOre) && isGreedy && situation.purse >= 0) produce(situation, design);
}
