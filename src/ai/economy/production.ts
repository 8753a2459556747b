import type { Design } from '../../sim/design/Design';
import type { SeenUnit } from '../../view/SeenUnit';
import { secondsBetweenChores } from '../AiProfile';
import { oreValue, sumOf } from '../appraisal';
import { invasions } from '../army/defence';
import { isOutnumbered, isPressed } from '../judgement/safety';
import type { OwnUnit, Situation } from '../Situation';
import { awaitsArtillery } from './artillery';
import { ableFighters, chooseFighter } from './composition';
import { capacity, income, productionRate } from './rates';

/** A factory with time for more than this before the next thought is given two orders. */
const USUAL_PRICE = 100;

/** Counts those in factories' queues too. */
export function countOf({ own, factories }: Situation, matches: (design: Design) => boolean): number {
  return (
    sumOf(own, ({ design }) => Number(matches(design))) + sumOf(factories, ({ queue }) => queue.filter(matches).length)
  );
}

/** The factories that would stand idle before it next thinks, the fastest first. Ore in a queue earns nothing. */
function freeFactories({ factories, view, profile }: Situation): OwnUnit[] {
  const seconds = 1.2 * secondsBetweenChores(profile);
  const timesFree = ({ id, design, queue }: OwnUnit) => {
    const progress = queue.length > 0 ? (view.detailsOf(view.unit(id) as SeenUnit)?.production?.progress ?? 0) : 0;
    const spare =
      seconds * productionRate(design) - sumOf(queue, ({ cost }) => cost) + progress * (queue[0]?.cost ?? 0);
    return spare <= 0 ? 0 : spare > USUAL_PRICE ? 2 : 1;
  };
  return factories
    .flatMap((factory) => Array<OwnUnit>(timesFree(factory)).fill(factory))
    .sort((a, b) => productionRate(b.design) - productionRate(a.design));
}

export const hasFreeFactory = (situation: Situation): boolean => situation.of(freeFactories).length > 0;

/** Returns false if there is no free factory that `suits`, or not enough ore yet. */
export function produce(situation: Situation, design: Design, suits = (_factory: OwnUnit) => true): boolean {
  const free = situation.of(freeFactories);
  const index = free.findIndex(suits);
  if (index < 0 || !situation.spend(design.cost)) return false;
  situation.controller.order('produce', free.splice(index, 1), { design: design.id });
  return true;
}

export function makeFighters(situation: Situation): void {
  const { plans, purse } = situation;
  if (purse <= 0 || !hasFreeFactory(situation) || isArmyFull(situation)) return;
  if (situation.profile.foresight > 0 && situation.of(awaitsArtillery) && !isOutnumbered(situation)) return;
  const design = situation.available.find(({ id }) => id === plans.nextFighter) ?? chooseFighter(situation);
  plans.nextFighter = design?.id;
  while (design && produce(situation, design)) plans.nextFighter = undefined;
}

function isArmyFull(situation: Situation): boolean {
  const { army, profile, plans, mapAnalysis, home, front, enemyBuildings, seconds } = situation;
  const canGetThere = ({ drive }: Design) => mapAnalysis.connects(drive, home, front);
  const isCutOff = !situation.of(ableFighters).some(canGetThere);
  // While it hunts for the last building it keeps its ore, since that may be where only aircraft can go.
  const isHunting = plans.attacksMade > 0 && enemyBuildings.length === 0;
  // While it keeps the peace, it only builds up its first wave.
  const isAtPeace = seconds < profile.peaceSeconds && situation.of(invasions).length === 0;
  const most = isAtPeace ? (profile.firstWave * seconds) / profile.peaceSeconds : profile.armyLimit;
  const limit = (isHunting || isCutOff) && !isOutnumbered(situation) ? Math.min(1500, most / 2) : most;
  return oreValue(isCutOff ? army : army.filter(({ design }) => canGetThere(design))) >= limit;
}

/** With the enemy ahead, fighters have the first call on the ore, as long as there is some coming in. */
export function armIfOutnumbered(situation: Situation): void {
  const { factories, workers, workedFields, profile } = situation;
  const hasBasics =
    workers.length >= 4 &&
    sumOf(workedFields, (field) => situation.cellsLeft(field)) > 3 &&
    (factories.length > 1 || situation.of(income) < 1.5 * situation.of(capacity));
  if (hasBasics && profile.foresight > 0 && isPressed(situation)) makeFighters(situation);
}
