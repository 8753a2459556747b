import { HEAD, type PackedUnits } from '../../sim/unit/packedUnits';

/**
 * Units' values, by design and then by cell, since like values side by side take a third less room when compressed.
 * The first two columns have each unit's step in id, and its layout.
 */
export type UnitColumns = number[][];

/** A layout's place in the columns: one for each value after the layout's own, and two for each list. */
interface Shape {
  readonly firstColumn: number;
  readonly width: number;
  readonly listCount: number;
}

/** What it takes to read one state's units back. */
export interface UnitShapes {
  readonly byLayout: readonly Shape[];
  readonly valueCount: number;
}

const [ID_STEPS, LAYOUTS] = [0, 1];

/** Gives `visit` the column of each of a unit's values after its id, in turn. It returns the value. */
function visitUnit({ byLayout }: UnitShapes, visit: (column: number) => number): void {
  const { firstColumn, width, listCount } = byLayout[visit(LAYOUTS)];
  let column = firstColumn;
  while (column < firstColumn + width) visit(column++);
  for (let list = 0; list < listCount; list++, column += 2)
    for (let left = visit(column); left > 0; left--) visit(column + 1);
}

export class UnitWriter {
  readonly columns: UnitColumns = [[], []];
  private readonly shapes = new Map<string, Shape>();

  add({ layouts, values }: PackedUnits): UnitShapes {
    const { columns } = this;
    const shapes = { byLayout: layouts.map((layout) => this.shapeOf(layout)), valueCount: values.length };
    let at = 0;
    const write = (column: number) => {
      columns[column].push(values[at]);
      return values[at++];
    };
    for (let lastId = 0; at < values.length; ) {
      columns[ID_STEPS].push(values[at] - lastId);
      lastId = values[at++];
      visitUnit(shapes, write);
    }
    return shapes;
  }

  private shapeOf({ design, cells, lists }: PackedUnits['layouts'][number]): Shape {
    const { columns, shapes } = this;
    const key = `${design} ${cells.length} ${lists.length}`;
    const shape = shapes.get(key) ?? {
      firstColumn: columns.length,
      width: HEAD - 2 + cells.length,
      listCount: lists.length,
    };
    while (columns.length < shape.firstColumn + shape.width + 2 * shape.listCount) columns.push([]);
    shapes.set(key, shape);
    return shape;
  }
}

/** Each call of what it returns gives the `values` of the next units that were added. */
export function unitReader(columns: UnitColumns): (shapes: UnitShapes) => Int32Array {
  const positions = new Int32Array(columns.length);
  const total = columns.reduce((sum, column) => sum + (Array.isArray(column) ? column.length : 0), 0);
  return (shapes) => {
    const values = new Int32Array(Math.min(total, shapes.valueCount));
    let at = 0;
    const read = (column: number) => {
      const value = columns[column]?.[positions[column]++];
      if (at === values.length || typeof value !== 'number') throw new RangeError('A unit is cut short');
      values[at++] = value;
      return value;
    };
    for (let id = 0; at < values.length; ) {
      id += read(ID_STEPS);
      values[at - 1] = id;
      visitUnit(shapes, read);
    }
    return values;
  };
}
