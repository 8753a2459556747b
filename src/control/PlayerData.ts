import type { Area, Point } from '../sim/map/Area';
import { clamp, TICKS_PER_SECOND } from '../sim/measures';
import { exactly, int32, listOf, pairOf, type ValueOf, whole } from '../sim/support/schema';
import { memoized } from '../view/memoized';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';
import { logSchema } from './EventLog';
import type { Prompt } from './Prompt';
import { Viewport } from './Viewport';

/** In the order of the keyboard. */
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

const UNITS_SURVEYED_A_TICK = 500;

const count = whole(2 ** 31);
const point = pairOf(int32);

/** The part of PlayerData that a save keeps. Groups and bookmarks are given by digit, and units by id. */
export const savedViewSchema = exactly(
  {
    cursor: point,
    view: exactly({ x: int32, y: int32, width: count, height: count }),
    selection: listOf(count),
    groups: listOf(pairOf(count, listOf(count))),
    bookmarks: listOf(pairOf(count, point)),
  },
  { log: logSchema },
);

export type SavedView = ValueOf<typeof savedViewSchema>;

/** What one person has in hand during a match. None of it is part of the simulation. */
export class PlayerData extends Viewport {
  prompt: Prompt | undefined = undefined;
  readonly bookmarks = new Map<number, Point>();
  lastAlert: Point | undefined = undefined;
  private selected: readonly SeenUnit[] = [];
  private readonly groups = new Map<number, { members: Set<SeenUnit>; inSight(revision: string): SeenUnit[] }>();
  private commandsObeyed = 0;
  // A frame asks for each of these many times, and there may be thousands of units in them.
  private readonly inSight = memoized((units: readonly SeenUnit[], _revision: string) =>
    units.filter((unit) => this.view.sees(unit)),
  );
  private readonly ownedAmong = memoized((units: readonly SeenUnit[]) => units.filter((unit) => this.view.owns(unit)));
  private readonly setOf = memoized((units: readonly SeenUnit[]) => new Set(units));
  private readonly unitsIn = memoized((area: Area, _revision: string) =>
    this.view.unitsIn(area).sort((a, b) => a.layer - b.layer),
  );

  constructor(readonly view: PlayerView) {
    super(view.map);
    view.events.onObeyed(() => this.commandsObeyed++);
    view.events.on('built', ({ unit, by }) => {
      if (!unit.design.isMobile) return;
      for (const { members } of this.groups.values()) if (members.has(by)) members.add(unit);
    });
  }

  /** It changes whenever what the view shows may have. */
  get revision(): string {
    return `${this.revisionEvery(1)} ${this.unitCount}`;
  }

  /** For overviews that go through every unit: in a battle of thousands, it changes only every few ticks. */
  get overviewRevision(): string {
    return this.revisionEvery(clamp(Math.ceil(this.unitCount / UNITS_SURVEYED_A_TICK), 1, TICKS_PER_SECOND));
  }

  /** Those on the screen, the lowest layer first. */
  get shownUnits(): readonly SeenUnit[] {
    return this.unitsIn(this.shown, this.revision);
  }

  get savedView(): SavedView {
    const idsOf = (units: Iterable<SeenUnit>) => [...units].map(({ id }) => id);
    return {
      cursor: this.point,
      view: this.shown,
      selection: idsOf(this.selected),
      groups: [...this.groups].map(([digit, { members }]) => [digit, idsOf(members)]),
      bookmarks: [...this.bookmarks],
    };
  }

  set savedView({ cursor, view: shown, selection, groups, bookmarks }: SavedView) {
    const unitsOf = (ids: readonly number[]) => ids.flatMap((id) => this.view.unit(id) ?? []);
    this.placeCursor(cursor);
    this.shown = shown;
    this.selected = unitsOf(selection);
    for (const [digit, ids] of groups) this.bindGroup(digit, unitsOf(ids));
    for (const [digit, at] of bookmarks) this.bookmarks.set(digit, at);
  }

  get selection(): readonly SeenUnit[] {
    const seen = this.inSight(this.selected, this.revision);
    // One that goes out of sight leaves the selection for good.
    if (seen.length < this.selected.length) this.selected = seen;
    return seen;
  }

  set selection(units: readonly SeenUnit[]) {
    this.selected = units;
  }

  /** The part of the selection that takes orders. */
  get commanded(): readonly SeenUnit[] {
    return this.ownedAmong(this.selection);
  }

  get selectedSet(): ReadonlySet<SeenUnit> {
    return this.setOf(this.selection);
  }

  /** Whether all of them are selected. */
  holdsAll(units: readonly SeenUnit[]): boolean {
    const { selectedSet } = this;
    return units.every((unit) => selectedSet.has(unit));
  }

  group(digit: number): readonly SeenUnit[] {
    return this.groups.get(digit)?.inSight(this.revision) ?? [];
  }

  bindGroup(digit: number, units: readonly SeenUnit[]): void {
    const members = new Set(units);
    const inSight = memoized((_revision: string) => {
      for (const unit of members) if (!this.view.unit(unit.id)) members.delete(unit);
      return [...members].filter((unit) => this.view.sees(unit));
    });
    this.groups.set(digit, { members, inSight });
  }

  private get unitCount(): number {
    return this.view.players.reduce((sum, { number }) => sum + (this.view.countOf(number) ?? 0), 0);
  }

  private revisionEvery(ticks: number): string {
    const { view } = this;
    return `${Math.floor(view.ticks / ticks)}/${ticks} ${this.commandsObeyed} ${view.player} ${view.fogOf}`;
  }
}
