// Runs one workload through the library of the build in a folder, and prints its figures as JSON.
// Usage: throughput.mjs FOLDER matches|duels|armageddon|scanners [ARGUMENT...]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [root, workload, ...args] = process.argv.slice(2);
const { duel, loadContent, Match, UnitBuilder } = await import(pathToFileURL(join(root, 'dist/index.js')));

function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Units and ticks a CPU-second in the first of some rounds, when the code is cold, and in the last half of them. */
function coldAndWarm(rounds, play) {
  const runs = Array.from({ length: rounds }, (_, round) => {
    let work = 0;
    const seconds = cpuSeconds(() => {
      work = play(round + 1);
    });
    return { work, seconds };
  });
  const rate = (some) =>
    some.reduce((sum, { work }) => sum + work, 0) / some.reduce((sum, { seconds }) => sum + seconds, 0);
  return { cold: rate(runs.slice(0, 1)), warm: rate(runs.slice(rounds / 2)) };
}

const WORKLOADS = {
  matches(mod, ...maps) {
    const { library, map } = loadContent([mod]);
    return coldAndWarm(8, (seed) => {
      let unitTicks = 0;
      for (const id of maps) {
        const match = new Match(library.rules(), { map: map(id), seats: map(id).starts.map(() => 'normal'), seed });
        for (const { game } = match; !game.outcome && game.ticks < 18_000; unitTicks += game.units.all.length)
          match.tick();
      }
      return unitTicks;
    });
  },

  duels(...ids) {
    const rules = loadContent().library.rules();
    const fighters = ids.map((id) => rules.catalogue.find(id));
    return coldAndWarm(8, (round) =>
      fighters
        .flatMap((design, index) => duel(rules, [design, fighters[(index + round) % fighters.length]], 8).bouts)
        .reduce((ticks, bout) => ticks + bout.ticks, 0),
    );
  },

  armageddon() {
    const { library, map } = loadContent();
    const match = new Match(library.rules(), { map: map('armageddon'), seats: ['idle', 'idle'], seed: 1 });
    const minute = () => cpuSeconds(() => Array.from({ length: 1200 }, () => match.tick()));
    return { msPerTick: [minute(), minute(), minute()][2] / 1.2 };
  },

  scanners(count, find) {
    const { library, mapFromYaml } = loadContent();
    new UnitBuilder(library, 'watcher')
      .fromYaml(`{ glyph: o, hp: 50, sight: 128, modules: [legs, { use: scanner, find: ${find} }] }`)
      .build();
    const side = Math.ceil(Math.sqrt(count / 2));
    const units = [1, 2].map((player) => ({
      unit: 'watcher',
      player,
      at: [player * 70 - 50, 70],
      block: [side, side],
    }));
    const map = mapFromYaml(JSON.stringify({ terrain: Array(200).fill('.'.repeat(200)).join('\n'), units }));
    const match = new Match(library.rules(), { map, seats: ['idle', 'idle'], seed: 1 });
    return { msPerTick: 10 * cpuSeconds(() => Array.from({ length: 100 }, () => match.tick())) };
  },
};

console.log(JSON.stringify(WORKLOADS[workload](...args)));
