import { MAX_FOOTPRINT } from '../../../sim/design/Design';
import { type Area, gap } from '../../../sim/map/Area';

/** Something that logic can find, and the target that stands for it. */
export interface Landmark extends Area {
  readonly target: number;
}

export const landmark = ({ x, y, width, height }: Area, target: number): Landmark => ({ x, y, width, height, target });

/** Items sorted by column, so that a search sweeps outward only as far as the nearest lie. */
export class NearestIndex<Item extends Landmark = Landmark> {
  private readonly items: readonly Item[];

  constructor(items: Item[]) {
    this.items = items.sort((a, b) => a.x - b.x || a.y - b.y);
  }

  /** Nearest first. */
  nearest(from: Area, limit: number, reach = Infinity, accepts?: (item: Item) => boolean): Item[] {
    const { items } = this;
    const { x, y, width, height } = from;
    const found: Item[] = [];
    if (items.length === 0) return found;
    const distances: number[] = [];
    let right = this.firstFrom(x);
    let left = right - 1;
    for (let furthest = reach; left >= 0 || right < items.length; ) {
      const isLeft = right === items.length || (left >= 0 && x - items[left].x < items[right].x - x);
      const item = isLeft ? items[left--] : items[right++];
      const leastGap = Math.max(0, Math.abs(item.x - x) - MAX_FOOTPRINT);
      if (leastGap * leastGap > furthest) break;
      const dx = gap(x, width, item.x, item.width);
      const dy = gap(y, height, item.y, item.height);
      const distance = dx * dx + dy * dy;
      if (distance > furthest || (accepts && !accepts(item))) continue;
      let at = Math.min(found.length, limit - 1);
      for (; at > 0 && distances[at - 1] > distance; at--) {
        found[at] = found[at - 1];
        distances[at] = distances[at - 1];
      }
      found[at] = item;
      distances[at] = distance;
      if (found.length === limit) furthest = distances[limit - 1] - 1;
    }
    return found;
  }

  private firstFrom(x: number): number {
    let [low, high] = [0, this.items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.items[middle].x < x) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
