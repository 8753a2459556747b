import { Factory } from '../modules/Factory';
import { Harvester } from '../modules/Harvester';
import type { Design } from '../sim/design/Design';
import { GROUND } from '../sim/map/Layer';
import { damageRate, isFighter, isMedic, oreValue, worthAgainst } from './appraisal';
import type { OwnUnit } from './PlayerView';
import type { Situation } from './Situation';

/** A harvester's trip to the depot and back, roughly. */
const TRIP_SECONDS = 4;
const FIGHTERS_PER_MEDIC = 9;
/** Before it has seen anything, it prepares for this much of every ground fighter that there is. */
const ASSUMED_ORE = 120;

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
  situation.controller.produce(free, design.id);
  return true;
}

export function makeWorkers(situation: Situation): void {
  const { level, workedFields, factories } = situation;
  const canDo = (ability: string) => (design: Design) => design.isMobile && design.can(ability);
  const wanted = Math.min(level.maxWorkers, level.workersPerField * Math.max(1, workedFields.length));
  const harvesters = countOf(situation, canDo('harvest'));
  let design: Design | undefined;
  if (harvesters < wanted) design = situation.best(canDo('harvest'), (worker) => worker.cost / harvestRate(worker));
  if (harvesters > 0 && countOf(situation, canDo('build')) === 0) design = situation.best(canDo('build')) ?? design;
  // Those that are also depots stand by the ore, and leave the rest free for fighters.
  const byTheOre = factories.filter((factory) => factory.design.can('depot'));
  if (design) produce(situation, design, byTheOre.length > 0 && harvesters >= wanted / 2 ? byTheOre : factories);
}

export function makeFighters(situation: Situation): void {
  const { army, level, plans, available, factories } = situation;
  if (oreValue(army) >= level.armyLimit) return;
  const idle = factories.filter((factory) => isFreeForFighters(factory, situation));
  for (const factory of idle.sort((a, b) => productionRate(b.design) - productionRate(a.design))) {
    const design = available.find(({ id }) => id === plans.nextFighter) ?? chooseFighter(situation);
    plans.nextFighter = design?.id;
    if (!design || !produce(situation, design, [factory])) return;
    plans.nextFighter = undefined;
  }
}

function isFreeForFighters({ design, queue }: OwnUnit, { workers, level, factories }: Situation): boolean {
  if (!design.can('depot')) return queue.length < 2;
  return queue.length === 0 && (workers.length >= level.workersPerField || factories.length === 1);
}

/** At random, but far more often one that does well against what the enemy has. */
function chooseFighter(situation: Situation): Design | undefined {
  const { available, army, atlas, home, front, random, level } = situation;
  const medic = situation.best(isMedic);
  if (medic && army.length >= FIGHTERS_PER_MEDIC * (countOf(situation, isMedic) + 1)) return medic;

  const all = available.filter(isFighter);
  const able = all.filter(({ drive }) => atlas.connects(drive, home, front));
  const foes = expectedArmy(situation);
  const fighters = able.length > 0 ? able : all;
  const weights = fighters.map((design) => {
    const worth = worthAgainst(design, foes);
    const canRaze = damageRate(design, situation.buildings[0]?.design ?? design) > 0;
    const sameAlready = army.filter((unit) => unit.design === design).length / (army.length + 1);
    return (level.isShrewd ? worth * worth * worth : worth) * (canRaze ? design.tier : 0.5) * (1 - sameAlready);
  });
  let roll = (random.below(10_000) / 10_000) * weights.reduce((sum, weight) => sum + weight, 0);
  return fighters.find((_, index) => {
    roll -= weights[index];
    return roll <= 0;
  });
}

function expectedArmy({ view, plans, level }: Situation): { design: Design; share: number }[] {
  const usual = view.designs.filter((design) => isFighter(design) && design.layer === GROUND && design.tier === 1);
  const amounts = new Map(usual.slice(0, 20).map((design) => [design, ASSUMED_ORE]));
  for (const design of level.isShrewd ? view.designs : [])
    if (Object.hasOwn(plans.seenArmy, design.id))
      amounts.set(design, (amounts.get(design) ?? 0) + plans.seenArmy[design.id]);
  const total = [...amounts.values()].reduce((sum, amount) => sum + amount, 0);
  return [...amounts].map(([design, amount]) => ({ design, share: amount / total }));
}
