import { ORE_A_SECOND } from '../../modules/economy/ControlPoints';
import { Factory } from '../../modules/kinds/Factory';
import { Harvester } from '../../modules/kinds/Harvester';
import { Synthesizer } from '../../modules/kinds/Synthesizer';
import type { Design } from '../../sim/design/Design';
import { sumOf } from '../appraisal';
import type { Situation } from '../Situation';

/** A harvester's trip to the depot and back, roughly. */
const TRIP_SECONDS = 4;

export const productionRate = (design: Design): number => design.modulesOf(Factory)[0]?.meter.perSecond ?? 0;

export function harvestRate(design: Design): number {
  const [harvester] = design.modulesOf(Harvester);
  return harvester ? harvester.capacity / (harvester.capacity / harvester.meter.perSecond + TRIP_SECONDS) : 0;
}

export const synthesisRate = (design: Design): number =>
  sumOf(design.modulesOf(Synthesizer), ({ meter }) => meter.perSecond);

/** In ore a second. */
export const income = ({ workers, buildings, view }: Situation): number =>
  sumOf(workers, ({ design, order }) => (order === 'idle' ? 0 : harvestRate(design))) +
  sumOf(buildings, ({ design }) => synthesisRate(design)) +
  sumOf(view.points.all, ({ holder }) => (holder === view.player ? ORE_A_SECOND : 0));

/** The ore a second that its factories can spend. */
export const capacity = ({ factories }: Situation): number => sumOf(factories, ({ design }) => productionRate(design));
