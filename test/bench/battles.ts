import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Random } from '../../src/sim/Random';
import { folderWith, ROOT } from '../support/files';
import { RELEASE, releaseRoot } from './release';
import { DATA, figure, hasData, median, report, sim, simOf, timed } from './report';

const RUNS = 3;
const FEWEST_DEAD = 1500;
/** Both builds have these, so they fight the same duels. */
const RELEASED_FIGHTERS =
  'brawler flak-truck gunship juggernaut lancer light-tank mortar raider rocketeer scorcher skimmer';

const node = (script, ...args) =>
  execFileSync(process.execPath, [join(DATA, 'bench', script), ...args.map(String)], { maxBuffer: 2 ** 26 }).toString();

/** The same units, each on a line of its own and in random order, as they are after a long match. */
function shuffled(yaml) {
  const [head, ...ranks] = yaml.trimEnd().split(/\n {2}- /);
  const lines = ranks.flatMap((rank) => {
    const [fields, places] = rank.split('at: ');
    return places.match(/\[\d+, \d+\]/g).map((at) => `${fields}at: ${at} }`);
  });
  const random = Random.seeded(1);
  const keyed = lines.map((line) => [random.below(2 ** 30), line]).sort(([a], [b]) => a - b);
  return [head, ...keyed.map(([, line]) => line)].join('\n  - ');
}

const bareLoop = (units) => JSON.parse(node('bare-battle.mjs', units)).msPerTick;
const mapFile = (yaml) => join(folderWith({ 'battle.yaml': yaml }), 'battle.yaml');
const battleOn = (map) => ['--map', map, '--ticks', 300, '--mod', join(DATA, 'example-mod')];

export function battles() {
  if (!hasData('bench/bare-battle.mjs')) return;
  const release = releaseRoot();
  for (const units of [10_000, 64_000])
    for (const [order, arrange] of Object.entries({ 'in ranks': String, 'in random order': shuffled })) {
      const args = battleOn(mapFile(arrange(node('battle-map.mjs', units))));
      // The yardsticks run by turns with the game, so that a busy spell of the machine slows all alike.
      const round = () => [sim(...args), release && simOf(release, ...args), bareLoop(units)];
      const runs = Array.from({ length: RUNS }, round);
      const bare = median(runs.map(([, , msPerTick]) => msPerTick));
      const [mean, p99] = ['mean', 'p99'].map((key) => median(runs.map(([{ msPerTick }]) => msPerTick[key])));
      const [[{ players, memoryMb }]] = runs;
      const dead = units - players.reduce((sum, player) => sum + player.units, 0);
      report(
        `${units} units ${order}`,
        `${figure(mean)} ms a tick, ${figure(mean / bare)}x the bare loop's ${figure(bare)}; p99 ${figure(p99)}; ${dead} die; ${memoryMb} MB`,
        'at most 2.5x',
        mean / bare <= 2.5 && dead >= FEWEST_DEAD,
      );
      if (release) reportGain('', median(runs.map(([, old]) => old.msPerTick.mean)) / mean, 1.8);
    }
}

export function hugeBattle() {
  if (!hasData('bench/bare-battle.mjs')) return;
  const map = mapFile(node('battle-map.mjs', 250_000));
  const bare = bareLoop(250_000);
  const { msPerTick, memoryMb } = sim(...battleOn(map), '--record', `${map}.cogfront`);
  const load = timed(() => sim(...battleOn(map), '--ticks', 0));
  const ratio = msPerTick.mean / bare;
  report(
    '250,000 units, recorded',
    `${figure(msPerTick.mean)} ms a tick, ${figure(ratio)}x the bare loop's ${figure(bare)}; at most ${figure(msPerTick.max)}`,
    'at most 2.8x',
    ratio <= 2.8,
  );
  report('  memory', `${memoryMb} MB`, 'under 1000', memoryMb < 1000);
  report('  loading', `${figure(load / 1000)} s`, 'under 5', load < 5000);
}

function reportGain(work, gain, least) {
  report(work, `${figure(gain)}x as fast as ${RELEASE}`, `at least ${least}x`, gain >= least);
}

/** Through the library, in a fresh process for each build. */
export function throughput() {
  const release = releaseRoot();
  if (!release || !hasData('cases/outside')) return;
  const run = (root, ...args) =>
    JSON.parse(execFileSync(process.execPath, [join(ROOT, 'test/bench/throughput.mjs'), root, ...args]).toString());
  const both = (...args) => [ROOT, release].map((root) => run(root, ...args));

  for (const args of [
    ['matches', join(DATA, 'cases/outside'), 'garden', 'benzene', 'chambers', 'four-rivers'],
    ['duels', ...RELEASED_FIGHTERS.split(' ')],
  ]) {
    const [ours, theirs] = both(...args);
    for (const heat of ['cold', 'warm'])
      reportGain(`${args[0]}, ${heat}: ${figure(ours[heat] / 1e6)}M a second`, ours[heat] / theirs[heat], 2.5);
  }
  const [ours, theirs] = both('armageddon');
  reportGain(`Armageddon's third minute: ${figure(ours.msPerTick)} ms`, theirs.msPerTick / ours.msPerTick, 2.5);
  for (const find of ['nearest-enemy', 'weakest-enemy', 'friend-count']) {
    const [few, many] = ['500', '5000'].map((count) => run(ROOT, 'scanners', count, find).msPerTick);
    report(
      `${find} at sight 128`,
      `500 units ${figure(few)} ms a tick, 5,000 ${figure(many)}`,
      'in line with the army',
      many < 15 * few,
    );
  }
}

export function commands() {
  const release = releaseRoot();
  for (const args of release ? [['show', 'light-tank'], ['check'], ['duel', 'light-tank', 'raider']] : []) {
    const timeIn = (root) => timed(() => execFileSync(process.execPath, [join(root, 'dist/cogfront.js'), ...args]));
    const runs = Array.from({ length: 11 }, () => [timeIn(ROOT), timeIn(release)]);
    const [ours, theirs] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    reportGain(`${args[0]}: ${figure(ours)} ms`, theirs / ours, 2);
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
