import type { Match } from '../../modes/Match';
import { MatchSaver, type Resumed } from '../../storage/matches/MatchSaver';
import type { View } from '../View';

export type { Resumed };

/** Saves the match on a screen, with what its players have in hand. */
export class Keeper extends MatchSaver {
  /** What others have pinned is not taken down by an autosave that went well. */
  private hasFailed = false;

  constructor(screen: { readonly match: Match; readonly view: View }, resumed?: Partial<Resumed>) {
    super(screen.match, resumed, {
      savedViews: () => screen.view.savedViews,
      onAutosave: (fault) => {
        if (fault || this.hasFailed) screen.view.pin(fault && `Autosave failed: ${fault}`);
        this.hasFailed = fault !== undefined;
      },
    });
  }
}
