import type { Design } from '../../sim/design/Design';
import { type Area, cornerOf, isWithin, nearestTo } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { isArmed, sumOf } from '../appraisal';
import { isAtCloseQuarters, isEnemyNear, isOutnumbered } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { OwnUnit, Situation } from '../Situation';
import { findSpot } from './findSpot';
import { lateWork } from './lateWorks';
import { hasFreeFactory } from './production';
import { capacity, income, productionRate } from './rates';
import { labWorthBuilding } from './research';

/** With this much ore in hand, it is short of factories whatever its income seems to be. */
const IDLE_ORE = 300;
const NEWS_SECONDS = 36;
const CRAMPED_TICKS = 6 * TICKS_PER_SECOND;

export const isBuilding = (design: Design): boolean => !design.isMobile;

/** Its buildings, with those that are ordered and not begun. */
export const plannedBuildings = ({ buildings, view }: Situation): (Area & { design: Design })[] => [
  ...buildings,
  ...view.economy.plannedSites().map(({ design, area }) => ({ ...area, design })),
];

const isAtWork = ({ order }: OwnUnit) => order === 'build' || order === 'assist';

const builders = ({ workers, plans }: Situation) =>
  workers.filter(({ id, design }) => design.can('build') && id !== plans.settler?.id);

/** Several builders may be at one. */
function projectsInHand(situation: Situation): number {
  const crew = situation.of(builders);
  const begun = Math.min(
    crew.filter(({ order }) => order === 'assist').length,
    situation.buildings.filter(({ isFinished }) => !isFinished).length,
  );
  return begun + crew.filter(({ order }) => order === 'build').length;
}

/** One for each building that it may still begin. */
const freeHands = (situation: Situation) => ({
  count: situation.profile.projects - situation.of(projectsInHand),
});

/** What is urgent may be one project too many, and what is desperate also takes back the price of a worker that is being made. */
type Need = 'usual' | 'urgent' | 'desperate';

/** Sets the price aside, and orders the building if it can be paid for. One order in a thought, so that two never share a spot. */
export function raise(
  situation: Situation,
  design: Design | undefined,
  near: Area,
  towards: Area,
  need: Need = 'usual',
): void {
  const { plans, view, controller } = situation;
  const hands = situation.of(freeHands);
  const free = situation.of(builders).filter((builder) => !isAtWork(builder));
  if (!design || free.length === 0 || hands.count + Number(need !== 'usual') <= 0 || view.ticks < plans.crampedUntil)
    return;
  if (!situation.spend(design.cost)) {
    const maker = need === 'desperate' && situation.factories.find(({ queue }) => queue.at(-1)?.can('harvest'));
    if (maker && situation.purse + sumOf(maker.queue.slice(-1), ({ cost }) => cost) >= 0)
      controller.order('cancel', [maker], {});
    return;
  }
  const spot = findSpot(situation, design, near, towards);
  if (spot)
    controller.order('build', [nearestTo(spot, free) as OwnUnit], {
      design: design.id,
      at: cornerOf(spot),
    });
  else plans.crampedUntil = view.ticks + CRAMPED_TICKS;
  hands.count = -1;
}

/** Until it has seen whether a rush is coming, it keeps the price of a turret in hand. */
const isWaitingForNews = ({ profile, seconds, buildings }: Situation) =>
  profile.foresight > 0 && !profile.fixation && seconds < NEWS_SECONDS && !buildings.some(isArmed);

/** Finishes what was left, and then raises factories for its income, and labs that pay. */
export function construct(situation: Situation): void {
  const { buildings, workers, profile, view, home, controller } = situation;
  const crew = situation.of(builders);
  const site = buildings.find(
    (building) =>
      !building.isFinished &&
      !workers.some(
        (worker) => worker.order === 'assist' && isWithin(profile.projects > 1 ? 6 : 1000, worker, building),
      ) &&
      situation.of(threatMap).at(building, GROUND) === 0,
  );
  const helper =
    site &&
    situation.of(projectsInHand) <= profile.projects &&
    nearestTo(
      site,
      crew.filter((one) => !isAtWork(one)),
    );
  if (site && helper) return void controller.order('assist', [helper], { target: site.id });

  const rear = situation.mapAnalysis.routes.straightOn(home, situation.front, -1);
  const planned = situation.of(plannedBuildings);
  const count = planned.filter(({ design }) => design.can('produce') && !design.can('depot')).length;
  const output = sumOf(planned, ({ design }) => productionRate(design));
  const hasIdleOre = view.economy.ore > IDLE_ORE && !hasFreeFactory(situation) && output <= situation.of(capacity) + 12;
  const isShort =
    count === 0
      ? workers.length >= profile.workersBeforeFactory ||
        output === 0 ||
        (profile.foresight > 0 && isOutnumbered(situation) && situation.purse > IDLE_ORE * 0.7)
      : situation.of(income) > (profile.foresight > 0 ? 0.95 : 1.1) * output || hasIdleOre;
  if (count === 0 && output > 0 && isWaitingForNews(situation)) return;
  if (
    count > 0 &&
    !hasIdleOre &&
    profile.foresight > 0 &&
    situation.of(isEnemyNear) &&
    !isAtCloseQuarters(situation) &&
    isOutnumbered(situation)
  )
    return;
  if (isShort && count < profile.maxFactories) {
    const factory = situation.best(
      (design) => isBuilding(design) && design.can('produce'),
      (design) => design.cost / productionRate(design),
    );
    raise(situation, factory, home, rear);
  } else if (count > 0 || profile.maxFactories === 0)
    raise(situation, labWorthBuilding(situation) ?? lateWork(situation), home, rear);
}
