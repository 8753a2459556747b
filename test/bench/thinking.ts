import { Ai } from '../../src/ai/Ai';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME } from '../support/files';
import { shipped } from '../support/shipped';
import { figure, mean, percentile, report } from './report';

const MOST_MS = { tick: 0.25, frame: 10 };

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** What the AIs of a match take together in each tick. With designs loaded afresh, no bout is remembered. */
async function thoughtsOf(level, map, players) {
  const { update } = Ai.prototype;
  const match = new Match(loadMods(skirmish, NO_HOME, []).library.rules(), {
    map,
    seats: Array(players).fill(level),
    seed: 77,
  });
  const times = [];
  let updates = 0;
  Ai.prototype.update = function () {
    const { ticks } = match.game;
    updates++;
    times[ticks] = (times[ticks] ?? 0) + cpuMs(() => update.call(this));
  };
  await match.run(10_000);
  Ai.prototype.update = update;
  return { times, updates };
}

/** A match is played twice, and each tick counts as the quicker of its two, which leaves out the compiler's threads. */
export async function thinking() {
  for (const [level, map, players] of [
    ['hard', shipped.map('crossing'), 2],
    ['hard', randomMap(77, 8), 8],
  ]) {
    const [first, second] = [await thoughtsOf(level, map, players), await thoughtsOf(level, map, players)];
    const times = first.times.map((ms, tick) => Math.min(ms, second.times[tick]));
    const [each, slowest] = [(mean(times) * times.length) / first.updates, percentile(times, 1)];
    report(
      `${level}, ${players} on ${map.id}`,
      `${figure(each)} ms a tick each`,
      `under ${MOST_MS.tick}`,
      each < MOST_MS.tick,
    );
    const result = `${figure(slowest)} ms; one in 1,000 is over ${figure(percentile(times, 0.999))}`;
    report('  slowest tick', result, `under ${MOST_MS.frame}`, slowest < MOST_MS.frame);
  }
}
