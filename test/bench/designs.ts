import { isFighter, worthAgainst } from '../../src/ai/appraisal';
import { cook, recipeOf, varied } from '../../src/ai/Recipe';
import { boutBetween } from '../../src/modes/skirmish/duel';
import { Random } from '../../src/sim/Random';
import { shipped } from '../support/shipped';
import { report } from './report';

const STEPS = Number(process.env.COGFRONT_SEARCH_STEPS ?? 50);
const SEEDS = 4;
const LABEL = { id: 'candidate', name: 'Candidate', glyph: '?' };
const FIGHTING_KINDS = ['engine', 'gun', 'armour', 'shield', 'generator', 'cloak', 'circuit'];

const rules = shipped.library.rules();
const { catalogue } = rules;
const pool = catalogue.modules.filter(({ kind }) => FIGHTING_KINDS.includes(kind));
const fighters = catalogue.designs.filter(isFighter);
const designOf = (recipe) => cook(recipe, LABEL, pool, catalogue.contextFor(0, LABEL.id));
const describe = ({ modules, hp, armor, sight, side }) =>
  `${side}x${side}, hp ${hp}, armor ${armor}, sight ${sight}, ${modules.toSorted().join(' ')}`;

/** From -1, for a bout lost without killing anything, to 1. */
function margin(design, foe, seed) {
  const { oreLeft, oreAtStart } = boutBetween(rules, [design, foe], seed);
  return oreLeft[0] / oreAtStart[0] - oreLeft[1] / oreAtStart[1];
}

/** Its margin against the foe that does best against it. It stops at one under `floor`, and tries that one first next time. */
function worstMargin(design, foes, floor, seeds) {
  let worst = 1;
  for (const foe of [...foes]) {
    const mean = seeds.reduce((sum, seed) => sum + margin(design, foe, seed), 0) / seeds.length;
    worst = Math.min(worst, mean);
    if (worst >= floor) continue;
    foes.unshift(...foes.splice(foes.indexOf(foe), 1));
    break;
  }
  return worst;
}

/** Takes each change that does not lower the score. */
function climb(start, steps, random, scoreOf) {
  let best = { recipe: start, score: scoreOf(designOf(start), -Infinity) };
  for (let step = 0; step < steps; ) {
    const recipe = varied(best.recipe, pool, random);
    const design = designOf(recipe);
    if (!design || !isFighter(design)) continue;
    step++;
    const score = scoreOf(design, best.score);
    if (score >= best.score) best = { recipe, score };
  }
  return best.recipe;
}

const appraised = (design) =>
  Math.min(...fighters.map((foe) => worthAgainst(design, [{ design: foe, share: 1 }]))) * Math.min(1, design.speed / 1000) - design.cost / 1e5;

export function designs() {
  const random = Random.seeded(Number(process.env.COGFRONT_SEARCH_SEED ?? 1));
  const plain = { hp: 150, armor: 0, sight: 8, side: 1, modules: ['treads', 'rockets', 'rockets'] };
  const starts = [...fighters.map((design) => recipeOf(design, pool)), {...plain,side:2}, {...plain,side:3},{...plain,side:3}];
  for (const start of starts.filter((_,i)=>i%2===Number(process.env.HALF))) {
    const order = [...fighters];
    const likely = climb(start, 4000, random, (design) => appraised(design) - design.parts.length / 1e5);
    const recipe = climb(likely, STEPS, random, (design, floor) => worstMargin(design, order, floor, [1, 2]));
    const design = designOf(recipe);
    const seeds = Array.from({ length: SEEDS }, (_, index) => 100 + index);
    const beatenBy = fighters.filter((foe) => seeds.filter((seed) => margin(design, foe, seed) > 0).length <= SEEDS / 2);
    report(describe(recipe), ` cost ${design.cost} speed ${design.speed} ${worstMargin(design,order,-1,[7,8]).toFixed(2)} ${order[0].id} | ${beatenBy.map(({ id }) => id)}`);
  }
}
