import type { Design } from '../../sim/design/Design';
import { AIR, GROUND } from '../../sim/map/Layer';
import { DRIVES } from '../../sim/map/Terrain';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, type Mix, mixOf, oreValue, rangeOf, roleOf, sumOf } from '../appraisal';
import { outranges } from '../army/siege';
import { expectedArmy, knownFoes } from '../judgement/intel';
import { matchup, worthAgainst } from '../judgement/matchups';
import { isOutnumbered } from '../judgement/safety';
import type { Situation } from '../Situation';
import { turretsToBreak } from './artillery';
import { countOf } from './production';
import { income } from './rates';

const FIGHTERS_PER_SUPPORT = 12;
/** Cells a second. What is slower is often in the wrong place, and cannot leave a fight. */
const USUAL_SPEED = 3;
/** Unlike units come into a fight at different times, so it likes a design this much more for being the whole of its army. */
const COHESION = 0.07;
/** Aircraft have cheap answers, which may be made unseen, so it likes one this much less in an army that is all aircraft. */
const AIR_RISK = 2;

/** Those that can get to the enemy, if any can. */
export function ableFighters({ available, mapAnalysis, home, front }: Situation): Design[] {
  const all = available.filter((design) => roleOf(design) === 'fighter');
  const drives = DRIVES.filter(
    (drive) => all.some((design) => design.drive === drive) && mapAnalysis.connects(drive, home, front),
  );
  return drives.length > 0 ? all.filter(({ drive }) => drives.includes(drive)) : all;
}

/** Its fighters, with those that are being made. */
export const plannedArmy = ({ army, factories }: Situation) =>
  [...army.map(({ design }) => design), ...factories.flatMap(({ queue }) => queue)].filter(
    (design) => roleOf(design) === 'fighter',
  );

/** The enemy's army, with more weight on what its own does badly against. */
export function unansweredFoes(situation: Situation): Mix {
  const own = mixOf(situation.of(plannedArmy).map((design) => [design, design.cost]));
  const answerTo = (foe: Design) => sumOf(own, ({ design, share }) => share * matchup(situation, design, foe));
  return mixOf(situation.of(expectedArmy).map(({ design, share }) => [design, share / (0.5 + answerTo(design))]));
}

/** What a fighter would add to its army, ore for ore, besides how it fights. */
export function handiness({ profile }: Situation, design: Design): number {
  const pace = Math.sqrt(Math.sqrt(Math.min(1.1, design.speed / 1000 / USUAL_SPEED)));
  // What must touch its enemy, or die with it, cannot hold back and wait for the rest.
  const reach = design.can('launch') ? 1 : !design.can('attack') ? 0.55 : rangeOf(design) < 2.5 ? 0.85 : 1;
  return pace * reach * (canHitLayer(design, GROUND) ? 1 : 0.6) * (design.layer === AIR ? profile.likesAircraft : 1);
}

export const ratingOf = (situation: Situation, design: Design): number =>
  worthAgainst(situation, design, situation.of(unansweredFoes)) * handiness(situation, design);

/** The enemy has more in the air than it has that could shoot there. */
export function lacksAntiAir(situation: Situation): boolean {
  const aircraft = situation.of(knownFoes).filter(({ design }) => design.layer === AIR);
  return (
    0.8 * oreValue(aircraft) >
    sumOf(situation.of(plannedArmy), (design) => (canHitLayer(design, AIR) ? design.cost : 0))
  );
}

export function chooseFighter(situation: Situation): Design | undefined {
  const { army, random, profile } = situation;
  const able = situation.of(ableFighters);
  if (profile.fixation === 'cheapest') return lowest(able, ({ cost }) => cost);
  if (profile.fixation === 'bestDuellist') return lowest(able, (design) => -ratingOf(situation, design));

  const isSupport = (design: Design) => roleOf(design) === 'support';
  const antiAir = lacksAntiAir(situation) ? able.filter((design) => canHitLayer(design, AIR)) : [];
  if (
    antiAir.length === 0 &&
    !isOutnumbered(situation) &&
    army.length >= FIGHTERS_PER_SUPPORT * (countOf(situation, isSupport) + 1)
  ) {
    // One that mends is of use between fights too, which a bout does not show.
    const worthOf = (design: Design) =>
      worthAgainst(situation, design, situation.of(expectedArmy)) + (design.can('repair') ? 0.55 : 0);
    const support = situation.best(
      isSupport,
      (design) => -worthOf(design) / (1 + countOf(situation, (other) => other === design) / 4),
    );
    if (support && worthOf(support) > 1) return support;
  }

  const planned = situation.of(plannedArmy);
  // A dear unit leaves it with nothing for as long as it takes to pay for.
  const affordable = Math.max(125, 8 * situation.of(income), army.length * 30, situation.purse);
  const chance = profile.foresight > 0 ? 0.03 : 1.5;
  const priceOf = (designs: readonly Design[]) => sumOf(designs, ({ cost }) => cost);
  const flying =
    profile.foresight > 0 ? priceOf(planned.filter(({ layer }) => layer === AIR)) / (priceOf(planned) + 1) : 0;
  const towers = situation.of(turretsToBreak);
  const artillery = towers.length > 0 ? able.filter((design) => outranges(design, towers)) : [];
  return lowest([antiAir, artillery].find(({ length }) => length > 0) ?? able, (design) => {
    const same = sumOf(planned, (other) => Number(other === design)) / (planned.length + 1);
    const liking = profile.foresight > 0 ? 1 : 0.8 + 0.2 * design.tier;
    const risk = design.layer === AIR ? 1 + AIR_RISK * flying : 1;
    const luck = 1 + (chance * random.below(100)) / 100;
    return (
      -ratingOf(situation, design) *
      (liking / risk) *
      (1 + COHESION * same) *
      luck *
      Math.min(1, affordable / (design.cost + 1))
    );
  });
}
