import { join } from 'node:path';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME } from '../support/files';
import { SEEDS } from '../support/seeds';
import { shipped } from '../support/shipped';
import { soak } from '../support/soak';
import { DATA, hasData, report } from './report';

const OUTSIDE = 'cases/outside';
const MINUTES = 5;

/** Random orders on random maps, and on maps that were drawn for other games. */
export function orders() {
  const seeds = Array.from({ length: 4 * SEEDS.length }, (_, index) => index + 1);
  soakAll(
    'random maps',
    seeds.flatMap((seed) => [2, 3, 4].map((players) => soak(randomMap(seed, players), seed, MINUTES))),
  );
  if (!hasData(OUTSIDE)) return;
  const mods = loadMods(skirmish, NO_HOME, [join(DATA, OUTSIDE)]);
  const maps = mods.mapIds.filter((id) => !shipped.mapIds.includes(id)).map((id) => mods.map(id));
  soakAll(
    'outside maps',
    seeds.flatMap((seed) => maps.map((map) => soak(map, seed, MINUTES, mods))),
  );
}

function soakAll(work, results) {
  const faults = results.flatMap(({ faults }) => faults);
  const count = results.flatMap(({ obeyed }) => Object.values(obeyed)).reduce((sum, each) => sum + each, 0);
  report(work, `${count} orders in ${results.length} matches, ${faults.length} stuck`, 'none', faults.length === 0);
  for (const fault of faults) console.log(`    ${fault}`);
}
