/** What a module's `tick` returns when only an event can give it work. */
export const NEVER = 0x3fffffff;

/** Whatever a module fails to notice, it does within this many ticks. */
export const LONGEST_SLEEP = 32;

/** The first tick after `ticks` on which a unit takes its turn at something done every `period` ticks. */
export const nextTurn = (ticks: number, id: number, period: number): number => ticks + period - ((ticks + id) % period);

/** When each unit's modules next run. Most units wait most of the time, and until then they cost one comparison. */
export class Schedule {
  /** By id. */
  dueAt = new Int32Array(256);

  add(id: number): void {
    if (id < this.dueAt.length) return;
    const longer = new Int32Array(2 * id);
    longer.set(this.dueAt);
    this.dueAt = longer;
  }

  /** No later than this tick; by default, as soon as it can. */
  wake(id: number, tick = 0): void {
    if (tick < this.dueAt[id]) this.dueAt[id] = tick;
  }
}
