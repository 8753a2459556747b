import type { Design } from '../sim/design/Design';
import type { Point } from '../sim/map/Area';
import { exactly, int32, listOf, pairOf, type ValueOf, whole } from '../sim/support/schema';
import type { Offer } from '../view/OrderMenu';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';
import type { BuildList } from './BuildList';
import { logSchema } from './EventLog';
import { Viewport } from './Viewport';

/** In the order of the keyboard. */
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

const DIGIT_VERBS = ['bindGroup', 'addToGroup', 'bookmark', 'jumpToBookmark'] as const;
export type DigitVerb = (typeof DIGIT_VERBS)[number];
export const isDigitVerb = (action: string): action is DigitVerb => DIGIT_VERBS.includes(action as DigitVerb);

export interface PlacePrompt {
  readonly type: 'place';
  readonly design: Design;
  /** With none it is the sandbox's, and is placed at once. */
  readonly builders: readonly SeenUnit[];
  /** Where the cursor was when a row was begun. */
  anchor?: Point;
  /** The depot by which it was last offered a site. */
  base?: SeenUnit;
  /** While it is offered ore fields: how many so far, and where the cursor and the view go back to. */
  tour?: { offered: number; readonly cursor: Point; readonly middle: Point };
}

/** An order that waits for the other end of its line, or corner of its area. */
export interface SpanPrompt {
  readonly type: 'line' | 'area';
  readonly offer: Offer;
  anchor: Point;
}

/** A step that is waiting for more keys. */
export type Prompt =
  | { readonly type: 'box'; readonly anchor: Point }
  | { readonly type: 'list'; readonly list: BuildList }
  | PlacePrompt
  | SpanPrompt
  | { readonly type: 'route'; readonly units: readonly SeenUnit[]; readonly points: Point[] }
  | { readonly type: 'split' }
  | { readonly type: 'digit'; readonly verb: DigitVerb }
  | { readonly type: 'labels'; readonly labels: ReadonlyMap<string, Point> }
  | { readonly type: 'minimap' }
  | { readonly type: 'demolish' };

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
  private readonly groups = new Map<number, Set<SeenUnit>>();

  constructor(readonly view: PlayerView) {
    super(view.map);
    view.events.on('built', ({ unit, by }) => {
      if (!unit.design.isMobile) return;
      for (const group of this.groups.values()) if (group.has(by)) group.add(unit);
    });
  }

  get savedView(): SavedView {
    const idsOf = (units: Iterable<SeenUnit>) => [...units].map(({ id }) => id);
    return {
      cursor: this.point,
      view: this.shown,
      selection: idsOf(this.selected),
      groups: [...this.groups].map(([digit, units]) => [digit, idsOf(units)]),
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
    if (this.selected.some((unit) => !this.view.sees(unit)))
      this.selected = this.selected.filter((unit) => this.view.sees(unit));
    return this.selected;
  }

  set selection(units: readonly SeenUnit[]) {
    this.selected = units;
  }

  /** The part of the selection that takes orders. */
  get commanded(): SeenUnit[] {
    return this.selection.filter((unit) => this.view.owns(unit));
  }

  group(digit: number): SeenUnit[] {
    const group = this.groups.get(digit) ?? new Set();
    for (const unit of group) if (!this.view.unit(unit.id)) group.delete(unit);
    return [...group].filter((unit) => this.view.sees(unit));
  }

  bindGroup(digit: number, units: readonly SeenUnit[]): void {
    this.groups.set(digit, new Set(units));
  }
}
