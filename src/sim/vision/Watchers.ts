import type { GameMap } from '../map/GameMap';
import type { Runs, VisibleCells } from './FieldOfView';

const PAST_THE_END = 1 << 29;

/** How many of a team's units see each cell. A move touches only the cells that it brings into sight or out of it. */
export class Watchers {
  readonly counts: Uint16Array;

  constructor(
    private readonly map: GameMap,
    /** Where a cell's terrain is noted, plus 1, when it goes out of sight. */
    private readonly remembered: Uint8Array,
  ) {
    this.counts = new Uint16Array(remembered.length);
  }

  move(old: VisibleCells, from: number, view: VisibleCells, to: number): void {
    const step = (to - from) | 0;
    const dy = step > 1 ? 1 : step < -1 ? -1 : 0;
    const dx = step - Math.imul(dy, this.map.stride);
    if (view !== old || dx < -1 || dx > 1) this.change(old.runs, from | 0, view.runs, to | 0);
    else this.shift(view.fringe(4 - 3 * dy - dx, 0 - step), from | 0, view.fringe(4 + 3 * dy + dx, step), to | 0);
  }

  private shift(lost: readonly number[], from: number, gained: readonly number[], to: number): void {
    const { counts, remembered } = this;
    const { terrain } = this.map;
    for (let i = 0; i < gained.length; i++) {
      const at = (from + lost[i]) | 0;
      counts[(to + gained[i]) | 0]++;
      if (--counts[at] === 0) remembered[at] = terrain[at] + 1;
    }
  }

  /** Of an old and a new run that overlap, only the ends differ. */
  private change(old: Runs, from: number, view: Runs, to: number): void {
    const { counts, remembered } = this;
    const { terrain } = this.map;
    for (let i = 0, j = 0; i < old.length || j < view.length; ) {
      let oldStart = i < old.length ? (from + old[i]) | 0 : PAST_THE_END;
      let oldEnd = i < old.length ? (from + old[i + 1]) | 0 : PAST_THE_END;
      let start = j < view.length ? (to + view[j]) | 0 : PAST_THE_END;
      let end = j < view.length ? (to + view[j + 1]) | 0 : PAST_THE_END;
      // A run that overlaps none is paired with an empty one.
      if (oldEnd <= start) {
        start = end = oldEnd;
        j -= 2;
      } else if (end <= oldStart) {
        oldStart = oldEnd = end;
        i -= 2;
      }
      for (let at = start; at < oldStart; at++) counts[at]++;
      for (let at = oldEnd; at < end; at++) counts[at]++;
      for (let at = oldStart; at < start; at++) if (--counts[at] === 0) remembered[at] = terrain[at] + 1;
      for (let at = end; at < oldEnd; at++) if (--counts[at] === 0) remembered[at] = terrain[at] + 1;
      i += 2;
      j += 2;
    }
  }
}
