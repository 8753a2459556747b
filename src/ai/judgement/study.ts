import { copyDesign } from '../economy/copying';
import { invent, wantsInvention } from '../economy/invention';
import type { Situation } from '../Situation';
import { studyMatchup } from './matchups';

/** Spends its foresight, one bout at a time: on what it needs to know, and then on better designs. */
export function study(situation: Situation): void {
  const { plans, profile } = situation;
  if (studyMatchup(situation) || (situation.controller.hasCommands && copyDesign(situation))) return;
  if (situation.controller.hasCommands && (plans.draft || wantsInvention(situation))) invent(situation);
  // With nothing to study, it does not ask again at once.
  else plans.workOwed += 2 * profile.foresight * profile.ticksBetweenThoughts;
}
