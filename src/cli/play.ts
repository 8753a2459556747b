import { randomInt } from 'node:crypto';
import { Match } from '../modes/skirmish/Match';
import { InputError } from '../sim/InputError';
import { App } from '../ui/App';
import { MainMenu } from '../ui/screens/MainMenu';
import { MatchScreen } from '../ui/screens/MatchScreen';
import { requireTerminal } from '../ui/terminal/Terminal';
import { chooseMatch, type MatchOptions } from './chooseMatch';
import { type ModOptions, openWorkspace } from './openMods';

interface PlayOptions extends ModOptions, MatchOptions {
  readonly seed?: number;
}

export async function play(options: PlayOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const { mods } = workspace;
  const setup = chooseMatch(mods, { players: ['human'], ...options }, options.seed ?? randomInt(100_000), 'normal');
  if (setup.seats.filter((seat) => seat === 'human').length > 1) throw new InputError('Only one player can be human.');
  const match = new Match(mods.library.rules(), setup);
  requireTerminal();
  const app = new App();
  const mainMenu = new MainMenu(app, async () => workspace);
  await mainMenu.load();
  await app.start(mainMenu, new MatchScreen(app, workspace, match));
}
