import { stockFighters } from '../../src/modes/skirmish/duel';
import { assemble } from '../../src/sim/design/assemble';
import { shipped } from '../support/shipped';
import { League } from './designs/League';
import { underOldRules } from './designs/oldRules';
import { strongDesigns } from './designs/strongDesigns';
import { asWinRate, has, percent, TierProof } from './designs/TierProof';
import { report } from './report';

const PEACEFUL = [
  'harvest',
  'depot',
  'build',
  'produce',
  'research',
  'carry',
  'salvage',
  'synthesize',
  'radio',
  'button',
];
/** Weapons, drives and defences. */
const JUDGED_KINDS = [
  ...['gun', 'drone-bay', 'self-destruct', 'emitter', 'engine', 'jump'],
  ...['armour', 'shield', 'point-defence', 'regenerator', 'cloak', 'deploy', 'burst'],
];
const LARGE_RUN = 300_000;

/** All that takes a slot, can be carried and is not for the economy. */
function fightingModules({ space, catalogue }) {
  const alone = (module) => {
    const genome = { modules: [{ use: module.id }], triggers: {}, hp: 1, armor: 0, sight: 1, width: 1, height: 1 };
    return assemble(space.definitionOf(genome), catalogue.contextFor(0, '')).design;
  };
  const thrust = Math.max(...space.modules.map((module) => alone(module).body.thrust));
  return space.modules.filter(
    (module) =>
      !space.kindOf(module).takesNoSlot && module.mass < thrust && !PEACEFUL.some((job) => alone(module).can(job)),
  );
}

/** The others only help such a module, or a whole army, which a duel of one design does not measure. */
const isJudged = ({ kind, figures }) => JUDGED_KINDS.includes(kind) && !figures.carries;

function reportUse(proof, modules) {
  const shareOf = (id) => proof.mix.reduce((sum, { entry, share }) => sum + (has(entry, id) ? share : 0), 0);
  const used = proof.league.space.modules
    .filter(({ id }) => shareOf(id) > 0)
    .sort((a, b) => shareOf(b.id) - shareOf(a.id));
  console.log(`    share of the mix with each: ${used.map(({ id }) => `${id} ${percent(shareOf(id))}`).join(', ')}`);
  const unused = modules.filter(({ id }) => shareOf(id) === 0).map(({ id }) => [id, proof.bestWith(id)]);
  const worth = ([, entry]) => (entry ? proof.valueOf(entry) : -2);
  console.log('    not in the mix, with what the best design that has it wins against the mix:');
  for (const [id, entry] of unused.sort((a, b) => worth(b) - worth(a)))
    console.log(
      `      ${id.padEnd(18)} ${entry ? `${asWinRate(proof.valueOf(entry)).padStart(4)}  ${entry.label}` : 'none found'}`,
    );
}

/** docs/balance.md gives the method and the settings. */
export async function designs() {
  const { COGFRONT_BENCH_BOUTS, COGFRONT_BENCH_TIERS, COGFRONT_BENCH_SEED = 1, COGFRONT_BENCH_JOURNAL } = process.env;
  const bouts = Number(COGFRONT_BENCH_BOUTS ?? LARGE_RUN);
  const asked = (COGFRONT_BENCH_TIERS ?? `${bouts >= LARGE_RUN ? 'old,' : ''}1,2,3`).split(',');
  const tiers = asked.map(Number).filter(Boolean);
  if (asked.includes('old')) underOldRules(COGFRONT_BENCH_SEED);
  if (tiers.length === 0) return;

  const { catalogue } = shipped.library.rules();
  const league = new League(catalogue, Number(COGFRONT_BENCH_SEED), COGFRONT_BENCH_JOURNAL);
  for (const design of stockFighters(catalogue)) league.addStock(design);
  const modules = fightingModules(league).filter(({ tier }) => tier <= Math.max(...tiers));
  const inReach = new Set();
  for (const tier of tiers) {
    console.log(`\n  tier ${tier}`);
    const proof = new TierProof(league, tier, bouts / tiers.length);
    const known = league.entries.length;
    for (const genome of strongDesigns(league.space, tier)) league.add(genome);
    const own = modules.filter((module) => module.tier <= tier);
    await proof.withoutLogic(0.15);
    await proof.grow(0.5);
    await proof.seek(
      own
        .filter(isJudged)
        .map(({ id }) => id)
        .filter((id) => !inReach.has(id)),
      0.75,
    );
    await proof.grow(1, true);
    proof.reportMix();
    reportUse(proof, own);
    for (const { id } of own) if (proof.isInReach(id)) inReach.add(id);
    await proof.answer(league.entries.slice(known));
  }
  await league.pool.close();

  const judged = modules.filter(isJudged);
  const outOfReach = (some) => some.map(({ id }) => id).filter((id) => !inReach.has(id));
  const missing = outOfReach(judged);
  console.log();
  report(
    'weapons, drives and defences',
    `${judged.length - missing.length} of ${judged.length} in reach of a tier's mix`,
    'all win 40%',
    missing.length === 0,
  );
  if (missing.length > 0) console.log(`    out of reach: ${missing.join(', ')}`);
  report(
    'other modules, not sought',
    `out of reach: ${outOfReach(modules.filter((module) => !isJudged(module))).join(', ') || 'none'}`,
  );
  report('bouts', league.bouts, `${LARGE_RUN} or more`, league.bouts >= LARGE_RUN);
}
