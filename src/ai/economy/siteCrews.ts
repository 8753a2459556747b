import { distanceSquared, isWithin } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { isArmed } from '../appraisal';
import { rivalArmy } from '../judgement/intel';
import { enemyPost, GUARDING_CELLS } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { OwnUnit, Situation } from '../Situation';

const USUAL_CREW = 2;
/** The builders of a turret with the enemy's army this near. */
const HURRY = { cells: 50, crew: 6 };
/** In ore: with less work than this left, a helper would come too late. */
const NEARLY_DONE = 60;

/** Puts harvesters on the buildings near them. It is the same work sooner, and a site's price earns nothing meanwhile. */
export function lendHands(situation: Situation): void {
  const { buildings, workers, controller, profile, view, plans } = situation;
  if (profile.foresight === 0) return;
  const crewFor = (site: OwnUnit) =>
    isArmed(site) && situation.of(rivalArmy).length > 0 && isWithin(HURRY.cells, site, situation.of(enemyPost))
      ? HURRY.crew
      : USUAL_CREW;
  for (const site of buildings) {
    if (site.isFinished || (view.unit(site.id)?.workLeft ?? 0) < NEARLY_DONE) continue;
    const near = workers.filter(
      (worker) =>
        worker.design.can('build') && worker.id !== plans.settler?.id && isWithin(GUARDING_CELLS, worker, site),
    );
    const wanted = crewFor(site) - near.filter(({ order }) => order === 'assist').length;
    const free = near.filter(({ order }) => order === 'harvest');
    if (wanted <= 0 || free.length === 0 || situation.of(threatMap).at(site, GROUND, -5) > 0) continue;
    free.sort((a, b) => distanceSquared(a, site) - distanceSquared(b, site));
    return void controller.order('assist', free.slice(0, wanted), { target: site.id });
  }
}
