import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/files';
import { report } from '../report';

/** It has `evolve`, and still the rules under which a flyer in thick armour beat every fighter. */
const COMMIT = 'bc4868d';
const FIGHTERS = 'brawler,flak-truck,gunship,juggernaut,lancer,light-tank,mortar,raider,rocketeer,scorcher,skimmer';

/** Shows that the search can find a design that beats everything: today's, built into that commit from this clone's history. */
export function underOldRules(seed) {
  const root = join(process.env.COGFRONT_TEST_SCRATCH, COMMIT);
  const run = (program, args, input) => execFileSync(program, args, { cwd: root, input, stdio: 'pipe' });
  try {
    mkdirSync(root, { recursive: true });
    run('tar', ['-x'], execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: 2 ** 28, stdio: 'pipe' }));
    cpSync(join(ROOT, 'src/search'), join(root, 'src/search'), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
    run(process.execPath, ['scripts/build.mjs']);
  } catch (error) {
    return console.log(`  skipped: ${COMMIT} cannot be built here (${error.message.split('\n')[0]})`);
  }
  const options = [
    '--against',
    FIGHTERS,
    '--tier',
    '2',
    '--no-logic',
    '--bouts',
    '8000',
    '--seed',
    String(seed),
    '--json',
  ];
  const { beats, against, yaml, bouts } = JSON.parse(run(process.execPath, ['dist/cogfront.js', 'evolve', ...options]));
  const wins = against.map(({ open, rough }) => open.wins + rough.wins);
  report(`under the rules of ${COMMIT}`, `${bouts} bouts; wins of 20: ${wins.join(' ')}`, 'one beats all', beats);
  console.log(`    ${yaml.slice(yaml.indexOf('hp:')).replace(/\s+/g, ' ')}`);
}
