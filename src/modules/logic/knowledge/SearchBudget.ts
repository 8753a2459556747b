import { MAX_PLAYERS } from '../../../sim/Player';

/** In cells looked at: a few milliseconds' worth. */
export const SEARCH_BUDGET = 20_000;

/** What each player's `travel`, `site` and building orders may still search on this tick. Nobody can spend another's. */
export class SearchBudget {
  readonly left = new Int32Array(MAX_PLAYERS + 1).fill(SEARCH_BUDGET);
}
