import { TRUCE_TICKS } from '../../modules/economy/sites';
import { cornerOf, isWithin } from '../../sim/map/Area';
import { findSpot } from '../economy/findSpot';
import { bestTurret } from '../economy/fortification';
import type { OwnUnit, Situation } from '../Situation';
import { formSquad } from './Force';

const PARTY = 4;
/** They stop this far short of the enemy's base, until the rules let them build in it. */
const SIEGE_CELLS = 17;
const ARRIVED_CELLS = 5;

/** Workers have no guns, so a worker rush is a walk to the enemy's base, to raise turrets there. */
export function rushWithTurrets(situation: Situation): void {
  const { plans, workers, view, mapAnalysis, front, home, controller } = situation;
  const turret = bestTurret(situation);
  const builders = workers.filter(({ design }) => design.can('build'));
  if (!turret || builders.length === 0) return;
  let party = builders.filter(({ id }) => plans.squads[0]?.units.includes(id));
  if (party.length === 0 && (view.ticks < 40 || builders.length > PARTY)) party = builders.slice(0, PARTY);
  plans.squads = [];
  formSquad(situation, 'builders', party);
  if (party.length === 0) return;

  const isAllowed = view.ticks >= TRUCE_TICKS;
  const post = mapAnalysis.routes.straightOn(front, home, isAllowed ? ARRIVED_CELLS : SIEGE_CELLS);
  const isThere = (worker: OwnUnit) =>
    isWithin(isAllowed ? 2 * ARRIVED_CELLS : SIEGE_CELLS + ARRIVED_CELLS, worker, front);
  const free = party.filter(({ order }) => order !== 'build' && order !== 'assist');
  const far = free.filter((worker) => !isThere(worker) && worker.order !== 'move');
  const there = free.filter(isThere);
  const site = situation.buildings.find(({ isFinished }) => !isFinished);
  const canBuild = situation.spend(turret.cost) && there.length > 0 && free.length === party.length;
  const spot = canBuild && findSpot(situation, turret, there[0], front, 0);
  controller.order('move', far, { at: cornerOf(post) });
  if (site) controller.order('assist', there, { target: site.id });
  else if (spot) controller.order('build', there, { design: turret.id, at: cornerOf(spot) });
}
