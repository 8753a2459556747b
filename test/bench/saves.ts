import { statSync } from 'node:fs';
import { join } from 'node:path';
import { tuneCompiler } from '../../src/cli/tuneCompiler';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Autosave } from '../../src/storage/matches/Autosave';
import { readMatch } from '../../src/storage/matches/matchFile';
import { Playback } from '../../src/storage/matches/Playback';
import { Recorder } from '../../src/storage/matches/Recorder';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { writeMatch } from '../support/writeMatch';
import { figure, report, timed } from './report';

const FIFTEEN_MINUTES = 18_000;
const SEEKS = 60;

/** Most matches end sooner, so this takes the first seed whose match lasts. */
function longMatch(rules, setupOf) {
  for (let seed = 1; ; seed++) {
    const match = new Match(rules, setupOf(seed));
    while (match.game.ticks < FIFTEEN_MINUTES && !match.game.outcome) match.tick();
    if (!match.game.outcome) return match.setup;
  }
}

export async function saves() {
  tuneCompiler();
  const mods = loadMods(skirmish, NO_HOME, []);
  const rules = mods.library.rules();
  const two = (seed) => ({ map: mods.map('crossing'), seats: ['hard', 'hard'], seed });
  const eight = (seed) => ({ map: randomMap(seed, 8), seats: Array(8).fill('hard'), seed });
  const battle = { map: mods.map('armageddon'), seats: ['idle', 'idle'], seed: 1 };
  for (const [name, setup, ticks, mostMs, mostBytes] of [
    ['15 minutes, 2 AIs', longMatch(rules, two), FIFTEEN_MINUTES, 200, 1e6],
    ['15 minutes, 8 AIs', longMatch(rules, eight), FIFTEEN_MINUTES, 200, 1e6],
    ['10,000 units, a minute', battle, 1200, 1000],
  ]) {
    const match = new Match(rules, setup);
    const bareTick = match.tick.bind(match);
    let bareMs = 0;
    match.tick = () => {
      bareMs = timed(bareTick);
    };
    const recorder = new Recorder(match);
    const autosave = new Autosave(folderWith(), name);
    let stall = 0;
    for (let tick = 1; tick < ticks; tick++) {
      const start = performance.now();
      let writing;
      recorder.onKeyframe = () => {
        writing = autosave.writeInBackground(recorder.recording);
      };
      recorder.tick();
      const ms = performance.now() - start;
      if (writing || ms - bareMs > 2) stall = Math.max(stall, ms);
      await writing;
    }
    const path = join(folderWith(), 'match');
    const save = timed(() => writeMatch(path, recorder.recording));
    const load = timed(() => {
      const recording = readMatch(path);
      matchAt(recording, lastOf(recording)).tick();
    });
    const playback = new Playback(readMatch(path));
    // The dearest seeks are to just before a stored keyframe, and backwards.
    const goals = playback.recording.keyframes.slice(1).map((keyframe) => keyframe.ticks - 1);
    const spread = goals.filter((_, index) => index % Math.ceil(goals.length / SEEKS) === 0).reverse();
    const seek = Math.max(...spread.map((goal) => timed(() => playback.seek(goal))));
    const times = `save ${figure(save)} ms, load ${figure(load)}, slowest seek ${figure(seek)}`;
    report(name, times, `under ${mostMs}`, Math.max(save, load, seek) < mostMs);
    const { size } = statSync(path);
    report('  file', `${figure(size / 1000)} kB`, 'under 1 MB', mostBytes && size < mostBytes);
    report('  slowest tick that packs or saves', `${figure(stall)} ms`, 'inside the 50 ms tick', stall < 50);
  }
}
