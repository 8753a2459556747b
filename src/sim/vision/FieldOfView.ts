import type { Design } from '../design/Design';
import { grown } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { AIR } from '../map/Layer';
import type { LineOfSight } from './LineOfSight';
import { Shadowcaster } from './Shadowcaster';

/** Offsets from a place at which sight starts and stops, rising. */
export type Runs = readonly number[];

/** Views and changes, so that memory stays flat on a large map. */
const MOST_KEPT = 40_000;
export const PAST_THE_END = 1 << 29;

/** The cells that a unit sees. */
export class VisibleCells {
  /** By direction: what a step that way last did to it. */
  steps: (ViewChange | undefined)[] | undefined = undefined;

  constructor(
    readonly runs: Runs,
    /** It is not that of one place, but of all in the open. */
    readonly isShared = false,
  ) {}
}

/** A move from one view to another, as offsets from the new place. */
export class ViewChange {
  /** Those that come into sight, and then those that go out of it. */
  readonly cells: number[] = [];
  readonly gainedCount: number;

  constructor(
    from: VisibleCells,
    readonly view: VisibleCells,
    step: number,
  ) {
    this.addOnlyIn(view.runs, 0, from.runs, -step);
    this.gainedCount = this.cells.length;
    this.addOnlyIn(from.runs, -step, view.runs, 0);
  }

  private addOnlyIn(runs: Runs, shift: number, others: Runs, shiftOfOthers: number): void {
    for (let run = 0, other = 0; run < runs.length; run += 2)
      for (let cell = runs[run] + shift, end = runs[run + 1] + shift; cell < end; ) {
        while (other < others.length && others[other + 1] + shiftOfOthers <= cell) other += 2;
        const shared = other < others.length ? others[other] + shiftOfOthers : PAST_THE_END;
        for (const stop = Math.min(end, shared); cell < stop; cell++) this.cells.push(cell);
        if (cell < end) cell = others[other + 1] + shiftOfOthers;
      }
  }
}

/** What a unit sees from a place. */
export class FieldOfView {
  /** By sight class. Away from rock and from the map's edges, all units of one see the same shape. */
  private readonly known = new Map<
    number,
    { inTheOpen: VisibleCells | undefined; byPlace: Map<number, VisibleCells> }
  >();
  private keptCount = 0;
  private readonly caster: Shadowcaster;

  constructor(
    private readonly map: GameMap,
    private readonly lineOfSight: LineOfSight,
  ) {
    this.caster = new Shadowcaster(map, lineOfSight.opaque);
  }

  of(design: Design, place: number): VisibleCells {
    let known = this.known.get(design.sightClass);
    if (!known) {
      known = { inTheOpen: undefined, byPlace: new Map() };
      this.known.set(design.sightClass, known);
    }
    if (this.isInTheOpen(design, place)) {
      known.inTheOpen ??= new VisibleCells(this.cast(design, place), true);
      return known.inTheOpen;
    }
    let cells = known.byPlace.get(place);
    if (!cells) {
      this.makeRoom();
      cells = new VisibleCells(this.cast(design, place));
      known.byPlace.set(place, cells);
    }
    return cells;
  }

  /**
   * What changes when a unit that sees `view` comes to `place`, if that is one step on. It is kept, since units tread
   * the same ground again and again.
   */
  afterStep(view: VisibleCells, design: Design, place: number, step: number): ViewChange | undefined {
    const dy = step > 1 ? 1 : step < -1 ? -1 : 0;
    const dx = step - Math.imul(dy, this.map.stride);
    if (dx < -1 || dx > 1) return undefined;
    const direction = 3 * dy + dx + 4;
    const last = view.steps?.[direction];
    if (last && (!view.isShared || this.isInTheOpen(design, place))) return last;
    const change = new ViewChange(view, this.of(design, place), step);
    if (view.isShared && !change.view.isShared) return change;
    this.makeRoom();
    view.steps ??= Array(9).fill(undefined);
    view.steps[direction] = change;
    return change;
  }

  private makeRoom(): void {
    if (++this.keptCount % MOST_KEPT !== 0) return;
    for (const { byPlace } of this.known.values()) {
      for (const view of byPlace.values()) view.steps = undefined;
      byPlace.clear();
    }
  }

  private isInTheOpen({ width, height, layer, sightRadius }: Design, place: number): boolean {
    const { map } = this;
    if (layer !== AIR) return this.lineOfSight.openness[place] >= sightRadius + Math.max(width, height);
    return map.contains(grown(map.areaAt(place, width, height), sightRadius));
  }

  /** A large unit sees all that any of its cells does. */
  private cast({ width, height, layer, sightReach }: Design, place: number): Runs {
    const [x, y] = this.map.pointOf(place);
    const from = (column: number, row: number) => this.caster.viewFrom(x + column, y + row, sightReach, layer === AIR);
    if (width === 1 && height === 1) return from(0, 0);
    let view: Runs = [];
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        view = union(view, from(column, row), row * this.map.stride + column);
    return view;
  }
}

function union(a: Runs, b: Runs, shiftOfB: number): Runs {
  const runs: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const isFromA = j === b.length || (i < a.length && a[i] <= b[j] + shiftOfB);
    const start = isFromA ? a[i++] : b[j++] + shiftOfB;
    const end = isFromA ? a[i++] : b[j++] + shiftOfB;
    const last = runs.length - 1;
    if (last > 0 && start <= runs[last]) runs[last] = Math.max(runs[last], end);
    else runs.push(start, end);
  }
  return runs;
}
