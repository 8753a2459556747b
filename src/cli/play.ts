import { randomInt } from 'node:crypto';
import { Match } from '../modes/skirmish/Match';
import { fillSeats, type Seat } from '../modes/skirmish/seats';
import { InputError } from '../sim/InputError';
import { App } from '../ui/App';
import { MainMenu } from '../ui/screens/MainMenu';
import { MatchScreen } from '../ui/screens/MatchScreen';
import { requireTerminal } from '../ui/terminal/Terminal';
import { type ModOptions, openWorkspace } from './openMods';

interface PlayOptions extends ModOptions {
  readonly map: string;
  readonly players?: readonly Seat[];
  readonly seed?: number;
}

export async function play(options: PlayOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const { mods } = workspace;
  const map = mods.map(options.map);
  const seats = fillSeats(map, options.players ?? ['human'], 'normal');
  if (seats.filter((seat) => seat === 'human').length > 1) throw new InputError('Only one player can be human.');
  const match = new Match(mods.library.rules(), { map, seats, seed: options.seed ?? randomInt(2 ** 31) });
  requireTerminal();
  const app = new App();
  const mainMenu = new MainMenu(app, async () => workspace);
  await mainMenu.load();
  await app.start(mainMenu, new MatchScreen(app, workspace, match));
}
