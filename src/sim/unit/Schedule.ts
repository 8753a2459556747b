import type { GameMap } from '../map/GameMap';
import type { Unit } from './Unit';

/** What a module's `tick` returns when only an event can give it work. */
export const NEVER = 0x3fffffff;

/** Whatever a module fails to notice, it does within this many ticks. */
export const LONGEST_SLEEP = 32;

/** The first tick after `ticks` on which a unit takes its turn at something done every `period` ticks. */
export const nextTurn = (ticks: number, id: number, period: number): number => ticks + period - ((ticks + id) % period);

/** An army of more than this does not fit in the processor's cache. */
export const LARGE_ARMY = 16_000;

const REGION_SHIFT = 4;

/** When each unit's modules next run. Most units wait most of the time, and until then they cost one comparison. */
export class Schedule {
  /** By id. */
  dueAt = new Int32Array(0);
  /** What `findDue` found, as indexes into its `ids`. */
  due = new Int32Array(0);
  /** By id: the square of the map that it is in. */
  private regions = new Int32Array(0);
  private spare = new Int32Array(0);
  private readonly regionsARow: number;
  /** By region: where its units begin in `due`. */
  private readonly starts: number[];

  constructor({ width, height }: GameMap) {
    this.regionsARow = (width >> REGION_SHIFT) + 1;
    this.starts = Array(this.regionsARow * ((height >> REGION_SHIFT) + 1) + 1).fill(0);
  }

  add(id: number): void {
    if (id < this.dueAt.length) return;
    const length = 2 * id + 64;
    const longer = (values: Int32Array) => {
      const copy = new Int32Array(length);
      copy.set(values);
      return copy;
    };
    this.dueAt = longer(this.dueAt);
    this.regions = longer(this.regions);
    this.due = longer(this.due);
  }

  /** No later than this tick; by default, as soon as it can. */
  wake(id: number, tick = 0): void {
    if (tick < this.dueAt[id]) this.dueAt[id] = tick;
  }

  moved({ id, x, y, isOnMap }: Unit): void {
    this.regions[id] = isOnMap ? (y >> REGION_SHIFT) * this.regionsARow + (x >> REGION_SHIFT) : 0;
  }

  /** Returns how many are due. Those of a large army are put in order of place, so that neighbours share what is fetched. */
  findDue(ids: readonly number[], ticks: number): number {
    const count = this.listDue(ids, ticks);
    if (ids.length > LARGE_ARMY) this.sortByRegion(ids, count);
    return count;
  }

  /** Apart, since V8 compiles a long loop before it has seen what follows, and then throws that away on every call. */
  private listDue(ids: readonly number[], ticks: number): number {
    const { dueAt, due } = this;
    let count = 0;
    for (let index = 0; index < ids.length; index++) {
      // With no branch, which would be guessed wrong for each unit that is due.
      due[count] = index;
      count += (dueAt[ids[index]] - ticks - 1) >>> 31;
    }
    return count;
  }

  private sortByRegion(ids: readonly number[], count: number): void {
    if (this.spare.length < this.due.length) this.spare = new Int32Array(this.due.length);
    const { due, regions, spare, starts } = this;
    starts.fill(0);
    for (let i = 0; i < count; i++) starts[regions[ids[due[i]]] + 1]++;
    for (let region = 1; region < starts.length; region++) starts[region] += starts[region - 1];
    for (let i = 0; i < count; i++) spare[starts[regions[ids[due[i]]]]++] = due[i];
    [this.due, this.spare] = [spare, due];
  }
}
