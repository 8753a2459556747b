import { armySizes, type Bout, type BoutTerms, entered, entrantsOf, fight } from '../modes/skirmish/bout';
import type { UnitDefinition } from '../sim/design/definitions';
import type { Rules } from '../sim/Game';

/** One bout, as plain data that any thread can fight. */
export interface Trial extends BoutTerms {
  readonly designs: readonly UnitDefinition[];
  readonly seed: number;
}

export function fightTrial(rules: Rules, trial: Trial): Bout {
  const withBoth = entered(
    rules,
    trial.designs.map((definition) => ({ definition })),
  );
  return fight(withBoth, armySizes(entrantsOf(withBoth), trial.budget), trial.seed, trial);
}

/** Wins, losses and draws of the first side. */
export interface Score {
  wins: number;
  losses: number;
  draws: number;
}

export function scoreOf(winners: readonly Bout['winner'][]): Score {
  const [wins, losses, draws] = [0, 1, null].map((side) => winners.filter((winner) => winner === side).length);
  return { wins, losses, draws };
}

export const describeScore = ({ wins, losses, draws }: Score): string =>
  `${wins} to ${losses}${draws > 0 ? ` with ${draws} drawn` : ''}`;
