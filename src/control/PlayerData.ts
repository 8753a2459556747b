import type { Design } from '../sim/design/Design';
import type { Game } from '../sim/Game';
import { type Area, cellArea, distanceSquared, type Point } from '../sim/map/Area';
import { clamp } from '../sim/measures';
import type { Unit } from '../sim/unit/Unit';
import type { BuildList } from './BuildList';

/** The view follows the cursor when it comes this close to the edge. */
const MARGIN = 4;

/** In the order of the keyboard. */
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export type DigitVerb = 'bindGroup' | 'addToGroup' | 'bookmark' | 'jumpToBookmark';

/** A step that is waiting for more keys. */
export type Prompt =
  | { readonly type: 'box'; readonly anchor: Point }
  | { readonly type: 'list'; readonly list: BuildList }
  | { readonly type: 'place'; readonly design: Design; readonly builders: readonly Unit[] }
  | { readonly type: 'digit'; readonly verb: DigitVerb }
  | { readonly type: 'labels'; readonly labels: ReadonlyMap<string, Point> }
  | { readonly type: 'minimap' }
  | { readonly type: 'demolish' };

/** What one person has in hand during a match. None of it is part of the simulation. */
export class PlayerData {
  cursor: Area = cellArea(0, 0);
  /** The cells on screen. It may hang over the edges of a small map. */
  view: Area = { x: 0, y: 0, width: 1, height: 1 };
  prompt: Prompt | undefined = undefined;
  readonly bookmarks = new Map<number, Point>();
  lastAlert: Point | undefined = undefined;
  /** Undefined for a watcher, who sees everything and owns nothing. */
  readonly team: number | undefined;
  private selected: readonly Unit[] = [];
  private readonly groups = new Map<number, Set<Unit>>();

  constructor(
    readonly game: Game,
    readonly player: number | undefined,
  ) {
    this.team = player === undefined ? undefined : game.player(player).team;
    game.events.on('built', ({ unit, by }) => {
      if (!unit.design.isMobile) return;
      for (const group of this.groups.values()) if (group.has(by)) group.add(unit);
    });
  }

  get selection(): readonly Unit[] {
    if (this.selected.some((unit) => !this.sees(unit))) this.selected = this.selected.filter((unit) => this.sees(unit));
    return this.selected;
  }

  set selection(units: readonly Unit[]) {
    this.selected = units;
  }

  /** The part of the selection that takes orders. */
  get commanded(): Unit[] {
    return this.selection.filter((unit) => this.owns(unit));
  }

  owns(unit: Unit): boolean {
    return unit.player === this.player;
  }

  sees(unit: Unit): boolean {
    return unit.alive && (this.team === undefined || this.game.vision.sees(this.team, unit));
  }

  isVisible(place: number): boolean {
    return this.team === undefined || this.game.vision.isVisible(this.team, place);
  }

  isEnemy(unit: Unit): boolean {
    return this.team !== undefined && unit.team !== this.team;
  }

  group(digit: number): Unit[] {
    const group = this.groups.get(digit) ?? new Set();
    for (const unit of group) if (!unit.alive) group.delete(unit);
    return [...group];
  }

  bindGroup(digit: number, units: readonly Unit[]): void {
    this.groups.set(digit, new Set(units));
  }

  get point(): Point {
    return [this.cursor.x, this.cursor.y];
  }

  /** The view scrolls as little as it can. */
  moveCursor([x, y]: Point): void {
    this.placeCursor([x, y]);
    const { cursor, view } = this;
    this.scrollTo([
      clamp(view.x, cursor.x + MARGIN + 1 - view.width, cursor.x - MARGIN),
      clamp(view.y, cursor.y + MARGIN + 1 - view.height, cursor.y - MARGIN),
    ]);
  }

  /** The view stays as it is. */
  placeCursor([x, y]: Point): void {
    const { map } = this.game;
    this.cursor = map.areaAt(map.placeNear(x, y));
  }

  /** A place that is off screen comes to its middle. */
  jumpTo(point: Point): void {
    if (distanceSquared(this.view, cellArea(...point)) > 0) this.centreOn(point);
    else this.moveCursor(point);
  }

  centreOn(point: Point): void {
    this.placeCursor(point);
    this.scrollTo([this.cursor.x - (this.view.width >> 1), this.cursor.y - (this.view.height >> 1)]);
  }

  /** The cursor keeps its spot on the screen. */
  scrollBy([dx, dy]: Point): void {
    const { view, cursor } = this;
    this.scrollTo([view.x + dx, view.y + dy]);
    this.placeCursor([cursor.x + this.view.x - view.x, cursor.y + this.view.y - view.y]);
  }

  resizeView(width: number, height: number): void {
    if (width === this.view.width && height === this.view.height) return;
    this.view = { ...this.view, width, height };
    this.centreOn(this.point);
  }

  private scrollTo([x, y]: Point): void {
    const { map } = this.game;
    const within = (start: number, shown: number, whole: number) =>
      shown >= whole ? (whole - shown) >> 1 : clamp(start, 0, whole - shown);
    this.view = { ...this.view, x: within(x, this.view.width, map.width), y: within(y, this.view.height, map.height) };
  }
}
