import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { cellArea, distanceSquared } from '../../sim/map/Area';
import { DESIGN_FIELD, PLACE_FIELD, SPAN_FIELDS } from '../../sim/orders/Command';
import { orderKind } from '../../sim/orders/OrderKind';
import { lowest } from '../../sim/support/lowest';
import { ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from './Account';
import { assignSite, BUILD, CANNOT_BUILD, canBuild, PLAN, withBuilding } from './buildOrders';
import { depotFor, expansionSites, NO_DEPOT_DESIGN, NO_FREE_FIELD } from './expansion';
import { plannedSites, siteArea, sitesAlong } from './sites';

const builders = ({ units }: Game, player: number) => units.ableTo(player, 'build');

const plan = orderKind({
  type: 'plan',
  fields: { design: DESIGN_FIELD, at: PLACE_FIELD },
  isFor: canBuild,
  give: withBuilding((game, units, design, { at, queue }) =>
    assignSite(game, units, design, siteArea(design, at), queue, true),
  ),
  task: { code: PLAN, doing: 'waiting to build', isWork: true, persists: true, places: ['target'] },
});

/** Sites that are taken are left out. */
const planLine = orderKind({
  type: 'planLine',
  fields: { design: DESIGN_FIELD, ...SPAN_FIELDS },
  queuesItself: true,
  isFor: canBuild,
  give: withBuilding((game, units, design, { at, to, queue }) => {
    const refusals = sitesAlong(design, at, to).map((area) => assignSite(game, units, design, area, queue, true));
    return refusals.includes(undefined) ? undefined : refusals[0];
  }),
});

const expand = orderKind({
  type: 'expand',
  fields: {},
  queuesItself: true,
  isFor: canBuild,
  give(game, units, { player, queue }) {
    const builder = units.find(({ design }) => canBuild(design));
    if (!builder) return CANNOT_BUILD;
    const design = depotFor(game, player);
    if (!design) return NO_DEPOT_DESIGN;
    const [site] = expansionSites(game, builder, design, 1);
    return site ? assignSite(game, units, design, site, queue, true) : NO_FREE_FIELD;
  },
  keys: { expand: { keys: ['E'], does: 'expand to the next ore field', givesWay: true } },
  menu: ([builder], _game, selection) => [
    { action: 'expand', rank: selection.includes(builder) ? 12 : 91, label: 'expand', asks: 'field' },
  ],
  standIns: builders,
});

/** Drops the building, planned or paid for but not begun, that is nearest to the place. */
const cancelPlan = orderKind({
  type: 'cancelPlan',
  fields: { at: PLACE_FIELD },
  isFor: canBuild,
  give(game, units, { player, at }) {
    const site = lowest(plannedSites(game, player), ({ builder, area }) =>
      units.includes(builder) ? distanceSquared(area, cellArea(...at)) : Infinity,
    );
    if (!site) return 'Nothing is planned';
    game.orders.drop(site.builder, site.index);
    return undefined;
  },
  menu: (units, game) =>
    units.some((unit) => game.orders.of(unit).some(({ kind }) => kind === PLAN || kind === BUILD))
      ? [{ action: 'cancel', rank: 72, label: 'cancel plan' }]
      : [],
  standIns: builders,
});

export const PLAN_ORDERS = [plan, planLine, expand, cancelPlan];

/** The building that a unit waits for the ore for, idle or while it harvests. */
export function awaitedBy(game: Game, unit: Unit): Design | undefined {
  const index = unit.get(ORDER) === PLAN ? 0 : unit.task.isEndless && game.orders.nextTask(unit).code === PLAN ? 1 : -1;
  return index < 0 ? undefined : game.catalogue.design(game.orders.of(unit)[index].detail);
}

export function oreAwaited(game: Game, player: number): number {
  const { tier } = accountOf(game, player);
  const costOf = (design?: Design) => (design && design.tier <= tier ? design.cost : 0);
  return builders(game, player).reduce((sum, unit) => sum + costOf(awaitedBy(game, unit)), 0);
}
