import { isWorker } from '../modules/roles';
import { lowest } from '../sim/lowest';
import { type Area, centreOf, distanceSquared, grown, middleOf, nearestTo, type Point } from '../sim/map/Area';
import { LAYERS } from '../sim/map/Layer';
import { toReach } from '../sim/measures';
import { ORDER } from '../sim/unit/cells';
import { IDLE } from '../sim/unit/Order';
import type { Unit } from '../sim/unit/Unit';
import { cycled } from './cycled';
import type { PlayerData } from './PlayerData';

const SNAP_CELLS = 2;

export const isSoldier = (unit: Unit): boolean => unit.design.isMobile && !isWorker(unit.design);
export const isIdleWorker = (unit: Unit): boolean => isWorker(unit.design) && unit.get(ORDER) === IDLE;

export function boxBetween([x1, y1]: Point, [x2, y2]: Point): Area {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x1 - x2) + 1, height: Math.abs(y1 - y2) + 1 };
}

/** The ways of choosing units. Each returns what to tell the player if there was nothing to choose. */
export class Selector {
  constructor(private readonly data: PlayerData) {}

  /** Those that the player can see. */
  unitsIn(area: Area): Unit[] {
    const { map, units } = this.data.game;
    const ids = new Set<number>();
    for (const place of map.placesIn(area)) for (const layer of LAYERS) ids.add(map.occupants[layer][place]);
    return [...ids].flatMap((id) => units.byId(id) ?? []).filter((unit) => this.data.sees(unit));
  }

  /** The nearest unit within two cells of the cursor; of equals, a mobile one. */
  snapped(suits: (unit: Unit) => boolean): Unit | undefined {
    const { cursor } = this.data;
    return lowest(this.unitsIn(grown(cursor, SNAP_CELLS)), (unit) => {
      const distance = distanceSquared(unit, cursor);
      return suits(unit) && distance <= toReach(SNAP_CELLS) ? 2 * distance + (unit.design.isMobile ? 0 : 1) : Infinity;
    });
  }

  /** What Space would take: the player's own if one is near, unless the cursor is right on another's. */
  get candidate(): Unit | undefined {
    const nearest = this.snapped(() => true);
    if (!nearest || distanceSquared(nearest, this.data.cursor) === 0) return nearest;
    return this.snapped((unit) => this.data.owns(unit)) ?? nearest;
  }

  selectAtCursor(): void {
    const { candidate } = this;
    this.data.selection = candidate ? [candidate] : [];
  }

  selectAlike(): void {
    const [first] = this.data.selection;
    if (first)
      this.data.selection = this.unitsIn(this.data.view).filter(
        ({ design, player }) => design.id === first.design.id && player === first.player,
      );
  }

  toggleAtCursor(): string | undefined {
    const { data } = this;
    const unit = this.snapped((candidate) => data.owns(candidate));
    if (!unit) return 'None of your units is at the cursor';
    data.selection = data.selection.includes(unit)
      ? data.commanded.filter((other) => other !== unit)
      : [...data.commanded, unit];
    return undefined;
  }

  /** Buildings are taken only from a box with no mobile units in it. */
  selectBox(box: Area, isAdding = false): string | undefined {
    const { data } = this;
    const own = this.unitsIn(box).filter((unit) => data.owns(unit) || data.player === undefined);
    const mobile = own.filter(({ design }) => design.isMobile);
    return this.take(
      [...new Set([...(isAdding ? data.commanded : []), ...(mobile.length > 0 ? mobile : own)])],
      'None of your units is in the box',
    );
  }

  selectArmy(isAgain: boolean): string | undefined {
    const army = this.own.filter(isSoldier);
    if (isAgain) this.jumpToMiddleOf(army);
    return this.take(army, 'You have no army yet: make one at a factory');
  }

  /** With none idle, it takes one that is at work, since the player wants a builder. */
  selectWorker(): string | undefined {
    const workers = this.own.filter(({ design }) => isWorker(design));
    const idle = workers.filter(isIdleWorker);
    const [current] = this.data.selection;
    const isCycling = idle.length > 0 || workers.includes(current);
    const worker = isCycling ? cycled(idle.length > 0 ? idle : workers, current) : nearestTo(this.data.cursor, workers);
    if (worker && idle.length > 0) this.data.jumpTo(centreOf(worker));
    return this.take(worker ? [worker] : [], 'You have no workers');
  }

  /** Factories come first, since they are wanted most. */
  selectBuilding(): string | undefined {
    const rank = ({ design }: Unit) => (design.can('produce') ? 0 : 1);
    const buildings = this.own.filter((unit) => unit.isObstacle).sort((a, b) => rank(a) - rank(b));
    const building = cycled(buildings, this.data.selection[0]);
    if (building) this.data.jumpTo(centreOf(building));
    return this.take(building ? [building] : [], 'You have no buildings');
  }

  selectGroup(digit: number, isAgain: boolean): string | undefined {
    const group = this.data.group(digit);
    if (isAgain) this.jumpToMiddleOf(group);
    return this.take(group, `Group ${digit} is empty`);
  }

  private get own(): Unit[] {
    const { game, player } = this.data;
    return player === undefined ? [] : game.units.ownedBy(player).filter((unit) => unit.isOnMap);
  }

  /** To a member, since the middle of a scattered group may be nowhere. */
  private jumpToMiddleOf(units: readonly Unit[]): void {
    const mobile = units.filter(({ design }) => design.isMobile);
    const members = mobile.length > 0 ? mobile : units;
    const unit = nearestTo(middleOf(members), members);
    if (unit) this.data.centreOn(centreOf(unit));
  }

  private take(units: readonly Unit[], otherwise: string): string | undefined {
    if (units.length === 0) return otherwise;
    this.data.selection = units;
    return undefined;
  }
}
