import type { MatchContent } from '../../storage/matches/MatchContent';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { SetupScreen } from '../screens/SetupScreen';

/** Asks what is to be played over the network. The player's own seat in it is `human`. */
export function chooseGame(app: App, workspace: Workspace, start: (content: MatchContent) => void): void {
  app.push(new SetupScreen(app, workspace, { seats: ['human', 'remote'], start }));
}
