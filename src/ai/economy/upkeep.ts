import { nearestTo } from '../../sim/map/Area';
import { alarm } from '../army/defence';
import type { Situation } from '../Situation';
import { isBuilding, plannedBuildings, raise } from './construction';

/** Shares of its health below which its only depot is mended, and below which it raises another. */
const HEALTH = { mended: 0.75, replaced: 0.5 };
const MENDING_CREW = 3;

/** With no depot it could never earn the price of one, so it looks after its last. */
export function keepLastDepot(situation: Situation): void {
  const { depots, workers, profile, controller, workedFields } = situation;
  const [depot] = depots;
  if (profile.foresight === 0 || depots.length !== 1 || !depot.isFinished) return;
  const health = depot.hp / depot.design.hp;
  if (
    health < HEALTH.replaced &&
    situation.of(plannedBuildings).filter(({ design }) => design.can('depot')).length < 2
  ) {
    const field = nearestTo(depot, workedFields) ?? depot;
    raise(
      situation,
      situation.best((design) => isBuilding(design) && design.can('depot')),
      field,
      field,
      'urgent',
    );
  } else if (
    health < HEALTH.mended &&
    !situation.of(alarm) &&
    workers.length > 2 * MENDING_CREW &&
    !workers.some(({ order }) => order === 'repair')
  ) {
    const crew = workers.filter(({ design, order }) => design.can('repair') && order === 'harvest');
    controller.order('repair', crew.slice(0, MENDING_CREW), { target: depot.id });
  }
}
