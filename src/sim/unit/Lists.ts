import type { Unit } from './Unit';

export const MAX_LIST_LENGTH = 1024;

const EMPTY: readonly number[] = [];
const NO_LISTS: readonly number[][] = [];

/** The one store for what does not fit a cell: bounded lists of int32, which snapshots walk. */
export class Lists {
  read(unit: Unit, list: number): readonly number[] {
    return unit.lists?.[list] ?? EMPTY;
  }

  /** By list, with gaps for those never written. */
  allOf(unit: Unit): readonly (readonly number[] | undefined)[] {
    return unit.lists ?? NO_LISTS;
  }

  /** The store keeps `values`, so the caller must not. */
  write(unit: Unit, list: number, values: number[]): void {
    if (values.length > MAX_LIST_LENGTH) throw new RangeError(`A list holds at most ${MAX_LIST_LENGTH} values`);
    if (!unit.lists && values.length === 0) return;
    unit.lists ??= [];
    unit.lists[list] = values;
  }

  writeAll(unit: Unit, lists: readonly number[][]): void {
    for (const [list, values] of lists.entries()) this.write(unit, list, values);
  }

  /** Adds all of the values, or none and returns false if they would not fit. */
  append(unit: Unit, list: number, ...values: number[]): boolean {
    const longer = [...this.read(unit, list), ...values];
    if (longer.length > MAX_LIST_LENGTH) return false;
    this.write(unit, list, longer);
    return true;
  }

  /** The last value, or 0. */
  pop(unit: Unit, list: number): number {
    return unit.lists?.[list]?.pop() ?? 0;
  }

  takeFirst(unit: Unit, list: number, count: number): readonly number[] {
    return unit.lists?.[list]?.splice(0, count) ?? EMPTY;
  }

  release(unit: Unit): void {
    unit.lists = undefined;
  }
}
