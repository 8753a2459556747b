import type { Design } from '../../sim/design/Design';
import { FLOOR } from '../../sim/map/Layer';
import { clamp } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, isArmed, type Mix, mixOfUnits, oreValue, type Piece, rangeOf, roleOf, sumOf } from '../appraisal';
import { copiable } from '../economy/copying';
import type { Situation } from '../Situation';
import { expectedArmy } from './intel';
import { settled } from './Simulator';

/** Until it has played the bout: what cannot shoot back is worth little, and walls come cheaper than hulls. */
const GUESS = { oneSided: 3.5, building: 2, support: 0.5 };
/** What a fight that drags on is worth, since a base falls meanwhile. */
const SLOW_FIGHT = 0.8;
/** Of what a bout shows beyond these odds, it believes a half. */
const BELIEVED = 1.3;
/** By how much a design falls short of even odds, over the whole of the enemy's army. */
const HOPELESS = 0.12;
/** Of a large mod's designs it studies the first and the newest. */
const MOST_STUDIED = { first: 50, newest: 12 };

/** The armies of a bout, in ore. What beats a crowd may be no use against one or two, so the enemy's army chooses. */
export const BOUT_ORE = { few: 320, draft: 700, many: 1200 };

export const facesMany = ({ plans, seconds }: Situation): boolean =>
  seconds > 135 || sumOf(Object.values(plans.seenFighters), (ore) => ore) > 700;

const keyOf = ({ view: { catalogue } }: Situation, design: Design, foe: Design, isMany: boolean) =>
  `${catalogue.numberOf(design)}:${catalogue.numberOf(foe)}${isMany ? '' : ':few'}`;

const needsBout = (design: Design, foe: Design) =>
  roleOf(design) === 'support'
    ? foe.isMobile && canHitLayer(foe, foe.layer)
    : (design.isMobile || foe.isMobile) && canHitLayer(design, foe.layer) && canHitLayer(foe, design.layer);

/** No army comes into a real fight as tidily as into a bout, which favours the longer guns. */
const LEAST_CROWDING = 0.015;

/** What a cell of range adds. Armies that are larger than a bout's stand deeper, so fewer of the short guns bear. */
const crowding = ({ plans, army }: Situation) =>
  clamp(((plans.contacts.length + army.length) / 2 - 8) * 0.0014, 0, 0.04) + LEAST_CROWDING;

/** A bout's odds, for armies of the size that are in the match. */
export function inCrowds(situation: Situation, design: Design, foe: Design, odds: number): number {
  if (!design.isMobile || !foe.isMobile || !design.can('attack') || !foe.can('attack')) return odds;
  const lead = clamp(rangeOf(design) - rangeOf(foe), -5, 5) * situation.of(crowding);
  return (odds * (1 + lead)) / (1 - lead);
}

/** How many ore of a foe one ore of a design is worth. */
export function matchup(situation: Situation, design: Design, foe: Design): number {
  if (roleOf(design) === 'support' && !needsBout(design, foe)) return GUESS.support;
  if (!needsBout(design, foe))
    return (
      (canHitLayer(design, foe.layer) ? GUESS.oneSided : 1) / (canHitLayer(foe, design.layer) ? GUESS.oneSided : 1.5)
    );
  const { profile, plans } = situation;
  const at = (isMany: boolean) => plans.matchups[keyOf(situation, design, foe, isMany)];
  const known = profile.foresight > 0 ? (at(situation.of(facesMany)) ?? at(!situation.of(facesMany))) : undefined;
  return inCrowds(
    situation,
    design,
    foe,
    known ??
      (roleOf(design) === 'support' ? GUESS.support : design.isMobile ? 1 : GUESS.building) /
        (foe.isMobile ? 1 : GUESS.building),
  );
}

/** A mean in which odds of 2 and of a half cancel out. */
export function meanOdds<Item extends { share: number }>(
  items: readonly Item[],
  oddsOf: (item: Item) => number,
): number {
  const margin = sumOf(items, (item) => item.share * (1 - 2 / (1 + oddsOf(item))));
  return (1 + margin) / (1 - margin);
}

