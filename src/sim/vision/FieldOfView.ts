import type { Design } from '../design/Design';
import type { GameMap } from '../map/GameMap';
import { AIR } from '../map/Layer';
import { radiusOf } from '../measures';
import type { LineOfSight } from './LineOfSight';
import { Shadowcaster } from './Shadowcaster';

/** The cells that a unit sees, as runs: the offsets from its place at which sight starts and stops, rising. */
export type VisibleCells = readonly number[];

/** What a unit sees from a place. */
export class FieldOfView {
  /** Away from rock and from the map's edges, all units with the same eyes see the same shape. */
  private readonly inTheOpen = new Map<number, VisibleCells>();
  private readonly caster: Shadowcaster;

  constructor(
    private readonly map: GameMap,
    private readonly lineOfSight: LineOfSight,
  ) {
    this.caster = new Shadowcaster(map, lineOfSight.opaque);
  }

  of(design: Design, place: number): VisibleCells {
    const x = this.map.xOf(place);
    const y = this.map.yOf(place);
    if (!this.isInTheOpen(design, x, y)) return this.cast(design, x, y);
    const { sightClass } = design;
    let view = this.inTheOpen.get(sightClass);
    if (!view) {
      view = this.cast(design, x, y);
      this.inTheOpen.set(sightClass, view);
    }
    return view;
  }

  private isInTheOpen({ width, height, layer, sightReach }: Design, x: number, y: number): boolean {
    const radius = radiusOf(sightReach);
    const right = x + width - 1 + radius;
    const bottom = y + height - 1 + radius;
    if (x < radius || y < radius || right >= this.map.width || bottom >= this.map.height) return false;
    return layer === AIR || !this.lineOfSight.anyWithin(x - radius, y - radius, right, bottom);
  }

  /** A large unit sees all that any of its cells does. */
  private cast({ width, height, layer, sightReach }: Design, x: number, y: number): VisibleCells {
    const from = (column: number, row: number) => this.caster.viewFrom(x + column, y + row, sightReach, layer === AIR);
    if (width === 1 && height === 1) return from(0, 0);
    let view: VisibleCells = [];
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        view = union(view, from(column, row), row * this.map.stride + column);
    return view;
  }
}

function union(a: VisibleCells, b: VisibleCells, shiftOfB: number): VisibleCells {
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
