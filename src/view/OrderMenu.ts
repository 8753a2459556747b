import { depotFor, expansionSites } from '../modules/economy/expansion';
import { KnownOre } from '../modules/economy/KnownOre';
import { drawnTerrain, siteArea, whyNotBuildAt } from '../modules/economy/sites';
import { findSite } from '../modules/logic/knowledge/site';
import type { Design } from '../sim/design/Design';
import type { Game } from '../sim/Game';
import { commandsOf } from '../sim/Mode';
import { type Area, cellArea, cornerOf, distanceSquared, type Point } from '../sim/map/Area';
import { pointAlong } from '../sim/map/spans';
import { toReach } from '../sim/measures';
import type { Intention } from '../sim/orders/Command';
import type { MenuEntry, OrderKind } from '../sim/orders/OrderKind';
import type { Unit } from '../sim/unit/Unit';
import { liveUnit } from './liveUnit';
import { memoized } from './memoized';
import type { PlayerView } from './PlayerView';
import type { SeenUnit } from './SeenUnit';

const ORE_NEARBY = toReach(12);
/** As a share of the way to it. */
const AWAY_FROM_ORE = 0.7;

/** A key that the selection offers, and the order that it gives. */
export interface Offer extends MenuEntry {
  readonly units: readonly SeenUnit[];
  readonly intention: Intention;
}

/** What Enter means. */
export interface ObviousOrder {
  readonly label: string;
  /** The unit that it has snapped to. */
  readonly target?: SeenUnit;
  intentions(queue: boolean): Intention[];
}

/** Asks the table of orders what a selection can do. */
export class OrderMenu {
  private readonly kinds: readonly OrderKind[];
  private readonly ableAmong = memoized(ableAmong);

  constructor(
    private readonly game: Game,
    private readonly view: PlayerView,
  ) {
    this.kinds = [...commandsOf(game.mode).values()].filter((kind): kind is OrderKind => 'give' in kind);
  }

  /** By id: the designs that every player began the match with. */
  get commonDesigns(): Map<string, Design> {
    const common = this.game.catalogue.designs.filter(({ definition }) => !definition.personal);
    return new Map(common.map((design) => [design.id, design]));
  }

  /** The building that an expansion raises. */
  get depot(): Design | undefined {
    return depotFor(this.game, this.view.player as number);
  }

  expansionSites(builder: SeenUnit, design: Design): Area[] {
    return expansionSites(this.game, liveUnit(builder), design);
  }

  /** Where the map was drawn with ore that the player has not seen. */
  hasUnexploredOre(place: number): boolean {
    return !this.view.knownTerrain(place) && drawnTerrain(this.game, place).deposit !== undefined;
  }

  /** One that shuts no way, on the side away from any ore, so that it is not in the harvesters' path. */
  siteNear(builder: SeenUnit, design: Design, near: Area): Area | undefined {
    const { game } = this;
    const unit = liveUnit(builder);
    const ore = game.cache(KnownOre).nearest(unit, near, unit.place, ORE_NEARBY, () => true);
    const side = ore === 0 ? near : cellArea(...pointAlong(cornerOf(near), game.map.pointOf(ore), -AWAY_FROM_ORE));
    const place = findSite(game, unit, design, side);
    return place === 0 ? undefined : siteArea(design, this.game.map.pointOf(place));
  }

  whyNotPlan(design: Design, area: Area): string | undefined {
    const { game, view } = this;
    return view.isSandbox
      ? view.whyNotBuildAt(design, area)
      : whyNotBuildAt(game, view.player ?? 1, design, area, true);
  }

  /** The most useful first. */
  offers(selected: readonly SeenUnit[], at: Point): Offer[] {
    const { game } = this;
    const { player } = this.view;
    const { selection, ableFor } = this.ableAmong(selected);
    const offers = (player === undefined ? [] : this.kinds).flatMap((kind) => {
      const able = kind.menu ? ableFor(kind) : [];
      const units = able.length > 0 ? able : (kind.standIns?.(game, player as number) ?? []);
      return (units.length > 0 ? (kind.menu?.(units, game, selection) ?? []) : []).map((entry) => ({
        ...entry,
        units,
        get intention() {
          return intentionOf(kind, units, { at, ...entry.fields });
        },
      }));
    });
    return offers
      .sort((a, b) => a.rank - b.rank)
      .filter(({ action }, index) => !action || offers.findIndex((other) => other.action === action) === index);
  }

  /** `near` are the units round the cursor, nearest first. Those of the selection that cannot do it just go there. */
  obviousOrder(selected: readonly SeenUnit[], cursor: Area, near: readonly SeenUnit[]): ObviousOrder | undefined {
    const { game } = this;
    const { selection, ableFor } = this.ableAmong(selected);
    const at = cornerOf(cursor);
    const place = game.map.place(...at);
    for (const kind of this.kinds.toSorted((a, b) => (a.obvious?.rank ?? 0) - (b.obvious?.rank ?? 0))) {
      const { obvious, fields, task } = kind;
      const able = obvious ? ableFor(kind) : [];
      if (!obvious || able.length === 0) continue;
      const targets =
        'target' in fields ? near.filter((unit) => obvious.snaps || distanceSquared(unit, cursor) === 0) : [undefined];
      for (const target of targets) {
        const units = obvious.among(able, { place, target: target && liveUnit(target) }, game);
        if (units.length === 0) continue;
        const intentions = (queue: boolean) => {
          const busy = new Set(units);
          const others = selection.filter((unit) => unit.design.isMobile && !busy.has(unit)).map(({ id }) => id);
          const following = { type: task?.isFight ? 'attackMove' : 'move', units: others, at, queue };
          return [
            intentionOf(kind, units, { at, target: target?.id, queue }),
            ...(others.length > 0 ? [following] : []),
          ];
        };
        return { label: target ? `${obvious.label} ${target.design.name}` : obvious.label, target, intentions };
      }
    }
    return undefined;
  }
}

/** Each design is asked once, and orders that are for the same designs share one list, so an army costs little. */
function ableAmong(selected: readonly SeenUnit[]) {
  const selection = selected.map(liveUnit);
  const designs = [...new Set(selection.map(({ design }) => design))];
  const lists = new Map<string, readonly Unit[]>();
  const ableFor = ({ isFor, reachesSites = false }: OrderKind): readonly Unit[] => {
    const able = new Set(designs.filter(isFor));
    if (able.size === 0) return [];
    const key = `${reachesSites} ${designs.map((design) => Number(able.has(design))).join('')}`;
    const units =
      lists.get(key) ?? selection.filter((unit) => able.has(unit.design) && (reachesSites || unit.isFinished));
    lists.set(key, units);
    return units;
  };
  return { selection, ableFor };
}

/** With those of `values` that the order has fields for. */
const intentionOf = ({ type, fields, optional }: OrderKind, units: readonly Unit[], values: object): Intention => ({
  type,
  units: units.map(({ id }) => id),
  ...Object.fromEntries(Object.entries(values).filter(([field]) => field in fields || field in (optional ?? {}))),
});
