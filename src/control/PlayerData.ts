import type { Design } from '../sim/design/Design';
import type { Game } from '../sim/Game';
import { type Area, cellArea, distanceSquared, type Point } from '../sim/map/Area';
import type { Terrain } from '../sim/map/Terrain';
import { clamp } from '../sim/measures';
import type { Unit } from '../sim/unit/Unit';
import type { Sighting } from '../sim/vision/Sightings';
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
  private selected: readonly Unit[] = [];
  private readonly groups = new Map<number, Set<Unit>>();

  constructor(
    readonly game: Game,
    /** Undefined for a watcher, who owns nothing. */
    public player: number | undefined,
    /** In a sandbox the player sees everything, places units and changes sides. */
    readonly isSandbox = false,
  ) {
    game.events.on('built', ({ unit, by }) => {
      if (!unit.design.isMobile) return;
      for (const group of this.groups.values()) if (group.has(by)) group.add(unit);
    });
  }

  get team(): number | undefined {
    return this.player === undefined ? undefined : this.game.player(this.player).team;
  }

  /** The team whose fog is shown, if any. */
  get fog(): number | undefined {
    return this.isSandbox ? undefined : this.team;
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
    return unit.isOnMap && (this.fog === undefined || this.game.vision.sees(this.fog, unit));
  }

  isVisible(place: number): boolean {
    return this.fog === undefined || this.game.vision.isVisible(this.fog, place);
  }

  isEnemy(unit: Unit): boolean {
    return this.team !== undefined && unit.team !== this.team;
  }

  /** Whether the player may look into its memory. */
  canInspect(unit: Unit): boolean {
    return this.fog === undefined || !this.isEnemy(unit);
  }

  knownTerrain(place: number): Terrain | undefined {
    return this.fog === undefined ? this.game.map.terrainAt(place) : this.game.vision.knownTerrain(this.fog, place);
  }

  rememberedBuildings(): Sighting[] {
    return this.fog === undefined ? [] : this.game.sightings.of(this.fog);
  }

  group(digit: number): Unit[] {
    const group = this.groups.get(digit) ?? new Set();
    for (const unit of group) if (!unit.alive) group.delete(unit);
    return [...group].filter((unit) => unit.isOnMap);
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
