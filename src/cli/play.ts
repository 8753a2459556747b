import { randomInt } from 'node:crypto';
import { Match } from '../modes/skirmish/Match';
import { InputError } from '../sim/InputError';
import { readMatch } from '../storage/matches/matchFile';
import { MatchScreen } from '../ui/screens/MatchScreen';
import { resumedScreen } from '../ui/screens/storedMatches';
import { chooseMatch, type MatchOptions } from './chooseMatch';
import { type ModOptions, openWorkspace } from './openMods';
import { seatPrograms } from './seatPrograms';
import { startAt } from './startAt';

interface PlayOptions extends ModOptions, MatchOptions {
  readonly seed?: number;
  readonly load?: string;
}

export async function play(options: PlayOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const { mods } = workspace;
  const { load } = options;
  if (load !== undefined)
    return startAt(workspace, (app) => resumedScreen(app, workspace, { recording: readMatch(load) }));
  const setup = chooseMatch(mods, { players: ['human'], ...options }, options.seed ?? randomInt(100_000), 'normal');
  if (setup.seats.filter((seat) => seat === 'human').length > 1) throw new InputError('Only one player can be human.');
  const match = new Match(mods.library.rules(), setup);
  seatPrograms(match, options.players);
  return startAt(workspace, (app) => new MatchScreen(app, workspace, match));
}
