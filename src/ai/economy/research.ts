import { Lab } from '../../modules/kinds/Lab';
import type { Design } from '../../sim/design/Design';
import { oreValue, roleOf } from '../appraisal';
import { invasions } from '../army/defence';
import { isEnemyNear, isOutnumbered, shortfall } from '../judgement/safety';
import type { Situation } from '../Situation';
import { siegeTier } from './artillery';
import { ratingOf } from './composition';
import { isBuilding, plannedBuildings } from './construction';
import { isShortOfFields, isSource } from './lateWorks';
import { income } from './rates';

/** A lab must pay for itself from what it makes in this long. */
const PAYBACK_SECONDS = 150;
/** A tier's modules are worth this much more than its designs show, for what may be needed or invented later. */
const OPTIONS = 1.08;

const SPARE_SHARE = 0.18;

const unlocks = (design: Design) => Math.max(0, ...design.modulesOf(Lab).map((lab) => lab.unlocks));

/** The next lab, if it can spare the ore and the next tier's fighters would earn it back. */
export function labWorthBuilding(situation: Situation): Design | undefined {
  const { view, profile, designs, mapAnalysis, home, front } = situation;
  const { tier, ore } = view.economy;
  const lab = situation.best((design) => isBuilding(design) && design.can('research') && unlocks(design) > tier);
  if (!lab || profile.researchSeconds === 0) return undefined;
  if (situation.of(plannedBuildings).some(({ design }) => design.can('research') && unlocks(design) > tier))
    return undefined;
  // Ore that it has no other use for costs nothing.
  if (ore > lab.cost + 500) return lab;
  const isLastSource =
    profile.foresight > 0 &&
    isShortOfFields(situation) &&
    designs.some((design) => isSource(design) && design.tier === unlocks(lab));
  if (isLastSource && !isOutnumbered(situation)) return lab;
  if (situation.of(siegeTier) === unlocks(lab)) return lab;
  if (lab.cost > profile.researchSeconds * situation.of(income) || situation.of(invasions).length > 0) return undefined;
  // A large army hardly misses the price, and one that is behind for want of a tier would never catch up.
  const isSpare =
    situation.of(shortfall) <= (profile.foresight > 0 ? 0 : -lab.cost / 3) ||
    lab.cost < SPARE_SHARE * oreValue(situation.army);
  if (profile.isShrewd && !isSpare) return undefined;
  if (profile.foresight > 0 && situation.of(isEnemyNear) && situation.of(shortfall) > -lab.cost) return undefined;
  if (profile.foresight === 0 || profile.fixation) return lab;

  const bestUpTo = (most: number) =>
    designs
      .filter(
        (design) =>
          design.tier <= most && roleOf(design) === 'fighter' && mapAnalysis.connects(design.drive, home, front),
      )
      .reduce((best, design) => Math.max(best, ratingOf(situation, design)), 0.1);
  const gain = (OPTIONS * bestUpTo(unlocks(lab))) / bestUpTo(tier) - 1;
  return gain * situation.of(income) * PAYBACK_SECONDS > lab.cost ? lab : undefined;
}
