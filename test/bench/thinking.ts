import { Ai } from '../../src/ai/Ai';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { shipped } from '../support/shipped';
import { figure, mean, percentile, report, timed } from './report';

const FRAME_MS = 50;

/** The first match is timed cold, as a player meets it. */
export async function thinking() {
  const { update } = Ai.prototype;
  let times = [];
  Ai.prototype.update = function () {
    times.push(timed(() => update.call(this)));
  };
  for (const [map, players] of [
    [shipped.map('crossing'), 2],
    [shipped.map('four-rivers'), 4],
    [randomMap(77, 8), 8],
  ]) {
    times = [];
    await new Match(shipped.library.rules(), { map, seats: Array(players).fill('hard'), seed: 77 }).run(24_000);
    const slowest = percentile(times, 1);
    report(`hard, ${players} on ${map.id}`, `${figure(mean(times))} ms a tick each`, 'under 0.2', mean(times) < 0.2);
    report('  slowest thought', `${figure(slowest)} ms`, `well under a frame's ${FRAME_MS}`, slowest < FRAME_MS / 2);
  }
  Ai.prototype.update = update;
}
