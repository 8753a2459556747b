import { gap } from '../map/Area';
import type { GameMap } from '../map/GameMap';
import { AIR } from '../map/Layer';
import { radiusOf } from '../measures';
import type { Unit } from '../unit/Unit';
import type { Rocks } from './Rocks';
import { Shadowcaster } from './Shadowcaster';

/** The cells that a unit sees, as runs: the offsets from its place at which sight starts and stops, rising. */
export type View = readonly number[];

/** About 16 MB. Views follow from the terrain alone, so dropping them changes nothing. */
const MAX_CACHED_OFFSETS = 2_000_000;

const IN_THE_OPEN = 0;

/** Works out and remembers what a unit sees from each place. */
export class Views {
  private readonly byEyes = new Map<number, Map<number, View>>();
  private cachedOffsets = 0;
  private readonly caster: Shadowcaster;

  constructor(
    private readonly map: GameMap,
    private readonly rocks: Rocks,
  ) {
    this.caster = new Shadowcaster(map, rocks.opaque);
  }

  of(unit: Unit): View {
    const { map } = this;
    const radius = radiusOf(unit.design.sightReach);
    const left = Math.max(0, unit.x - radius);
    const top = Math.max(0, unit.y - radius);
    const right = Math.min(map.width - 1, unit.x + unit.width - 1 + radius);
    const bottom = Math.min(map.height - 1, unit.y + unit.height - 1 + radius);
    const isShadowed = unit.layer !== AIR && this.rocks.anyWithin(left, top, right, bottom);
    const isWhole = right - left + bottom - top + 2 === unit.width + unit.height + 4 * radius;
    const key = isWhole && !isShadowed ? IN_THE_OPEN : unit.place;

    const { eyes } = unit.design;
    const known = this.byEyes.get(eyes)?.get(key);
    if (known) return known;

    if (isShadowed) this.castShadows(unit, radius);
    const view = this.trace(unit, top, bottom, isShadowed);
    this.cachedOffsets += view.length;
    if (this.cachedOffsets > MAX_CACHED_OFFSETS) {
      this.byEyes.clear();
      this.cachedOffsets = 0;
    }
    this.byEyes.set(eyes, (this.byEyes.get(eyes) ?? new Map<number, View>()).set(key, view));
    return view;
  }

  private castShadows({ x, y, width, height }: Unit, radius: number): void {
    this.caster.darken();
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) {
        const isOnRim = row === 0 || column === 0 || row === height - 1 || column === width - 1;
        if (isOnRim) this.caster.lightFrom(x + column, y + row, radius);
      }
  }

  private trace(unit: Unit, top: number, bottom: number, isShadowed: boolean): View {
    const { map, caster } = this;
    const view: number[] = [];
    for (let y = top; y <= bottom; y++) {
      const dy = gap(unit.y, unit.height, y, 1);
      const half = radiusOf(unit.design.sightReach - dy * dy);
      const first = map.place(Math.max(0, unit.x - half), y);
      const end = map.place(Math.min(map.width, unit.x + unit.width + half), y);
      if (!isShadowed) {
        view.push(first - unit.place, end - unit.place);
        continue;
      }
      let wasLit = false;
      for (let place = first; place <= end; place++)
        if (wasLit !== (place < end && caster.isLit(place))) {
          view.push(place - unit.place);
          wasLit = !wasLit;
        }
    }
    return view;
  }
}
