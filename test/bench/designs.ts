import { worthAgainst } from '../../src/ai/appraisal';
import { genomeOf, varied } from '../../src/ai/Genome';
import { boutBetween } from '../../src/modes/skirmish/bout';
import { isFighter } from '../../src/modules/roles';
import { Random } from '../../src/sim/Random';
import { CHALLENGERS, designOf, fighters, pool } from '../support/challengers';
import { shipped } from '../support/shipped';
import { report } from './report';

const APPRAISED_STEPS = 3000;
const FOUGHT_STEPS = 60;
const SEARCH_SEEDS = [1, 2];
const TRIAL_SEEDS = Array.from({ length: 10 }, (_, index) => 100 + index);

const rules = shipped.library.rules();

const describe = ({ modules, hp, armor, sight, side }) =>
  `${side}x${side}, hp ${hp}, armor ${armor}, sight ${sight}: ${modules.toSorted().join(' ')}`;

/** From -1, for a bout lost without killing anything, to 1. */
function margin(design, foe, seed) {
  const { oreLeft, oreAtStart } = boutBetween(rules, [design, foe], seed);
  return oreLeft[0] / oreAtStart[0] - oreLeft[1] / oreAtStart[1];
}

/** Its margin against the foe that does best against it. It stops at one under `floor`, and puts that one first. */
function worstMargin(design, foes, floor) {
  let worst = 1;
  for (const foe of [...foes]) {
    worst = Math.min(
      worst,
      SEARCH_SEEDS.reduce((sum, seed) => sum + margin(design, foe, seed), 0) / SEARCH_SEEDS.length,
    );
    if (worst >= floor) continue;
    foes.unshift(...foes.splice(foes.indexOf(foe), 1));
    break;
  }
  return worst;
}

/** The AI's own estimate of its worst match, less a little for crawling and for idle parts. */
const appraised = (design) =>
  Math.min(...fighters.map((foe) => worthAgainst(design, [{ design: foe, share: 1 }]))) *
    Math.min(1, design.speed / 1000) -
  (design.cost + design.parts.length) / 1e5;

/** Takes each change that does not lower the score. */
function climb(start, steps, random, scoreOf) {
  let best = { genome: start, score: scoreOf(designOf(start), -Infinity) };
  for (let step = 0; step < steps; ) {
    const genome = varied(best.genome, pool, random);
    const design = designOf(genome);
    if (!design || !isFighter(design)) continue;
    step++;
    const score = scoreOf(design, best.score);
    if (score >= best.score) best = { genome, score };
  }
  return best.genome;
}

/** Looks for a design that beats every shipped fighter: by estimate and then by duels, and from the extremes by duels alone. */
export function designs() {
  const random = Random.seeded(Number(process.env.COGFRONT_BENCH_SEED ?? 1));
  const extremes = Object.values(CHALLENGERS);
  const likely = [...fighters.map((design) => genomeOf(design, pool)), ...extremes].map((start) =>
    climb(start, APPRAISED_STEPS, random, appraised),
  );
  const beatenCounts = [...likely, ...extremes].map((start) => {
    const foes = [...fighters];
    const genome = climb(start, FOUGHT_STEPS, random, (design, floor) => worstMargin(design, foes, floor));
    const isBeatenBy = (foe) =>
      TRIAL_SEEDS.filter((seed) => margin(designOf(genome), foe, seed) < 0).length > TRIAL_SEEDS.length / 2;
    const beatenBy = fighters.filter(isBeatenBy).map(({ id }) => id);
    console.log(`  ${describe(genome)}\n      loses to ${beatenBy.join(', ') || 'NOTHING'}`);
    return beatenBy.length;
  });
  const unbeaten = beatenCounts.filter((count) => count === 0).length;
  report('designs that lose to nothing', `${unbeaten} of ${beatenCounts.length} searches`, 'none', unbeaten === 0);
}
