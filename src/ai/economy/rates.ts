import { ORE_A_SECOND } from '../../modules/economy/ControlPoints';
import { Factory } from '../../modules/kinds/Factory';
import { Harvester } from '../../modules/kinds/Harvester';
import { Synthesizer } from '../../modules/kinds/Synthesizer';
import type { Design } from '../../sim/design/Design';
import { clamp } from '../../sim/measures';
import { secondsBetweenChores } from '../AiProfile';
import { sumOf } from '../appraisal';
import type { Situation } from '../Situation';

/** A harvester's trip to the depot and back, roughly. */
const TRIP_SECONDS = 4;
/** The time over which the yield is averaged. */
const YIELD_SECONDS = 30;

export const productionRate = (design: Design): number => design.modulesOf(Factory)[0]?.meter.perSecond ?? 0;

export function harvestRate(design: Design): number {
  const [harvester] = design.modulesOf(Harvester);
  return harvester ? harvester.capacity / (harvester.capacity / harvester.meter.perSecond + TRIP_SECONDS) : 0;
}

export const synthesisRate = (design: Design): number =>
  sumOf(design.modulesOf(Synthesizer), ({ meter }) => meter.perSecond);

const harvestByFigures = ({ workers }: Situation) =>
  sumOf(workers, ({ design, order }) => (order === 'idle' ? 0 : harvestRate(design)));

const otherIncome = ({ buildings, view }: Situation) =>
  sumOf(buildings, ({ design }) => synthesisRate(design)) +
  sumOf(view.points.all, ({ holder }) => (holder === view.player ? ORE_A_SECOND : 0));

/** In ore a second. */
export const income = (situation: Situation): number =>
  clamp(situation.plans.yield, 0.3, 1.3) * situation.of(harvestByFigures) + situation.of(otherIncome);

/** Crowds and long trips bring in less than the figures say, so it keeps count. */
export function measureYield(situation: Situation): void {
  const { view, plans, profile } = situation;
  const gathered = view.tallyOf(situation.controller.player)?.gathered ?? 0;
  const seconds = secondsBetweenChores(profile);
  const harvest = (gathered - plans.gathered) / seconds - situation.of(otherIncome);
  const expected = situation.of(harvestByFigures);
  if (expected > 0 && plans.gathered > 0) plans.yield += ((harvest / expected - plans.yield) * seconds) / YIELD_SECONDS;
  plans.gathered = gathered;
}

/** The ore a second that its factories can spend. */
export const capacity = ({ factories }: Situation): number => sumOf(factories, ({ design }) => productionRate(design));
