import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../support/files';
import { DATA, figure, hasData, median, report, sim, timed } from './report';

const RUNS = 5;
const FEWEST_DEAD = 1500;

const node = (script, ...args) =>
  execFileSync(process.execPath, [join(DATA, 'bench', script), ...args.map(String)], { maxBuffer: 2 ** 26 }).toString();

export function battles() {
  if (!hasData('bench/bare-battle.mjs')) return;
  for (const [name, units, mods, most] of [
    ['10,000 units', 10_000, ['example-mod'], 8],
    ['64,000 units', 64_000, ['example-mod'], 8],
    ['10,000 units with logic', 10_000, ['example-mod', 'bench/logic-mod'], 14],
  ]) {
    const map = join(folderWith({ 'battle.yaml': node('battle-map.mjs', units) }), 'battle.yaml');
    const bare = JSON.parse(node('bare-battle.mjs', units)).msPerTick;
    const runs = Array.from({ length: RUNS }, () =>
      sim('--map', map, '--ticks', 300, ...mods.flatMap((mod) => ['--mod', join(DATA, mod)])),
    );
    const [mean, p99] = ['mean', 'p99'].map((key) => median(runs.map(({ msPerTick }) => msPerTick[key])));
    const dead = units - runs[0].players.reduce((sum, player) => sum + player.units, 0);
    const memory = median(runs.map(({ memoryMb }) => memoryMb));
    report(
      name,
      `${figure(mean)} ms a tick, ${figure(mean / bare)}x the bare loop's ${figure(bare)}; ${dead} die`,
      `at most ${most}x`,
      mean / bare <= most && dead >= FEWEST_DEAD,
    );
    report('  p99', `${figure(p99)} ms, ${figure(p99 / mean)}x the mean`, 'at most 5x', p99 <= 5 * mean);
    if (units === 64_000) report('  memory', `${memory} MB`, 'under 600', memory < 600);
  }
}

export function matches() {
  for (const map of ['scrapyard', 'crossing', 'lagoon', 'switchback']) {
    const runs = [1, 2, 3].map((seed) => {
      let result;
      const wall = timed(() => {
        result = sim('--map', map, '--players', 'normal,normal', '--seed', seed);
      });
      return { inTicks: 50 / result.msPerTick.mean, inAll: (50 * result.ticks) / wall };
    });
    const [inTicks, inAll] = ['inTicks', 'inAll'].map((key) => median(runs.map((run) => run[key])));
    report(
      `normal v normal, ${map}`,
      `${figure(inTicks)}x real time (${figure(inAll)}x with start-up)`,
      '500x',
      inTicks >= 500,
    );
  }
}
