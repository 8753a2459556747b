import { type Lists, MAX_LIST_LENGTH } from './Lists';
import type { Unit } from './Unit';

/** One of a unit's lists, read as records whose fields lie one after another. */
export class RecordList<Field extends string> {
  readonly capacity: number;

  constructor(
    private readonly list: number,
    private readonly fields: readonly Field[],
  ) {
    this.capacity = Math.floor(MAX_LIST_LENGTH / fields.length);
  }

  read(lists: Lists, unit: Unit): Record<Field, number>[] {
    return this.unpack(lists.read(unit, this.list));
  }

  write(lists: Lists, unit: Unit, records: readonly Readonly<Record<Field, number>>[]): void {
    const values: number[] = [];
    for (const record of records) for (const field of this.fields) values.push(record[field]);
    lists.write(unit, this.list, values);
  }

  takeFirst(lists: Lists, unit: Unit): Record<Field, number> | undefined {
    return this.unpack(lists.takeFirst(unit, this.list, this.fields.length))[0];
  }

  /** It makes no records, so it can be asked on every tick. */
  isTrueOfEvery(lists: Lists, unit: Unit, field: Field, test: (value: number) => boolean): boolean {
    const values = lists.read(unit, this.list);
    for (let at = this.fields.indexOf(field); at < values.length; at += this.fields.length)
      if (!test(values[at])) return false;
    return true;
  }

  unpack(values: readonly number[]): Record<Field, number>[] {
    const { fields } = this;
    const records: Record<Field, number>[] = [];
    for (let at = 0; at + fields.length <= values.length; ) {
      const record = {} as Record<Field, number>;
      for (const field of fields) record[field] = values[at++];
      records.push(record);
    }
    return records;
  }
}
