import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { battles, commands, hugeBattle, matches, throughput } from './battles';
import { bots } from './bots';
import { designs } from './designs';
import { delving, dungeonTurns } from './dungeon';
import { features } from './features';
import { hour } from './hour';
import { large } from './large';
import { arc, league, levels } from './league';
import { logic } from './logic';
import { desyncs, lobby, network } from './network';
import { packs, shippedHill } from './packs';
import { paths } from './paths';
import { saves } from './saves';
import { screens } from './screens';
import { orders } from './soak';
import { keys, output, startUp } from './terminal';
import { thinking } from './thinking';
import { untuned } from './untuned';

const PARTS = {
  battles,
  logic,
  hugeBattle,
  throughput,
  commands,
  features,
  paths,
  matches,
  orders,
  thinking,
  league,
  levels,
  arc,
  bots,
  designs,
  shippedHill,
  packs,
  saves,
  network,
  lobby,
  desyncs,
  dungeonTurns,
  delving,
  startUp,
  keys,
  output,
  untuned,
  large,
  screens,
  hour,
};

const scratch = mkdtempSync(join(tmpdir(), 'cogfront-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.COGFRONT_TEST_SCRATCH = scratch;
process.env.COGFRONT_HOME = join(scratch, 'home');
// Loading extra certificates slows every start of Node, which would flatter the start-up ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
process.exit(0);
