import { type Area, nearestPlace } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { AIR, type Layer } from '../map/Layer';
import type { UnitObj } from '../map/UnitObj';

/** The terrain that stops sight and direct fire. */
export class LineOfSight {
  readonly opaque: Uint8Array;
  /** For each place, the steps to the nearest rock or the map's frame, up to 255. */
  readonly openness: Uint8Array;
  /** For each place, the opaque cells above and to the left of it, itself included. */
  private readonly sums: Int32Array;

  private readonly hasRock: boolean;

  constructor(private readonly map: GameMap) {
    const byTerrain = Array.from(map.terrainTable, ({ opaque }) => (opaque ? 1 : 0));
    this.opaque = new Uint8Array(map.size);
    for (let place = 0; place < map.size; place++) this.opaque[place] = byTerrain[map.terrain[place]];
    this.hasRock = this.opaque.includes(1);
    this.openness = opennessOf(map, this.opaque);
    this.sums = new Int32Array(map.size);
    for (let y = 0; y < map.height; y++)
      for (let x = 0, inRow = 0, place = map.place(0, y); x < map.width; x++, place++) {
        inRow += this.opaque[place];
        this.sums[place] = inRow + this.sums[place - map.stride];
      }
  }

  /** The bounds are inclusive, and on the map. */
  anyWithin(left: number, top: number, right: number, bottom: number): boolean {
    const { map, sums } = this;
    const outside = sums[map.place(left - 1, bottom)] + sums[map.place(right, top - 1)];
    return sums[map.place(right, bottom)] + sums[map.place(left - 1, top - 1)] > outside;
  }

  /** Whether a straight line joins the nearest cells of the two. Aircraft are above all rock. */
  isClear(a: UnitObj, b: UnitObj): boolean {
    return !this.hasRock || this.isClearTo(a, b, b.layer);
  }

  isClearTo(a: UnitObj, b: Area, layer: Layer): boolean {
    const isOpen = this.openness[a.place] > Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + a.width + a.height;
    return isOpen || a.layer === AIR || layer === AIR || !this.anyAround(a, b) || this.hasLine(a, b);
  }

  private hasLine(a: Area, b: Area): boolean {
    const { map, opaque } = this;
    const from = nearestPlace(map, a, b);
    const to = nearestPlace(map, b, a);
    const dx = map.xOf(to) - map.xOf(from);
    const dy = map.yOf(to) - map.yOf(from);
    const isWide = Math.abs(dx) >= Math.abs(dy);
    const length = isWide ? Math.abs(dx) : Math.abs(dy);
    const drift = isWide ? Math.abs(dy) : Math.abs(dx);
    const along = isWide ? Math.sign(dx) : Math.sign(dy) * map.stride;
    const across = isWide ? Math.sign(dy) * map.stride : Math.sign(dx);
    for (let step = 1; step < length; step++) {
      const halves = 2 * drift * step + length;
      const place = from + step * along + Math.floor(halves / (2 * length)) * across;
      // A line exactly between two cells passes if either is open.
      if (opaque[place] && (halves % (2 * length) !== 0 || opaque[place - across])) return false;
    }
    return true;
  }

  /** Whether the rectangle round both has any. */
  anyAround(a: Area, b: Area): boolean {
    const right = Math.max(a.x + a.width, b.x + b.width) - 1;
    const bottom = Math.max(a.y + a.height, b.y + b.height) - 1;
    return this.anyWithin(Math.min(a.x, b.x), Math.min(a.y, b.y), right, bottom);
  }
}

function opennessOf(map: GameMap, opaque: Uint8Array): Uint8Array {
  const { stride, width, height } = map;
  const steps = new Uint8Array(map.size);
  const nearest = (place: number, way: number) =>
    1 +
    Math.min(
      254,
      steps[place + way],
      steps[place + way * stride - 1],
      steps[place + way * stride],
      steps[place + way * stride + 1],
    );
  for (let y = 0; y < height; y++)
    for (let place = map.place(0, y), left = width; left > 0; left--, place++)
      steps[place] = opaque[place] ? 0 : nearest(place, -1);
  for (let y = height - 1; y >= 0; y--)
    for (let place = map.place(width - 1, y), left = width; left > 0; left--, place--)
      steps[place] = Math.min(steps[place], nearest(place, 1));
  return steps;
}
