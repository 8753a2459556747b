import { randomInt } from 'node:crypto';
import { bomber } from '../../modes/bomber/bomber';
import { dungeon } from '../../modes/dungeon/dungeon';
import { heroSetupFor } from '../../modes/modes';
import type { Mode } from '../../sim/Mode';
import { contentOf, type MatchContent } from '../../storage/matches/MatchContent';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { Dialog } from '../menus/Dialog';
import { SetupScreen } from '../screens/SetupScreen';

/** Asks what is to be played over the network. The player's own seat in it is `human`. */
export function chooseGame(app: App, workspace: Workspace, start: (content: MatchContent) => void): void {
  const coop = (mode: Mode, friends: number) => () =>
    app.attempt(() => {
      const rules = workspace.modsOf(mode).library.rules();
      start(contentOf(rules, heroSetupFor(rules, ['human', ...Array(friends).fill('remote')], randomInt(2 ** 31))));
    });
  app.push(
    new Dialog(app, 'Which game?', [
      {
        label: 'Skirmish',
        choose: () => app.push(new SetupScreen(app, workspace, { seats: ['human', 'remote'], start })),
      },
      { label: 'Bomber, for two', choose: coop(bomber, 1) },
      ...['two', 'three', 'four'].map((count, index) => ({
        label: `Dungeon, for ${count}`,
        choose: coop(dungeon, index + 1),
      })),
    ]),
  );
}
