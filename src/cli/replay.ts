import { ReplayRunner } from '../runner/ReplayRunner';
import { clockTime } from '../sim/measures';
import { InputError } from '../sim/support/InputError';
import { readMatch } from '../storage/matches/matchFile';
import { Playback } from '../storage/matches/Playback';
import { type ModOptions, openWorkspace } from './openMods';
import { printResult, type ResultOptions } from './printResult';
import { TickTimes } from './TickTimes';
import { tuneCompiler } from './tuneCompiler';

interface ReplayOptions extends ModOptions, ResultOptions {
  readonly verify?: boolean;
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
  tuneCompiler();
  const recording = readMatch(file);
  if (!options.verify && !options.json) {
    const runner = new ReplayRunner(recording);
    return (await import('./startAt')).startAt(openWorkspace(options), ({ screenFor }) => screenFor(runner));
  }
  const playback = new Playback(recording);
  const times = new TickTimes();
  const differsAt = playback.verify(() => times.time(() => playback.step()));
  if (differsAt === undefined) return printResult(playback.match, times, options);
  const reason = playback.difference?.cause?.message ?? 'it was made under other rules';
  playback.seek(playback.length);
  const { ticks, outcome } = playback.match.game;
  if (options.json) console.log(JSON.stringify({ differsAt, ticks, winner: outcome?.winner ?? null }));
  else printResult(playback.match, times, options);
  throw new InputError(
    `${file} differs at tick ${differsAt} (${clockTime(differsAt)}): ${reason}. The result given is the stored one, and watching it is approximate between snapshots`,
  );
}
