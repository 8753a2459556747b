import { Factory } from '../modules/kinds/Factory';
import { Harvester } from '../modules/kinds/Harvester';
import { isFighter, isMedic } from '../modules/roles';
import type { Design } from '../sim/design/Design';
import type { Ability } from '../sim/design/Module';
import { AIR, GROUND } from '../sim/map/Layer';
import { lowest } from '../sim/support/lowest';
import { type Army, damageRate, oreValue, sharesOf, worthAgainst } from './appraisal';
import type { OwnUnit, Situation } from './Situation';

/** A harvester's trip to the depot and back, roughly. */
const TRIP_SECONDS = 4;
const FIGHTERS_PER_MEDIC = 9;
/** Before it has seen anything, it prepares for this much of every ground fighter that there is. */
const ASSUMED_ORE = 40;
const MOST_ASSUMED = 5;
const MOST_FEARED = 8;
const MOST_WEIGHED = 24;
const NEWEST_WEIGHED = 3;

export const productionRate = (design: Design): number => design.modulesOf(Factory)[0]?.meter.perSecond ?? 0;

export function harvestRate(design: Design): number {
  const [harvester] = design.modulesOf(Harvester);
  return harvester ? harvester.capacity / (harvester.capacity / harvester.meter.perSecond + TRIP_SECONDS) : 0;
}

/** Counts those in factories' queues too. */
export function countOf({ own }: Situation, matches: (design: Design) => boolean): number {
  return own.reduce((count, { design, queue }) => count + Number(matches(design)) + queue.filter(matches).length, 0);
}

/** Returns false if there is no free factory or not enough ore yet. */
export function produce(situation: Situation, design: Design, factories = situation.factories): boolean {
  const free = factories.filter(({ queue }) => queue.length < 2);
  if (free.length === 0 || !situation.spend(design.cost)) return false;
  situation.controller.order('produce', free, { design: design.id });
  return true;
}

export function makeWorkers(situation: Situation): void {
  const { profile, workedFields, factories } = situation;
  const canDo = (ability: Ability) => (design: Design) => design.isMobile && design.can(ability);
  const wanted = Math.min(profile.maxWorkers, profile.workersPerField * Math.max(1, workedFields.length));
  const harvesters = countOf(situation, canDo('harvest'));
  let design: Design | undefined;
  const mustWait = situation.isOutnumbered && harvesters >= profile.workersPerField;
  if (harvesters < wanted && !mustWait)
    design = situation.best(canDo('harvest'), (worker) => worker.cost / harvestRate(worker));
  if (harvesters > 0 && countOf(situation, canDo('build')) === 0) design = situation.best(canDo('build')) ?? design;
  // Those that are also depots stand by the ore, and leave the rest free for fighters.
  const byTheOre = factories.filter((factory) => factory.design.can('depot'));
  if (design) produce(situation, design, byTheOre.length > 0 && harvesters >= wanted / 2 ? byTheOre : factories);
}

export function makeFighters(situation: Situation): void {
  const { army, profile, plans, available, factories, mapAnalysis, home, front, enemyBuildings } = situation;
  // While it hunts for the last building it keeps its ore, since that may be where only aircraft can go.
  const isHunting = plans.attacksMade > 0 && enemyBuildings.length === 0;
  const useful = army.filter(({ design }) => mapAnalysis.connects(design.drive, home, front));
  const isCutOff = ableFighters(situation).every(({ drive }) => !mapAnalysis.connects(drive, home, front));
  if (oreValue(isCutOff ? army : useful) >= (isHunting || isCutOff ? profile.firstWave : profile.armyLimit)) return;
  const idle = factories.filter((factory) => isFreeForFighters(factory, situation));
  for (const factory of idle.sort((a, b) => productionRate(b.design) - productionRate(a.design))) {
    const design = available.find(({ id }) => id === plans.nextFighter) ?? chooseFighter(situation);
    plans.nextFighter = design?.id;
    if (!design || !produce(situation, design, [factory])) return;
    plans.nextFighter = undefined;
  }
}

function isFreeForFighters({ design, queue }: OwnUnit, { workers, profile, factories }: Situation): boolean {
  if (!design.can('depot')) return queue.length < 2;
  return queue.length === 0 && (workers.length >= profile.workersPerField || factories.length === 1);
}

/** Those that can get to the enemy, if any can. Of a large mod's it weighs only its newest, and others in turn. */
export function ableFighters({ available, mapAnalysis, home, front, view, profile }: Situation): Design[] {
  const all = available.filter(isFighter);
  const drives = [...new Set(all.map(({ drive }) => drive))].filter((drive) =>
    mapAnalysis.connects(drive, home, front),
  );
  const able = drives.length > 0 ? all.filter(({ drive }) => drives.includes(drive)) : all;
  const every = Math.ceil(able.length / MOST_WEIGHED);
  const turn = Math.floor(view.ticks / profile.ticksBetweenThoughts) % every;
  return able.filter((_, index) => index >= able.length - NEWEST_WEIGHED || index % every === turn);
}

/** At random, but far more often one that does well against what the enemy has. */
function chooseFighter(situation: Situation): Design | undefined {
  const { army, random, profile } = situation;
  const fighters = ableFighters(situation);
  if (profile.fixation === 'cheapest') return lowest(fighters, ({ cost }) => cost);
  if (profile.fixation === 'bestDuellist') {
    const everyone = sharesOf(
      situation.designs
        .filter(isFighter)
        .slice(0, MOST_WEIGHED)
        .map((design) => [design, 1]),
    );
    return lowest(fighters, (design) => -worthAgainst(design, everyone));
  }
  const medic = situation.best(isMedic);
  if (medic && army.length >= FIGHTERS_PER_MEDIC * (countOf(situation, isMedic) + 1)) return medic;

  const foes = expectedArmy(situation);
  const weights = fighters.map((design) => {
    const worth = worthAgainst(design, foes);
    const canRaze = damageRate(design, situation.buildings[0]?.design ?? design) > 0;
    const sameAlready = army.filter((unit) => unit.design === design).length / (army.length + 1);
    const liking = (canRaze ? design.tier : 0.5) * (design.layer === AIR ? profile.likesAircraft : 1);
    const squared = worth * worth;
    const shrewd = profile.invents ? squared * squared * squared * squared * squared : squared * worth;
    return (profile.isShrewd ? shrewd : worth) * liking * (1 - sameAlready);
  });
  let roll = (random.below(10_000) / 10_000) * weights.reduce((sum, weight) => sum + weight, 0);
  return fighters.find((_, index) => {
    roll -= weights[index];
    return roll <= 0;
  });
}

export function expectedArmy({ view, plans, profile, designs }: Situation): Army {
  const usual = designs.filter((design) => isFighter(design) && design.layer === GROUND && design.tier === 1);
  const seen = profile.isShrewd
    ? Object.entries(plans.seenFighters)
        .sort((a, b) => b[1] - a[1])
        .slice(0, MOST_FEARED)
    : [];
  return sharesOf([
    ...usual.slice(0, MOST_ASSUMED).map((design) => [design, ASSUMED_ORE] as const),
    ...seen.map(([number, ore]) => [view.catalogue.design(Number(number)), ore] as const),
  ]);
}
