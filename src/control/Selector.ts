import { isWorker } from '../modules/roles';
import { type Area, cellArea, centreOf, distanceSquared, grown, isWithin, nearestTo } from '../sim/map/Area';
import { IDLING } from '../sim/orders/Order';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';
import { cycled } from './cycled';
import type { PlayerData } from './PlayerData';

const SNAP_CELLS = 2;

export const isSoldier = ({ design }: Pick<SeenUnit, 'design'>): boolean => design.isMobile && !isWorker(design);
export const isIdleWorker = (view: PlayerView, unit: SeenUnit): boolean =>
  isWorker(unit.design) && view.detailsOf(unit)?.task === IDLING;

const mobileOrAll = (units: readonly SeenUnit[]) =>
  units.some(({ design }) => design.isMobile) ? units.filter(({ design }) => design.isMobile) : units;

/** The ways of choosing units. Each returns what to tell the player if there was nothing to choose. */
export class Selector {
  /** Those that `selectWorker` is going through. */
  private workers: SeenUnit[] = [];
  private shownWorker: SeenUnit | undefined = undefined;

  constructor(private readonly data: PlayerData) {}

  /** The units within two cells of the cursor, nearest first; of equals, the mobile ones. */
  nearCursor(): SeenUnit[] {
    const { cursor, view, step } = this.data;
    const score = (unit: SeenUnit) => 2 * distanceSquared(unit, cursor) + (unit.design.isMobile ? 0 : 1);
    const cells = Math.max(SNAP_CELLS, step);
    return view
      .unitsIn(grown(cursor, cells))
      .filter((unit) => isWithin(cells, unit, cursor))
      .sort((a, b) => score(a) - score(b));
  }

  /** What Space would take: the player's own if one is near, unless the cursor is right on another's. */
  get candidate(): SeenUnit | undefined {
    const near = this.nearCursor();
    const [nearest] = near;
    if (!nearest || distanceSquared(nearest, this.data.cursor) === 0) return nearest;
    return near.find((unit) => this.data.view.owns(unit)) ?? nearest;
  }

  selectAtCursor(): void {
    const { candidate } = this;
    this.data.selection = candidate ? [candidate] : [];
  }

  selectAlike(): void {
    const { data } = this;
    const [first] = data.selection;
    const isAlike = ({ design, player }: SeenUnit) => design.id === first.design.id && player === first.player;
    if (first) data.selection = data.shownUnits.filter(isAlike);
  }

  toggleAtCursor(): string | undefined {
    const { data } = this;
    const unit = this.nearCursor().find((candidate) => data.view.owns(candidate));
    if (!unit) return 'None of your units is at the cursor';
    data.selection = data.selection.includes(unit)
      ? data.commanded.filter((other) => other !== unit)
      : [...data.commanded, unit];
    return undefined;
  }

  /** Buildings are taken only from a box with no mobile units in it. */
  selectBox(box: Area, isAdding = false): string | undefined {
    const { view, commanded } = this.data;
    const own = view
      .unitsIn(box)
      .filter((unit) => (view.owns(unit) || view.player === undefined) && !view.detailsOf(unit)?.isDrone);
    const units = new Set([...(isAdding ? commanded : []), ...mobileOrAll(own)]);
    return this.take([...units], 'None of your units is in the box');
  }

  selectArmy(isAgain: boolean): string | undefined {
    const { view } = this.data;
    const army = view.ownUnits().filter((unit) => isSoldier(unit) && !view.detailsOf(unit)?.isDrone);
    if (isAgain) this.jumpToMiddleOf(army);
    return this.take(army, 'You have no army yet: make one at a factory');
  }

  /** The idle come first, and then the nearest. The cursor stays, until a second press goes to it, and more to the others. */
  selectWorker(isAgain: boolean): string | undefined {
    const { data } = this;
    const { view, cursor } = data;
    const rank = (unit: SeenUnit) => Number(!isIdleWorker(view, unit));
    const workers = isAgain
      ? this.workers.filter((unit) => view.sees(unit))
      : view.ownUnits().filter(({ design }) => isWorker(design));
    if (!isAgain) workers.sort((a, b) => rank(a) - rank(b) || distanceSquared(a, cursor) - distanceSquared(b, cursor));
    this.workers = workers;
    this.shownWorker = isAgain ? cycled(workers, this.shownWorker) : undefined;
    if (this.shownWorker) data.jumpTo(centreOf(this.shownWorker));
    return this.take(this.shownWorker ? [this.shownWorker] : workers.slice(0, 1), 'You have no workers');
  }

  /** Factories come first, since they are wanted most. */
  selectBuilding(): string | undefined {
    const rank = ({ design }: SeenUnit) => (design.can('produce') ? 0 : 1);
    const own = this.data.view.ownUnits();
    const buildings = own.filter((unit) => unit.isObstacle).sort((a, b) => rank(a) - rank(b));
    const building = cycled(buildings, this.data.selection[0]);
    if (building) this.data.jumpTo(centreOf(building));
    return this.take(building ? [building] : [], 'You have no buildings');
  }

  selectGroup(digit: number, isAgain: boolean): string | undefined {
    const group = this.data.group(digit);
    if (isAgain) this.jumpToMiddleOf(group);
    return this.take(group, `Group ${digit} is empty`);
  }

  /** To a member in the main body: the mean of a scattered group may be nowhere, or by a straggler. */
  private jumpToMiddleOf(units: readonly SeenUnit[]): void {
    const members = mobileOrAll(units);
    const median = (axis: 'x' | 'y') => Int32Array.from(members, (member) => member[axis]).sort()[members.length >> 1];
    const unit = nearestTo(cellArea(median('x'), median('y')), members);
    if (unit) this.data.centreOn(centreOf(unit));
  }

  private take(units: readonly SeenUnit[], otherwise: string): string | undefined {
    if (units.length === 0) return otherwise;
    this.data.selection = units;
    return undefined;
  }
}
