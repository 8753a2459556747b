import { isFighter } from '../modules/roles';
import type { Design } from '../sim/design/Design';
import { TICKS_PER_SECOND } from '../sim/measures';
import { lowest } from '../sim/support/lowest';
import { worthAgainst } from './appraisal';
import { buildDesign, type Genome, genomeOf, varied } from './Genome';
import { ableFighters, expectedArmy } from './production';
import type { Situation } from './Situation';

/** The kinds whose worth `worthAgainst` can tell. */
const JUDGED_KINDS = ['engine', 'gun', 'armour', 'shield', 'generator'];
const TRIES_A_THOUGHT = 5;
const TICKS_ON_A_DRAFT = 20 * TICKS_PER_SECOND;
/** A draft is taken up only if it is this much better than every fighter that there is. */
const WORTHWHILE = 1.04;
/** After a draft that came to nothing, the next would too until the enemy's army has changed. */
const TICKS_OF_REST = 40 * TICKS_PER_SECOND;
const MOST_INVENTIONS = 12;
/** Cells a second. Anything slower is always in the wrong place. */
const SLOWEST = 2.5;
/** In seconds of its factories' work; a dearer unit leaves it with no army for too long. */
const DEAREST = 260;

/** Improves a draft a little at each thought, against the army that it has seen, and in the end adds it to the match. */
export function invent(situation: Situation): void {
  const { plans, view, random, controller, mapAnalysis, home, front } = situation;
  if (
    plans.inventions >= MOST_INVENTIONS ||
    view.ticks < plans.nextInventionAt ||
    Object.keys(plans.seenFighters).length === 0
  )
    return;
  const foes = expectedArmy(situation);
  const worth = (design: Design) => worthAgainst(design, foes);
  const rival = lowest(ableFighters(situation), (design) => -worth(design));
  if (!rival) return;

  const pool = view.catalogue.modules.filter(
    ({ kind, tier, personal }) => !personal && JUDGED_KINDS.includes(kind) && tier <= view.economy.tier,
  );
  const mark = plans.inventions + 1;
  const label = { id: `mark-${mark}`, name: `Mark ${mark}`, glyph: 'M' };
  const context = view.catalogue.contextFor(controller.player, label.id);
  const judged = (genome: Genome) => {
    const design = buildDesign(genome, label, pool, context);
    const isFit =
      design &&
      isFighter(design) &&
      design.speed >= Math.min(rival.speed, 1000 * SLOWEST) &&
      design.cost <= Math.max(rival.cost, DEAREST) &&
      mapAnalysis.connects(design.drive, home, front);
    return { genome, design, worth: isFit ? worth(design) : 0 };
  };

  plans.candidate ??= { genome: genomeOf(rival, pool), since: view.ticks };
  let best = judged(plans.candidate.genome);
  for (let tries = 0; tries < TRIES_A_THOUGHT; tries++) {
    const other = judged(varied(best.genome, pool, random));
    if (other.worth > best.worth) best = other;
  }
  plans.candidate.genome = best.genome;
  if (view.ticks < plans.candidate.since + TICKS_ON_A_DRAFT) return;
  plans.candidate = undefined;
  if (!best.design || best.worth < WORTHWHILE * worth(rival)) {
    plans.nextInventionAt = view.ticks + TICKS_OF_REST;
    return;
  }
  controller.send({ type: 'define', definition: best.design.definition });
  plans.inventions++;
}
