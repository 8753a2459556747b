import type { Design } from '../../sim/design/Design';
import { distanceSquared } from '../../sim/map/Area';
import { DESIGN_FIELD, PLACE_FIELD, UNIT_FIELD } from '../../sim/orders/Command';
import type { Failure } from '../../sim/orders/Order';
import { orderAtUnit, orderKind } from '../../sim/orders/OrderKind';
import { QUEUE_FULL } from '../../sim/orders/Orders';
import { lowest } from '../../sim/support/lowest';
import { ORDER, UNBUILT } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { HARVEST } from '../kinds/Harvester';
import { accountOf } from './Account';
import { noteSpending } from './ledger';
import { whyNotAffordable } from './prices';
import { siteArea, whyNotBuildAt } from './sites';

export const BUILD = 7;
export const ASSIST = 8;
export const SITE_BLOCKED: Failure = { code: 7, text: 'the building site is blocked' };

/** More than any distance, so a builder that is free is always chosen over one that is not. */
const BUSY = 1e7;

const canBuild = (design: Design) => design.can('build');
const isBuilding = (unit: Unit) => unit.get(ORDER) === BUILD || unit.get(ORDER) === ASSIST;
const ableToAssist = (units: readonly Unit[], site: Unit) =>
  site.isFinished ? [] : units.filter(({ design }) => canBuild(design));

/** The nearest free builder goes. One that is already building does it next, so no site is left half done. */
const build = orderKind({
  type: 'build',
  fields: { design: DESIGN_FIELD, at: PLACE_FIELD },
  isFor: canBuild,
  give(game, units, { design: id, at, player, queue }) {
    const { orders, catalogue } = game;
    const design = catalogue.find(id, player);
    if (!design?.definition.buildable || design.isMobile) return `There is no building "${id}"`;
    const area = siteArea(design, at);
    const builder = lowest(units, (unit) =>
      canBuild(unit.design) ? distanceSquared(unit, area) + (isBuilding(unit) ? BUSY : 0) : Infinity,
    );
    if (!builder) return 'Nothing selected can build';
    const refusal = whyNotAffordable(game, player, design) ?? whyNotBuildAt(game, player, design, area);
    if (refusal) return refusal;

    const field = orders.of(builder).find(({ kind }) => kind === HARVEST);
    const order = { kind: BUILD, target: game.map.place(...at), detail: catalogue.numberOf(design) };
    if (!orders.give(builder, order, queue || isBuilding(builder))) return QUEUE_FULL;
    accountOf(game, player).ore -= design.cost;
    if (field) orders.give(builder, field, true);
    return undefined;
  },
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

/** A site gives back the ore that has not been built into it yet. */
const demolish = orderKind({
  type: 'demolish',
  fields: {},
  reachesSites: true,
  isFor: (design) => !design.isMobile,
  give(game, units, { player }) {
    const buildings = units.filter(({ design }) => !design.isMobile);
    for (const building of buildings) {
      accountOf(game, player).ore += building.get(UNBUILT);
      noteSpending(game, building, -building.get(UNBUILT), 0);
      game.actions.announce('died', { place: building.place, unit: building });
      game.remove(building);
    }
    return buildings.length > 0 ? undefined : 'Only buildings can be demolished';
  },
  menu: (units, _game, selection) =>
    units.length < selection.length ? [] : [{ action: 'cancel', rank: 71, label: 'demolish', asks: 'confirmation' }],
});

export const BUILD_ORDERS = [build, assist, demolish];
