import { Match } from '../modes/Match';
import { checkOverwrite, readMatch, stampAt } from '../storage/matches/matchFile';
import { allowReplacing, writeSave } from '../storage/matches/namedSaves';
import { Recorder } from '../storage/matches/Recorder';
import { lastOf, matchAt, offline } from '../storage/matches/Recording';
import { chooseMatch, type MatchOptions, reseated } from './chooseMatch';
import { type ModOptions, openMods } from './openMods';
import { printResult, type ResultOptions } from './printResult';
import { seatPrograms } from './seatPrograms';
import { TickTimes } from './TickTimes';
import { tuneCompiler } from './tuneCompiler';

interface SimOptions extends ModOptions, MatchOptions, ResultOptions {
  readonly seed: number;
  readonly ticks: number;
  readonly load?: string;
  readonly save?: string;
  readonly record?: string;
}

export async function sim(options: SimOptions): Promise<void> {
  tuneCompiler();
  const outputs = [options.save, options.record].filter((path) => path !== undefined);
  for (const path of outputs) {
    checkOverwrite(path);
    allowReplacing(stampAt(path));
  }
  const loaded = options.load === undefined ? undefined : reseated(offline(readMatch(options.load)), options.players);
  const match = loaded ? matchAt(loaded, lastOf(loaded)) : newMatch(options);
  const recorder = outputs.length > 0 ? new Recorder(match, loaded) : undefined;

  const forfeits = seatPrograms(match, options.players, process.stderr);
  const times = new TickTimes();
  const tick = () => (recorder ?? match).tick();
  await match.run(match.game.ticks + options.ticks, () => times.time(tick));
  match.stop();
  const recording = recorder && { ...recorder.recording, savedViews: loaded?.savedViews };
  if (recording) for (const path of outputs) writeSave(path, recording);
  printResult(match, times, options, forfeits);
}

function newMatch(options: SimOptions): Match {
  const mods = openMods(options);
  // A map that is given by its path brings its mod, so it comes before the rules.
  const setup = chooseMatch(mods, options, options.seed, 'idle');
  return new Match(mods.library.rules(), setup);
}
