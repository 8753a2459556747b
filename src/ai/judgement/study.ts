import { TICKS_PER_SECOND } from '../../sim/measures';
import type { AiProfile } from '../AiProfile';
import { copyDesign } from '../economy/copying';
import { invent, isRacing, wantsInvention } from '../economy/invention';
import type { Plans } from '../Plans';
import type { Situation } from '../Situation';
import { forecast } from './forecast';
import { studyMatchup } from './matchups';
import { isOutnumbered } from './safety';

/** Shares of the enemy's army: what it must know about before it designs anything, and what it studies at all. */
const CHIEF_SHARE = 0.15;
const LEAST_SHARE = 0.08;

/** What cannot wait may be paid for over this many ticks to come. */
const MOST_OWED_TICKS = 80 * TICKS_PER_SECOND;

export const canStudy = ({ workOwed, squads, restsUntil }: Plans, { foresight }: AiProfile, ticks: number): boolean =>
  (workOwed < foresight * MOST_OWED_TICKS && ticks >= restsUntil) || squads.some(({ question }) => question);

/** Spends its foresight, a slice at a time: on a fight at hand, the enemy's chief designs, better ones of its own, and the rest. */
export function study(situation: Situation): void {
  const { plans, view, controller } = situation;
  if (forecast(situation) || studyMatchup(situation, CHIEF_SHARE) || !controller.hasCommands) return;
  const isSpare = plans.workOwed < 2 * situation.slice;
  // Its first answer to the enemy is worth borrowing for.
  const isUrgent = isRacing(situation) && (plans.inventions === 0 || isOutnumbered(situation));
  if (
    !(plans.bout && plans.draft?.trial) &&
    (copyDesign(situation) ||
      (isSpare && (plans.bout || !wantsInvention(situation)) && studyMatchup(situation, LEAST_SHARE)))
  )
    return;
  if ((isSpare || isUrgent) && wantsInvention(situation)) invent(situation);
  else plans.restsUntil = view.ticks + TICKS_PER_SECOND;
}