export const worthAgainst = (situation: Situation, design: Design, foes: Mix): number =>
  meanOdds(foes, (foe) => matchup(situation, design, foe.design));

/** How many times as strong some units are as others, roughly. */
export function estimateOdds(situation: Situation, ours: readonly Piece[], theirs: readonly Piece[]): number {
  const foes = mixOfUnits(theirs);
  const quality = meanOdds(mixOfUnits(ours), ({ design }) =>
    isArmed({ design }) ? worthAgainst(situation, design, foes) : 0.7,
  );
  return (quality * oreValue(ours)) / Math.max(1, oreValue(theirs));
}

/** The first few of some units that would give these odds, or none if all would not. */
export function enoughOf<Unit extends Piece>(
  situation: Situation,
  units: readonly Unit[],
  foes: readonly Piece[],
  odds: number,
): Unit[] {
  for (let count = 1; count <= units.length; count += 1 + (count >> 2))
    if (foes.length === 0 || estimateOdds(situation, units.slice(0, count), foes) >= odds) return units.slice(0, count);
  return [];
}

/** Plays some more of a bout. It is charged for even if the simulator remembers it, so that a loaded match goes on the same. */
export function playBout(
  situation: Situation,
  key: string,
  design: Design,
  foe: Design,
  ore: number,
): number | undefined {
  const { simulator, plans } = situation;
  const done = plans.bout?.key === key ? plans.bout.work : 0;
  plans.bout = { key, work: done + situation.slice };
  const verdict = simulator.bout(design, foe, ore, plans.bout);
  plans.workOwed += (verdict?.work ?? plans.bout.work) - done;
  if (verdict) plans.bout = undefined;
  const odds = verdict && settled(verdict, SLOW_FIGHT);
  return odds && Math.min(odds, (odds + BELIEVED) / 2);
}

/**
 * Plays the bout that it most needs to know, if there is one: against the commonest foe first, and with what it can
 * make now before the next tier. A design that fails against the commonest foes is not tried on the rest.
 */
export function studyMatchup(situation: Situation, leastShare: number): boolean {
  const { plans, view, designs } = situation;
  const { first, newest } = MOST_STUDIED;
  const { tier } = view.economy;
  const foes = situation
    .of(expectedArmy)
    .filter(({ share }) => share >= leastShare)
    .sort((a, b) => b.share - a.share);
  const fighting = designs.filter(
    (design) =>
      roleOf(design) === 'support' || (isArmed({ design }) && roleOf(design) !== 'worker' && design.layer !== FLOOR),
  );
  const studied = [
    ...fighting.filter((_, index) => index < first || index >= fighting.length - newest),
    ...situation.of(copiable),
  ];
  const inUse = new Set(situation.own.map(({ design }) => design));
  const isHopeless = (design: Design, rank: number) =>
    !inUse.has(design) &&
    sumOf(foes.slice(0, rank), (foe) => foe.share * (1 - matchup(situation, design, foe.design))) > HOPELESS;
  for (const isLocked of [false, true])
    for (const [rank, { design: foe }] of foes.entries())
      for (const design of studied) {
        if (isLocked ? design.tier !== tier + 1 || !situation.of(facesMany) : design.tier > tier) continue;
        const key = keyOf(situation, design, foe, situation.of(facesMany));
        if (key in plans.matchups || !needsBout(design, foe) || isHopeless(design, rank)) continue;
        const odds = playBout(situation, key, design, foe, BOUT_ORE[situation.of(facesMany) ? 'many' : 'few']);
        if (odds) plans.matchups[key] = Math.round(100 * odds) / 100;
        return true;
      }
  return false;
}

/** A fight that it simulated in full went this much worse than its bouts had promised, so it thinks less of the chief one. */
export function doubtBouts(situation: Situation, sides: readonly (readonly Piece[])[], correction: number): void {
  const [ours, theirs] = sides.map((pieces) => lowest(mixOfUnits(pieces), ({ share }) => -share));
  const key = ours && theirs && keyOf(situation, ours.design, theirs.design, true);
  const { matchups } = situation.plans;
  if (key && matchups[key] > 1 && correction < 0.85)
    matchups[key] = Math.max(1, Math.round(50 * matchups[key] * (1 + correction)) / 100);
}
