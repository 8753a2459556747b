import { GROUND } from '../../sim/map/Layer';
import { canHitLayer, oreValue, sumOf } from '../appraisal';
import { outranges } from '../army/siege';
import { type Foe, knownFoes, rivalArmy } from '../judgement/intel';
import type { Situation } from '../Situation';
import { plannedArmy } from './composition';
import { raise } from './construction';
import { labWorthBuilding } from './research';

/** An enemy is fortified with this much in turrets, in ore and as a share of its army. */
const FORTIFIED = { ore: 350, share: 0.3 };
const BATTERY_SHARE = 0.22;
const WORKERS_BEFORE_LAB = 12;

/** The enemy's turrets, if they are much of its strength, and it has too little to shell them with but is safe. */
export function turretsToBreak(situation: Situation): Foe[] {
  if (situation.profile.foresight === 0) return [];
  const towers = situation
    .of(knownFoes)
    .filter(({ design, player }) => player === situation.rival && !design.isMobile && canHitLayer(design, GROUND));
  const fighters = oreValue(situation.of(rivalArmy));
  if (oreValue(towers) < Math.max(FORTIFIED.ore, FORTIFIED.share * fighters) || oreValue(situation.army) < fighters)
    return [];
  const battery = sumOf(situation.of(plannedArmy), (design) => (outranges(design, towers) ? design.cost : 0));
  return battery < Math.max(BATTERY_SHARE * oreValue(situation.army), (oreValue(towers) - fighters) / 2) ? towers : [];
}

/** The lowest tier with a fighter that outranges the turrets that it has to break, or else 0. */
export function siegeTier(situation: Situation): number {
  const towers = situation.of(turretsToBreak);
  if (towers.length === 0) return 0;
  const tiers = situation.designs.flatMap((design) =>
    design.isMobile && outranges(design, towers) ? design.tier : [],
  );
  return tiers.length > 0 ? Math.min(...tiers) : 0;
}

/** Against an enemy that is mostly turrets, artillery comes before growth, and fighters that would only die to them can wait. */
export function awaitsArtillery(situation: Situation): boolean {
  const towers = oreValue(situation.of(turretsToBreak));
  return (
    situation.of(siegeTier) === situation.view.economy.tier + 1 &&
    towers > 2 * oreValue(situation.of(rivalArmy)) &&
    situation.workers.length >= WORKERS_BEFORE_LAB &&
    situation.profile.researchSeconds > 0
  );
}

export function researchArtillery(situation: Situation): void {
  const { mapAnalysis, home, front } = situation;
  if (situation.profile.foresight > 0 && situation.of(awaitsArtillery))
    raise(situation, labWorthBuilding(situation), home, mapAnalysis.routes.straightOn(home, front, -1), 'urgent');
}
