import { Debriefing, isOwnMission, keepResult } from '../campaign/Debriefing';
import type { ModeScreens } from '../match/MatchView';
import { HelpScreen } from '../screens/HelpScreen';
import { ResultScreen } from './ResultScreen';
import { SetupScreen } from './SetupScreen';
import { SkirmishView } from './SkirmishView';
import { SplitView } from './SplitView';

export const screens: ModeScreens = {
  entrance: (context) => new SetupScreen(context, {}),
  networkGames: (context, start) => [
    {
      label: 'Skirmish',
      choose: () => context.app.push(new SetupScreen(context, { seats: ['human', 'remote'], start })),
    },
  ],
  view(screen) {
    // The player may quit before the debriefing comes up.
    if (isOwnMission(screen)) screen.runner.view().events.on('over', () => keepResult(screen));
    return screen.runner.players.length > 1 ? new SplitView(screen) : new SkirmishView(screen);
  },
  help: ({ app, runner }, page) => new HelpScreen(app, page, runner.players.length > 1),
  result: (played, fault) => (isOwnMission(played) ? new Debriefing(played, fault) : new ResultScreen(played, fault)),
};
