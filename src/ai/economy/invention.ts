import type { DesignSpace } from '../../search/DesignSpace';
import type { DesignGenome } from '../../search/genome';
import type { Design } from '../../sim/design/Design';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, type Mix, mixOf, oreValue, roleOf, sumOf } from '../appraisal';
import { rivalArmy } from '../judgement/intel';
import { BOUT_ORE, inCrowds, meanOdds, playBout, worthAgainst } from '../judgement/matchups';
import { isOutnumbered } from '../judgement/safety';
import type { Situation } from '../Situation';
import { ableFighters, handiness, unansweredFoes } from './composition';
import { type DesignDraft, MOST_MET } from './draft';
import { designOf, nextVariant, spaceOf } from './variants';

export const MOST_INVENTIONS = 12;
/** A design is taken up only if it is this much better than every fighter that it has. */
export const WORTHWHILE = 1.08;
/** One that is this much better is wanted sooner. */
const AMPLE = 1.3;
const FIRST_TRIES = 25;
/** With a fighter this good it has no need of another. */
const GOOD_ENOUGH = 2.3;
const TICKS_OF_REST = 40 * TICKS_PER_SECOND;
/** A change must gain this much, which is more than luck. */
const LEAST_GAIN = 1.04;
/** The least of an enemy army for which it designs, in ore and as a share of its own. */
const WORTH_ANSWERING = { ore: 60, share: 0.5 };
/** Its first few answers to the enemy cannot wait. */
const URGENT = { seconds: 180, inventions: 3 };
/** Outnumbered in those minutes, it takes up at once a design that is this much better, and goes on from there. */
const GOOD_IN_A_HURRY = 1.13;
/** The share of a draft's foes that must still be the enemy's. */
const STILL_TRUE = 0.72;
const LEAST_SIGHT = 6;
const MOST_MUTATIONS = 4;
/** What assembling a variant counts as, in ticks of one unit. */
const WORK_OF_A_MUTATION = 200;
/** Each module must earn this much, which keeps idle ones out. */
const PART_PENALTY = 0.005;

/** Plays one bout of a hill climb among the designs that `evolve` searches, and in the end adds the best to the match. */
export function invent(situation: Situation): void {
  const { plans, view, profile } = situation;
  const space = spaceOf(situation);
  // A stored draft may be damaged.
  if ([plans.draft?.best, plans.draft?.origin].some((genome) => genome?.modules.some(({ use }) => !space.module(use))))
    plans.draft = undefined;
  if (isOutdated(situation)) Object.assign(plans, { draft: undefined, nextInventionAt: 0 });
  plans.draft ??= begin(situation, space);
  const { draft } = plans;
  if (!draft) return;
  const isPromising = draft.worth > AMPLE * draft.toBeat;
  const isHurried = isRacing(situation) && isOutnumbered(situation) && draft.worth > GOOD_IN_A_HURRY * draft.toBeat;
  if (
    !isHurried &&
    draft.tries < Math.min(profile.drafts, isPromising ? FIRST_TRIES : Infinity) &&
    draft.foes.length > 0
  )
    return void advance(situation, space, draft);
  const isNew = !situation.designs.some(
    ({ definition }) => partsOf(space.genomeOf(definition)) === partsOf(draft.best),
  );
  const isReady = draft.worth >= WORTHWHILE * draft.toBeat && isNew && space.build(draft.best) !== undefined;
  // What it has found is kept as the next start, unless the enemy has changed, or its own best fighter.
  const next = isReady ? undefined : begin(situation, space);
  const isSame = next && next.foes[0].design === draft.foes[0]?.design && next.toBeat < AMPLE * draft.worth;
  plans.draft = isHurried ? { ...draft, toBeat: draft.worth } : isSame ? { ...draft, tries: 1 } : next;
  if (!isHurried) plans.nextInventionAt = view.ticks + TICKS_OF_REST / (isOutnumbered(situation) && !isReady ? 8 : 1);
  if (!isReady) return;
  plans.nextFighter = undefined;
  const mark = ++plans.inventions;
  situation.controller.send({
    type: 'define',
    definition: space.definitionOf(draft.best, {
      id: `mark-${mark}`,
      name: `Mark ${mark}`,
      glyph: unusedGlyph(situation),
    }),
  });
}

export const isRacing = ({ plans, seconds }: Situation): boolean =>
  seconds < URGENT.seconds && plans.inventions < URGENT.inventions;

const partsOf = ({ modules, hp, armor }: DesignGenome) => JSON.stringify([modules, hp, armor]);

function unusedGlyph({ view }: Situation): string {
  const used = view.designs
    .map(({ definition }) => (definition.shape.length === 1 ? definition.shape[0] : ''))
    .join('');
  return [...'MNQWYZEGJKDCPabeginquvxyz'].find((letter) => !used.includes(letter)) ?? 'M';
}

