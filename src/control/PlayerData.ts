import type { Design } from '../sim/design/Design';
import type { Game } from '../sim/Game';
import type { Area, Point } from '../sim/map/Area';
import type { Terrain } from '../sim/map/Terrain';
import type { Unit } from '../sim/unit/Unit';
import type { Sighting } from '../sim/vision/Sightings';
import type { BuildList } from './BuildList';
import { Viewport } from './Viewport';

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

/** The part of PlayerData that a save keeps. Units are given by id. */
export interface Outlook {
  readonly cursor: Point;
  readonly view: Area;
  readonly selection: readonly number[];
  readonly groups: readonly (readonly [digit: number, units: readonly number[]])[];
  readonly bookmarks: readonly (readonly [digit: number, at: Point])[];
}

/** What one person has in hand during a match. None of it is part of the simulation. */
export class PlayerData extends Viewport {
  prompt: Prompt | undefined = undefined;
  readonly bookmarks = new Map<number, Point>();
  lastAlert: Point | undefined = undefined;
  /** For a watcher: the player through whose fog they look. */
  fogOf: number | undefined = undefined;
  private selected: readonly Unit[] = [];
  private readonly groups = new Map<number, Set<Unit>>();

  constructor(
    readonly game: Game,
    /** Undefined for a watcher, who owns nothing. */
    public player: number | undefined,
    /** In a sandbox the player sees everything, places units and changes sides. */
    readonly isSandbox = false,
  ) {
    super(game.map);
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
    if (this.fogOf !== undefined) return this.game.player(this.fogOf).team;
    return this.isSandbox ? undefined : this.team;
  }

  get outlook(): Outlook {
    const idsOf = (units: Iterable<Unit>) => [...units].map(({ id }) => id);
    return {
      cursor: this.point,
      view: this.view,
      selection: idsOf(this.selected),
      groups: [...this.groups].map(([digit, units]) => [digit, idsOf(units)]),
      bookmarks: [...this.bookmarks],
    };
  }

  set outlook({ cursor, view, selection, groups, bookmarks }: Outlook) {
    const unitsOf = (ids: readonly number[]) => ids.flatMap((id) => this.game.units.byId(id) ?? []);
    this.placeCursor(cursor);
    this.view = view;
    this.selected = unitsOf(selection);
    for (const [digit, ids] of groups) this.bindGroup(digit, unitsOf(ids));
    for (const [digit, at] of bookmarks) this.bookmarks.set(digit, at);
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
}
