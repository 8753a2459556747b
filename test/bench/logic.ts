import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../support/files';
import { DATA, figure, hasData, median, report, sim } from './report';

const UNITS = 10_000;
const RUNS = 5;

const SOLDIER = `kind: circuit
logic:
  - state march:
      - while count(enemies) > 0 go fight
      - while health < 50 and nearest(friends) go rest
  - state fight:
      - target = lowest(enemies, hp(it), incoming(it) < hp(it))
      - while not target go march
      - while health < 50 and count(enemies, distance(it) <= 2) > 1 go rest
  - state rest:
      - goal = away(middle(enemies))
      - while elapsed > 20 or not nearest(enemies) go fight
`;

const node = (script) => execFileSync(process.execPath, [join(DATA, 'bench', script), String(UNITS)]).toString();

/** The reference battle with logic in every unit. Each run is set beside a run of the bare loop, as the machine's load drifts. */
export function logic() {
  if (!hasData('bench/logic-mod')) return;
  const map = join(folderWith({ 'battle.yaml': node('battle-map.mjs') }), 'battle.yaml');
  const withStates = folderWith({
    'modules/soldier.yaml': SOLDIER,
    ...Object.fromEntries(['light', 'ranged'].map((id) => [`units/${id}.yaml`, `extends: ${id}\nadd: [soldier]`])),
  });
  for (const [name, mods, most] of [
    ['no logic', []],
    ['eight lines', [join(DATA, 'bench/logic-mod')], 4.5],
    ['three states, two queries in each', [withStates], 7],
  ]) {
    const options = [join(DATA, 'example-mod'), ...mods].flatMap((mod) => ['--mod', mod]);
    const runs = Array.from({ length: RUNS }, () => {
      const { msPerTick, players } = sim('--map', map, '--ticks', 300, ...options);
      const dead = UNITS - players.reduce((sum, { units }) => sum + units, 0);
      return { ms: msPerTick.mean, ratio: msPerTick.mean / JSON.parse(node('bare-battle.mjs')).msPerTick, dead };
    });
    const [ms, ratio] = ['ms', 'ratio'].map((key) => median(runs.map((run) => run[key])));
    const result = `${figure(ms)} ms a tick, ${figure(ratio)}x the bare loop; ${runs[0].dead} die`;
    report(name, result, `at most ${most}x`, most && ratio <= most);
  }
}
