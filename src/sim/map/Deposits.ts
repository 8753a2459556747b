import { type Area, distanceSquared, gap } from './Area';
import type { GameMap } from './GameMap';

const BLOCK = 16;

interface Block extends Area {
  readonly places: number[];
}

/** What can be dug out of a map, grouped in blocks so that finding the nearest skips most of it. */
export class Deposits {
  private readonly blocks = new Map<number, Block>();

  constructor(
    private readonly map: GameMap,
    /** What each place still holds. */
    readonly amounts: Uint16Array,
  ) {
    for (let place = 0; place < amounts.length; place++) if (amounts[place] > 0) this.blockAt(place).places.push(place);
  }

  /** Takes up to `wanted`, and returns how much there was. */
  mine(place: number, wanted: number): number {
    const taken = Math.min(wanted, this.amounts[place]);
    this.amounts[place] -= taken;
    if (taken > 0 && this.amounts[place] === 0) {
      this.map.strip(place);
      const { places } = this.blockAt(place);
      places.splice(places.indexOf(place), 1);
    }
    return taken;
  }

  /** The nearest deposit within `reach` that `accepts` takes, or 0. */
  nearest(from: Area, reach: number, accepts: (place: number) => boolean): number {
    const { map } = this;
    let best = 0;
    let limit = reach;
    const search = (block: Block | undefined) => {
      if (!block || distanceSquared(from, block) > limit) return;
      for (const place of block.places) {
        const dx = gap(from.x, from.width, map.xOf(place), 1);
        const dy = gap(from.y, from.height, map.yOf(place), 1);
        const distance = dx * dx + dy * dy;
        const isBetter = distance < limit || (distance === limit && (best === 0 || place < best));
        if (isBetter && accepts(place)) [best, limit] = [place, distance];
      }
    };
    // Its own block first, which usually rules the others out.
    search(this.blocks.get(this.cornerOf(map.place(from.x, from.y))));
    for (const block of this.blocks.values()) search(block);
    return best;
  }

  private cornerOf(place: number): number {
    const [x, y] = this.map.pointOf(place);
    return this.map.place(x - (x % BLOCK), y - (y % BLOCK));
  }

  private blockAt(place: number): Block {
    const corner = this.cornerOf(place);
    const [x, y] = this.map.pointOf(corner);
    const block = this.blocks.get(corner) ?? { x, y, width: BLOCK, height: BLOCK, places: [] };
    this.blocks.set(corner, block);
    return block;
  }
}
