import { randomInt } from 'node:crypto';
import { Match } from '../modes/Match';
import { checkHumans } from '../modes/seats';
import { LocalRunner } from '../runner/LocalRunner';
import { readMatch } from '../storage/matches/matchFile';
import { lastOf, matchAt, offline } from '../storage/matches/Recording';
import { newBomberGame } from '../ui/bomber/screens';
import { soloDungeon } from '../ui/dungeon/screens';
import { chooseMatch, type MatchOptions, reseated } from './chooseMatch';
import { type ModOptions, openWorkspace } from './openMods';
import { seatPrograms } from './seatPrograms';
import { startAt } from './startAt';

interface PlayOptions extends ModOptions, MatchOptions {
  readonly seed?: number;
  readonly load?: string;
}

export async function play(options: PlayOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const { mods, home } = workspace;
  const { load, players, seed = randomInt(100_000) } = options;
  const newMatch = () => {
    const setup = chooseMatch(mods, { players: ['human'], ...options }, seed, 'normal');
    return new Match(mods.library.rules(), setup);
  };
  const recording = load === undefined ? undefined : reseated(offline(readMatch(load)), players);
  const match = recording ? matchAt(recording, lastOf(recording)) : newMatch();
  checkHumans(match.setup.seats);
  seatPrograms(match, players);
  return startAt(workspace, ({ screenFor }) => screenFor(new LocalRunner(match, { home, recording })));
}

export async function bomber(options: ModOptions & { players: number; seed?: number }): Promise<void> {
  const heroes = Array(options.players).fill('human');
  return startAt(openWorkspace(options), (context) => newBomberGame(context, heroes, options.seed));
}

export async function dungeon(options: ModOptions & { readonly map?: string; readonly seed?: number }): Promise<void> {
  return startAt(openWorkspace(options), (context) => soloDungeon(context, options));
}
