import { copyDesign } from '../economy/copying';
import { invent, wantsInvention } from '../economy/invention';
import type { Situation } from '../Situation';
import { studyMatchup } from './matchups';

/** Shares of the enemy's army: what it must know about before it designs anything, and what it studies at all. */
const CHIEF_SHARE = 0.15;
const LEAST_SHARE = 0.04;

/** Spends its foresight, one bout at a time: on the enemy's chief designs, then on better ones of its own, then on the rest. */
export function study(situation: Situation): void {
  const { plans, profile, controller } = situation;
  if (studyMatchup(situation, CHIEF_SHARE) || !controller.hasCommands || copyDesign(situation)) return;
  const isInventing = plans.draft !== undefined || wantsInvention(situation);
  if (isInventing && situation.random.below(4) > 0) invent(situation);
  // With nothing to study, it does not ask again at once.
  else if (!studyMatchup(situation, LEAST_SHARE) && !isInventing)
    plans.workOwed += 2 * profile.foresight * profile.ticksBetweenThoughts;
}
