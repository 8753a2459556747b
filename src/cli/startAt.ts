import type { Workspace } from '../storage/Workspace';
import { App } from '../ui/App';
import type { Screen } from '../ui/Screen';
import { MainMenu } from '../ui/screens/MainMenu';
import { requireTerminal } from '../ui/terminal/Terminal';

/** Opens a screen, with the main menu behind it. */
export async function startAt(workspace: Workspace, screenFor: (app: App) => Screen | Promise<Screen>): Promise<void> {
  requireTerminal();
  const app = new App();
  const mainMenu = new MainMenu(app, async () => workspace);
  await mainMenu.load();
  await app.start(mainMenu, await screenFor(app));
}
