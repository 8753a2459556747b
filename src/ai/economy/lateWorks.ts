import type { Design } from '../../sim/design/Design';
import { oreValue, sumOf } from '../appraisal';
import { isOutnumbered, shortfall } from '../judgement/safety';
import type { Situation } from '../Situation';
import { isBuilding, plannedBuildings } from './construction';
import { synthesisRate } from './rates';
import { seatsAtFields } from './workers';

/** A source of ore must pay for itself in this long. */
const PAYBACK_SECONDS = 200;
/** It adds a silo for each so many ore of its army. */
const ARMY_PER_SILO = 3500;

/** Its fields no longer hold half of the workers that it would like, and it is going to no other. */
export const isShortOfFields = (situation: Situation): boolean =>
  situation.seconds > 180 &&
  !situation.plans.settler &&
  situation.of(seatsAtFields) < 0.6 * situation.profile.maxWorkers;

export const isSource = (design: Design): boolean =>
  isBuilding(design) && design.cost < PAYBACK_SECONDS * synthesisRate(design);

/** What it builds once it is safe and has the tier: ore from nothing when the fields give out, and missiles. */
export function lateWork(situation: Situation): Design | undefined {
  const { profile, army } = situation;
  if (profile.foresight === 0 || profile.fixation || isOutnumbered(situation)) return undefined;
  const planned = situation.of(plannedBuildings);
  const isSilo = (design: Design) => isBuilding(design) && design.can('strike');
  const sources = sumOf(planned, ({ design }) => synthesisRate(design));
  if (isShortOfFields(situation) && sources < profile.maxWorkers)
    return situation.best(isSource, (design) => design.cost / synthesisRate(design));
  const isLarge = oreValue(army) > ARMY_PER_SILO * (1 + planned.filter(({ design }) => isSilo(design)).length);
  return isLarge ? situation.best((design) => isSilo(design) && design.cost < -situation.of(shortfall)) : undefined;
}
