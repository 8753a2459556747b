import type { Design } from '../sim/design/Design';
import type { DesignSearch, SearchGoal } from './DesignSearch';
import { type DesignGenome, unitFileOf } from './genome';
import { describeScore } from './trial';

/** Enough for a good answer, and about ten seconds of two cores for one foe. */
const usualBouts = (foes: number): number => 2000 + 500 * (foes - 1);

/** What `evolve` and the workshop ask for unless they are told otherwise. */
export const goalAgainst = (foes: readonly Design[], seed: number): SearchGoal => ({
  foes: foes.map(({ definition }) => definition),
  tier: Math.max(...foes.map(({ tier }) => tier)),
  usesPersonal: true,
  bouts: usualBouts(foes.length),
  seed,
});

/** Whether the search's best design won most of its last bouts against every foe. */
export const beatsAll = ({ scores }: DesignSearch): boolean =>
  scores.every(({ open, rough }) => open.wins + rough.wins > open.losses + open.draws + rough.losses + rough.draws);

export const describeScores = (
  { scores, state }: DesignSearch,
  names = state.goal.foes.map(({ name }) => name),
): string[] =>
  scores.map(
    ({ open, rough }, foe) =>
      `Against ${names[foe]}: ${describeScore(open)} on open ground, ${describeScore(rough)} on rough`,
  );

export const FOUND_BY = 'Found by a search against';

export function answerFile(genome: DesignGenome, name: string, { foes }: SearchGoal): string {
  const against = foes.length > 3 ? `${foes.length} designs` : foes.map((foe) => foe.name).join(', ');
  return unitFileOf(genome, name, /[a-z]/i.exec(name)?.[0].toUpperCase() ?? 'E', `${FOUND_BY} ${against}.`);
}
