import type { Workspace } from '../storage/Workspace';
import { App } from '../ui/App';
import { contextOf } from '../ui/match/MatchScreen';
import type { ScreenContext } from '../ui/match/MatchView';
import type { Screen } from '../ui/Screen';
import { MainMenu } from '../ui/screens/MainMenu';
import { ProcessTerminal } from '../ui/terminal/ProcessTerminal';
import { takeKeys } from './takeKeys';

/** Opens a screen, with the main menu behind it. */
export async function startAt(
  workspace: Workspace,
  open: (context: ScreenContext) => Screen | Promise<Screen>,
): Promise<void> {
  const app = new App(new ProcessTerminal(), workspace.home);
  const mainMenu = new MainMenu(app, async () => workspace);
  await mainMenu.load();
  app.start(mainMenu, await open(contextOf(app, workspace)));
  await takeKeys(app);
}
