import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, nearestTo } from '../../sim/map/Area';
import { TOUCHING } from '../../sim/measures';
import { DESIGN_FIELD, PLACE_FIELD, UNIT_FIELD } from '../../sim/orders/Command';
import type { Failure, Order } from '../../sim/orders/Order';
import { orderAtUnit, orderKind } from '../../sim/orders/OrderKind';
import { QUEUE_FULL } from '../../sim/orders/Orders';
import { nearestByWay, Ways } from '../../sim/paths/Ways';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { canWalkUpTo } from '../driving/firingPlace';
import { HARVEST } from '../kinds/Harvester';
import { accountOf } from './Account';
import { noteSpending } from './ledger';
import { demolitionRefund, whyNotAffordable } from './prices';
import { siteArea, whyNotBuildAt } from './sites';

export const BUILD = 7;
export const ASSIST = 8;
/** A building that is not paid for yet. */
export const PLAN = 20;
export const SITE_BLOCKED: Failure = { code: 7, text: 'the building site is blocked' };

/** More than any distance, so a builder that is free is always chosen over one that is not. */
const BUSY = 1e7;

export const CANNOT_BUILD = 'Nothing selected can build';
export const canBuild = (design: Design): boolean => design.can('build');
export const isBuildingOrder = ({ kind }: Order): boolean => kind === BUILD || kind === ASSIST || kind === PLAN;
const ableToAssist = (units: readonly Unit[], site: Unit) =>
  site.isFinished ? [] : units.filter(({ design }) => canBuild(design));

/** For an order that names a building. */
export const withBuilding =
  <Fields extends { design: string; player: number }>(
    give: (game: Game, units: Unit[], design: Design, command: Fields) => string | undefined,
  ) =>
  (game: Game, units: Unit[], command: Fields) => {
    const design = game.catalogue.find(command.design, command.player);
    if (!design?.definition.buildable || design.isMobile) return `There is no building "${command.design}"`;
    return give(game, units, design, command);
  };

function nearestBuilder(game: Game, units: readonly Unit[], site: Area): Unit | undefined {
  const lengthOf = (unit: Unit) => (unit.design.isMobile ? game.cache(Ways).length(unit, unit.place, site) : 0);
  return units.length < 2 ? units[0] : (nearestByWay(site, units, lengthOf) ?? nearestTo(site, units));
}

/**
 * The nearest free builder goes. One that is already building does it next, so no site is left half done. What
 * `isPlanned` waits for the ore, and for its builder's earlier plans.
 */
export function assignSite(
  game: Game,
  units: readonly Unit[],
  design: Design,
  area: Area,
  queue = false,
  isPlanned = false,
): string | undefined {
  const { orders, catalogue } = game;
  const jobsOf = (unit: Unit) => orders.of(unit).filter(isBuildingOrder);
  if (!game.map.contains(area)) return whyNotBuildAt(game, units[0].player, design, area);
  const able = units.filter((unit) => canBuild(unit.design));
  const near = able.filter((unit) =>
    unit.design.isMobile ? canWalkUpTo(game, unit, area) : unit.distanceTo(area) <= TOUCHING,
  );
  const fewestJobs = near.reduce((fewest, unit) => Math.min(fewest, jobsOf(unit).length), Infinity);
  const free = near.filter((unit) => jobsOf(unit).length === fewestJobs);
  // One that cannot get there yet may be about to be carried, or else says so.
  const builder =
    nearestBuilder(game, free, area) ??
    lowest(able, (unit) => distanceSquared(unit, area) + jobsOf(unit).length * BUSY);
  if (!builder) return CANNOT_BUILD;
  const { player } = builder;
  const refusal =
    whyNotAffordable(game, player, design, isPlanned ? 0 : design.cost) ??
    whyNotBuildAt(game, player, design, area, isPlanned);
  if (refusal) return refusal;
  const jobs = jobsOf(builder);
  const account = accountOf(game, player);
  const mustWait = isPlanned && (account.ore < design.cost || jobs.some(({ kind }) => kind === PLAN));
  const field = orders.of(builder).find(({ kind }) => kind === HARVEST);
  const order = {
    kind: mustWait ? PLAN : BUILD,
    target: game.map.place(area.x, area.y),
    detail: catalogue.numberOf(design),
  };
  if (!orders.give(builder, order, queue || jobs.length > 0)) return QUEUE_FULL;
  if (!mustWait) account.ore -= design.cost;
  // A planned depot's builder stays to work the field beside it.
  if (field && !(isPlanned && design.can('depot'))) orders.give(builder, field, true);
  return undefined;
}

const build = orderKind({
  type: 'build',
  fields: { design: DESIGN_FIELD, at: PLACE_FIELD },
  isFor: canBuild,
  give: withBuilding((game, units, design, { at, queue }) =>
    assignSite(game, units, design, siteArea(design, at), queue),
  ),
  task: { code: BUILD, doing: 'building', isWork: true, persists: true, places: ['target'], failures: [SITE_BLOCKED] },
  keys: { build: { keys: ['b'], does: 'build or produce' } },
  menu: ([builder], _game, selection) => [
    { action: 'build', rank: selection.includes(builder) ? 11 : 90, label: 'build', asks: 'buildings' },
  ],
  standIns: ({ units }, player) => units.ableTo(player, 'build'),
});

const assist = orderKind({
  type: 'assist',
  fields: { target: UNIT_FIELD },
  isFor: canBuild,
  give: (game, units, command) =>
    orderAtUnit(game, units, command, { kind: ASSIST }, ableToAssist, ({ design, isFinished }) =>
      isFinished ? `${design.name} is already finished` : `Nothing selected can build ${design.name}`,
    ),
  task: { code: ASSIST, doing: 'building', isWork: true, persists: true },
  obvious: {
    rank: 30,
    label: 'build',
    among: (units, { target }) => (target?.team === units[0].team ? ableToAssist(units, target) : []),
  },
});

const demolish = orderKind({
  type: 'demolish',
  fields: {},
  reachesSites: true,
  isFor: (design) => !design.isMobile,
  give(game, units, { player }) {
    const buildings = units.filter(({ design }) => !design.isMobile);
    for (const building of buildings) {
      const refund = demolitionRefund(building);
      accountOf(game, player).ore += refund;
      noteSpending(game, building, -refund, 0);
      game.actions.announce('died', { place: building.place, unit: building });
      game.remove(building);
    }
    return buildings.length > 0 ? undefined : 'Only buildings can be demolished';
  },
  menu: (units, _game, selection) =>
    units.length < selection.length ? [] : [{ action: 'cancel', rank: 71, label: 'demolish', asks: 'confirmation' }],
});

export const BUILD_ORDERS = [build, assist, demolish];
