import type { MatchContent } from '../../runner/plainData';
import { SCREENS_OF_MODES } from '../match/MatchScreen';
import type { ScreenContext } from '../match/MatchView';
import { Dialog } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';

/** Asks what is to be played over the network. */
export function chooseGame(context: ScreenContext, start: (content: MatchContent) => void): void {
  const games = SCREENS_OF_MODES.flatMap((screens) => screens.networkGames(context, start));
  context.app.push(new Dialog(context.app, 'Which game?', games));
}

export const watchingName = (isLive: boolean): string => (isLive ? 'live' : 'two minutes late');

/** For whoever makes a game. */
export const watchingItem = (choice: { isLive: boolean }): MenuItem => ({
  label: 'Watchers see it',
  hint: 'Live, anyone who can join could look under the fog from a second terminal.',
  value: () => watchingName(choice.isLive),
  change() {
    choice.isLive = !choice.isLive;
  },
});
