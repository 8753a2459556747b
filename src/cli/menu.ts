import { App } from '../ui/App';
import { MainMenu } from '../ui/screens/MainMenu';
import { requireTerminal } from '../ui/terminal/Terminal';
import type { ModOptions } from './openMods';

export async function menu(options: ModOptions): Promise<void> {
  requireTerminal();
  const app = new App();
  const mainMenu = new MainMenu(app, async () => (await import('./openMods')).openWorkspace(options));
  // A mod that was asked for and is broken must be told of in the shell, before the screen covers it.
  if (options.mod.length > 0) await mainMenu.load();
  await app.start(mainMenu);
  await mainMenu.load();
}
