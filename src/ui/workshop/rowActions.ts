import { endOf, parentOf, siblingOf } from '../../content/designs/rows';
import type { UnitDocument } from '../../content/designs/UnitDocument';
import { opensState } from '../drawing/drawLogic';
import type { Key } from '../terminal/events';

/** Returns where the row is now, if it has moved, and what to tell the player. */
type RowAction = (unitDocument: UnitDocument, index: number) => { row?: number; note?: string };

const remove: RowAction = (unitDocument, index) => {
  const held = endOf(unitDocument.rows, index) - index - 1;
  unitDocument.remove(index);
  return held > 0
    ? { note: `Removed the block and its ${held === 1 ? 'line' : `${held} lines`}. Press u to undo.` }
    : {};
};

const swap =
  (by: 1 | -1): RowAction =>
  (unitDocument, index) => {
    const { rows, text } = unitDocument;
    const other = siblingOf(rows, index, by);
    if (other < 0) return rows[index].depth > 0 ? { note: 'That is the edge of its block. Left moves it out.' } : {};
    unitDocument.moveDown(Math.min(index, other));
    if (unitDocument.text === text) return {};
    return { row: by < 0 ? other : index + endOf(rows, other) - other };
  };

const moveIn: RowAction = (unitDocument, index) => {
  const { rows } = unitDocument;
  if (!rows[index].isLogic) return {};
  if (opensState(rows[index])) return { note: 'A state cannot lie in a block.' };
  if (!rows[siblingOf(rows, index, -1)]?.opensBlock)
    return { note: 'Right moves a line into the block just above it, and there is none.' };
  unitDocument.moveIn(index);
  return {};
};

const moveOut: RowAction = (unitDocument, index) => {
  const { rows, text } = unitDocument;
  if (rows[index].depth === 0) return {};
  unitDocument.moveOut(index);
  if (unitDocument.text === text) return {};
  return { row: endOf(rows, parentOf(rows, index)) - (endOf(rows, index) - index) };
};

/** The designer's keys that act on a module, a line, or a block with all that it holds. */
export function rowActionOf(key: Key): RowAction | undefined {
  if (key === 'x' || key === 'DELETE') return remove;
  if (key === '<' || key === 'SHIFT_UP') return swap(-1);
  if (key === '>' || key === 'SHIFT_DOWN') return swap(1);
  return key === 'RIGHT' ? moveIn : key === 'LEFT' ? moveOut : undefined;
}
