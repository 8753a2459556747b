import { tidyPlayerFolder } from '../storage/leftovers';
import { Settings } from '../storage/Settings';
import type { App } from '../ui/App';

/** Until now they have waited in the terminal, so that they are read as they are bound. */
export async function takeKeys(app: App): Promise<void> {
  app.apply(new Settings(app.home));
  await app.listen();
  tidyPlayerFolder(app.home);
}
