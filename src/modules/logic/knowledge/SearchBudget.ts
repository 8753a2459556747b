import { MAX_PLAYERS } from '../../../sim/Player';
import type { Run } from '../Run';

/** In cells looked at: a few milliseconds' worth. */
export const SEARCH_BUDGET = 20_000;

/** What each player's `travel`, `site` and building orders may still search on this tick. Nobody can spend another's. */
export class SearchBudget {
  readonly left = new Int32Array(MAX_PLAYERS + 1).fill(SEARCH_BUDGET);
}

/** The cells in which one use of a search remembers, in order. */
export const SEARCH_MEMORY = ['question', 'answer', 'restsUntil'];
/** A search that took more than this is not repeated on the next tick. */
const WORK_A_TICK = 1000;

/**
 * Searches, or gives the last answer to the same question; undefined if there is none and the budget is spent. Half of
 * the budget is kept for new questions.
 */
export function budgeted(
  { unit, game }: Run,
  memory: number,
  question: number,
  search: () => number,
): number | undefined {
  const { left } = game.tickCache(SearchBudget);
  const before = left[unit.player];
  if (unit.get(memory) === question && (game.ticks < unit.get(memory + 2) || before < SEARCH_BUDGET / 2))
    return unit.get(memory + 1);
  if (before <= 0) return undefined;
  const answer = search();
  unit.set(memory, question);
  unit.set(memory + 1, answer);
  unit.set(memory + 2, game.ticks + Math.ceil((before - left[unit.player]) / WORK_A_TICK));
  return answer;
}