export function wantsInvention(situation: Situation): boolean {
  const { plans, view, profile } = situation;
  return (
    profile.drafts > 0 &&
    plans.inventions < MOST_INVENTIONS &&
    (view.ticks >= plans.nextInventionAt || isOutdated(situation)) &&
    (plans.bout !== undefined ||
      oreValue(situation.of(rivalArmy)) >
        Math.max(WORTH_ANSWERING.ore, WORTH_ANSWERING.share * oreValue(situation.army)))
  );
}

/** Those that a draft meets. */
function chiefFoes(situation: Situation): Mix {
  const chief = situation
    .of(unansweredFoes)
    .toSorted((a, b) => b.share - a.share)
    .filter(({ design }) => design.isMobile);
  return mixOf(
    chief
      .filter(({ share }) => share > chief[0].share / 3)
      .slice(0, MOST_MET)
      .map(({ design, share }) => [design, share]),
  );
}

/** An enemy's first fighter is often only a guard, so an early draft begins again once it sees what the army is made of. */
function isOutdated(situation: Situation): boolean {
  const { plans, view } = situation;
  if (plans.bout || !isRacing(situation)) return false;
  if (!plans.draft) return isOutnumbered(situation);
  const shareNow = (number: number) =>
    situation.of(chiefFoes).find(({ design }) => view.catalogue.numberOf(design) === number)?.share ?? 0;
  return sumOf(plans.draft.foes, ({ design, share }) => Math.min(share, shareNow(design))) < STILL_TRUE;
}

function begin(situation: Situation, space: DesignSpace): DesignDraft | undefined {
  const { view, plans } = situation;
  const met = situation.of(chiefFoes);
  const worthOf = (design: Design) => worthAgainst(situation, design, met) * handiness(situation, design);
  const rival = lowest(situation.of(ableFighters), (design) => -worthOf(design));
  if (!rival || met.length === 0 || worthOf(rival) > GOOD_ENOUGH) {
    plans.nextInventionAt = view.ticks + TICKS_OF_REST / 2;
    return undefined;
  }
  const foes = met.map(({ design, share }) => ({ design: view.catalogue.numberOf(design), share }));
  const best = space.genomeOf(rival.definition);
  return {
    foes,
    best,
    worth: 0,
    toBeat: worthOf(rival),
    tries: 0,
    step: 0,
    origin: best,
    trial: { genome: best, odds: [] },
  };
}

function advance(situation: Situation, space: DesignSpace, draft: DesignDraft): void {
  const { view, plans, mapAnalysis, home, front } = situation;
  const foes = draft.foes.map(({ design, share }, index) => ({ design: view.catalogue.design(design), share, index }));
  const fitDesign = (genome: DesignGenome) => {
    plans.workOwed += WORK_OF_A_MUTATION;
    const design = designOf(space, genome);
    // In a bout it need not see far, since the enemy comes to it.
    const isFit =
      design &&
      genome.sight >= LEAST_SIGHT &&
      genome.width * genome.height <= draft.best.width * draft.best.height &&
      roleOf(design) === 'fighter' &&
      canHitLayer(design, foes[0].design.layer);
    return isFit && mapAnalysis.connects(design.drive, home, front) ? design : undefined;
  };
  let { genome, odds } = draft.trial ?? { genome: draft.best, odds: [] };
  let design = draft.trial && fitDesign(genome);
  for (let tries = 0; !design && tries < MOST_MUTATIONS; tries++) {
    [genome, odds] = [nextVariant(situation, space, draft), []];
    design = fitDesign(genome);
  }
  draft.trial = undefined;
  if (design) {
    const foe = (foes[odds.length] ?? foes[0]).design;
    const key = `${JSON.stringify(genome)}:${view.catalogue.numberOf(foe)}`;
    const result = playBout(situation, key, design, foe, BOUT_ORE.draft);
    if (!result) return void Object.assign(draft, { trial: { genome, odds } });
    odds = [...odds, inCrowds(situation, design, foe, result)];
    // Against a foe that it has yet to meet, it is given the benefit of the doubt.
    const hoped = meanOdds(foes, ({ index }) => odds[index] ?? 1.3 * Math.max(1, draft.worth));
    const worth = hoped * handiness(situation, design) * (1 - PART_PENALTY * (genome.modules.length - 3));
    if (worth > LEAST_GAIN * draft.worth && odds.length < foes.length) draft.trial = { genome, odds };
    else if (worth > LEAST_GAIN * draft.worth) Object.assign(draft, { best: genome, worth });
  }
  if (draft.trial) return;
  // The first try is of its best fighter, in bouts of the drafts' size.
  if (draft.tries++ === 0 && draft.step === 0 && draft.worth > 0) draft.toBeat = draft.worth;
}
