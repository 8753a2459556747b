import type { Design } from '../design/Design';
import { grown } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { AIR } from '../map/Layer';
import { clamp } from '../measures';
import type { LineOfSight } from './LineOfSight';
import { Shadowcaster } from './Shadowcaster';

/** Offsets from a place at which sight starts and stops, rising. */
export type Runs = readonly number[];

/** Views kept, by the size of the map, so that memory stays flat. One takes half a kilobyte, and 2 µs to cast again. */
const mostKeptOn = ({ size }: GameMap) => clamp(size >> 2, 4000, 20_000);

/** The cells that a unit sees. */
export class VisibleCells {
  /** By direction. */
  private fringes: (readonly number[] | undefined)[] | undefined = undefined;

  constructor(
    readonly runs: Runs,
    /** It is the shape that is seen from anywhere in the open. */
    readonly isWhole = false,
  ) {}

  /** The offsets that come into sight when the same shape moves by one `step`. Its `direction` is from 0 to 8. */
  fringe(direction: number, step: number): readonly number[] {
    return this.fringes?.[direction] ?? this.findFringe(direction, step);
  }

  private findFringe(direction: number, step: number): readonly number[] {
    const { runs } = this;
    const cells: number[] = [];
    for (let run = 0, before = 0; run < runs.length; run += 2)
      for (let cell = runs[run]; cell < runs[run + 1]; cell++) {
        while (before < runs.length && runs[before + 1] <= cell + step) before += 2;
        if (before === runs.length || runs[before] > cell + step) cells.push(cell);
      }
    this.fringes ??= Array(9).fill(undefined);
    this.fringes[direction] = cells;
    return cells;
  }
}

/** What a unit sees from a place. */
export class FieldOfView {
  /** How many views it holds. */
  keptCount = 0;
  /** By sight class. Away from rock and from the map's edges, all units of one see the same shape. */
  private readonly known = new Map<
    number,
    { inTheOpen: VisibleCells | undefined; byPlace: Map<number, VisibleCells> }
  >();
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
      if (this.keptCount >= mostKeptOn(this.map)) this.forget();
      this.keptCount++;
      cells = new VisibleCells(this.cast(design, place));
      known.byPlace.set(place, cells);
    }
    return cells;
  }

  isInTheOpen({ width, height, layer, sightRadius }: Design, place: number): boolean {
    const { map } = this;
    if (layer !== AIR) return this.lineOfSight.openness[place] >= sightRadius + Math.max(width, height);
    return map.contains(grown(map.areaAt(place, width, height), sightRadius));
  }

  private forget(): void {
    for (const { byPlace } of this.known.values()) byPlace.clear();
    this.keptCount = 0;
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
