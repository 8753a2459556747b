import { playerFolder } from '../playerFolder';
import { App } from '../ui/App';
import { MainMenu } from '../ui/screens/MainMenu';
import { ProcessTerminal } from '../ui/terminal/ProcessTerminal';
import type { ModOptions } from './openMods';

export async function menu(options: ModOptions): Promise<void> {
  const app = new App(new ProcessTerminal(), playerFolder());
  const mainMenu = new MainMenu(app, async () => (await import('./openMods')).openWorkspace(options));
  // A mod that was asked for and is broken must be told of in the shell, before the screen covers it.
  if (options.mod.length > 0) await mainMenu.load();
  app.start(mainMenu);
  // The first frame goes out before anything else is loaded.
  await (await import('./takeKeys')).takeKeys(app);
  await mainMenu.load();
}
