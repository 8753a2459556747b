import type { GameMap } from '../sim/map/GameMap';

/** The steps to one goal, kept only for the rectangle that a flood reached, which is a small part of a huge map. */
export class Flood {
  readonly steps: Uint16Array;
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;

  /** `stepsByPlace` covers the whole map, and is 0 outside the places `reached`. */
  constructor(
    private readonly map: GameMap,
    stepsByPlace: Uint16Array,
    reached: Int32Array,
  ) {
    let [left, right, first, last] = [map.width, 0, map.size, 0];
    for (const place of reached) {
      const x = map.xOf(place);
      left = Math.min(left, x);
      right = Math.max(right, x);
      first = Math.min(first, place);
      last = Math.max(last, place);
    }
    [this.left, this.top, this.width] = [left, map.yOf(first), right - left + 1];
    const height = map.yOf(last) - this.top + 1;
    this.steps = new Uint16Array(this.width * height);
    for (let row = 0; row < height; row++) {
      const start = map.place(left, this.top + row);
      this.steps.set(stepsByPlace.subarray(start, start + this.width), row * this.width);
    }
  }

  /** 1 + the steps north, south, east or west from a place to the goal, or 0. */
  at(place: number): number {
    const { map, steps, width } = this;
    const column = map.xOf(place) - this.left;
    const index = (map.yOf(place) - this.top) * width + column;
    return column < 0 || column >= width || index < 0 || index >= steps.length ? 0 : steps[index];
  }
}
