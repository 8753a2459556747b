import { clamp } from '../measures';

/** Pages double from the first size to the second, so that a small match does not pay for a large one. */
const PAGE_CELLS = [1 << 11, 1 << 16];

/** Where one unit's cells are. */
export interface Row {
  readonly page: Int32Array;
  readonly start: number;
}

/** The int32 cells of all units. Rows are cut from shared pages, so running through them stays in cache. */
export class Memory {
  private page = new Int32Array(0);
  private used = 0;
  private readonly freeByLength = new Map<number, Row[]>();

  allocate(initial: Int32Array): Row {
    const row = this.freeByLength.get(initial.length)?.pop() ?? this.cut(initial.length);
    row.page.set(initial, row.start);
    return row;
  }

  release(row: Row, length: number): void {
    const free = this.freeByLength.get(length) ?? [];
    free.push(row);
    this.freeByLength.set(length, free);
  }

  private cut(length: number): Row {
    if (this.used + length > this.page.length) {
      this.page = new Int32Array(Math.max(length, clamp(2 * this.page.length, PAGE_CELLS[0], PAGE_CELLS[1])));
      this.used = 0;
    }
    this.used += length;
    return { page: this.page, start: this.used - length };
  }
}
