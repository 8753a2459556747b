import type { MatchContent } from '../../runner/plainData';
import { SCREENS_OF_MODES } from '../match/MatchScreen';
import type { ScreenContext } from '../match/MatchView';
import { Dialog } from '../menus/Dialog';

/** Asks what is to be played over the network. */
export function chooseGame(context: ScreenContext, start: (content: MatchContent) => void): void {
  const games = SCREENS_OF_MODES.flatMap((screens) => screens.networkGames(context, start));
  context.app.push(new Dialog(context.app, 'Which game?', games));
}
