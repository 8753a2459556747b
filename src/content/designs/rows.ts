import { flatten, type SourceLine } from '../../modules/logic/lines';
import type { Location, Problem } from '../checking/Problem';
import { isFields, type Path, type Pointer, valueAt } from '../Draft';
import { type Item, isBlock, looksLikeLogic } from './readPart';

/** A module or a line of logic, as the designer lists it. */
export interface DocumentRow extends SourceLine {
  readonly item: Item;
  readonly isLogic: boolean;
  /** The way from its item to the line, or to the block that it opens. */
  readonly steps: Path;
  /** A block that lacks its dash, and so shares an item with the one above. */
  readonly isStray: boolean;
  /** There is more to its item than this row, even where a fault keeps that from being listed. */
  readonly holdsLines: boolean;
}

export const rowsOf = (items: readonly Item[]): DocumentRow[] =>
  items.flatMap((item) => {
    const { value } = item;
    const isLogic = typeof value === 'string' ? looksLikeLogic(value) : isBlock(value);
    return flatten([isLogic ? value : '']).map((line) => {
      const path = line.path.slice(1);
      const steps = line.opensBlock ? path.slice(0, -1) : path;
      const blocks = line.opensBlock ? Object.entries(valueAt(value, steps) as object) : [];
      const isStray = line.opensBlock && blocks[0][0] !== line.text;
      const holdsLines = blocks.some(([, body], index) => index > 0 || [body ?? []].flat().length > 0);
      return { ...line, path, item, isLogic, steps, isStray, holdsLines };
    });
  });

/** The row after all that this one holds. */
export function endOf(rows: readonly DocumentRow[], index: number): number {
  let end = index + 1;
  while (rows[end]?.depth > rows[index].depth) end++;
  return end;
}

/** The block that a row is in, or -1. */
export const parentOf = (rows: readonly DocumentRow[], index: number): number =>
  rows.findLastIndex(({ depth }, at) => at < index && depth < rows[index].depth);

/** The row before or after one in the same list, or -1. */
export function siblingOf(rows: readonly DocumentRow[], index: number, by: 1 | -1): number {
  let other = index + by;
  while (rows[other]?.depth > rows[index].depth) other += by;
  return rows[other]?.depth === rows[index].depth ? other : -1;
}

/** A problem is that of the last row to start before it, if the row reaches its line. Errors come first. */
export function problemsByRow(rows: readonly DocumentRow[], problems: readonly Problem[]): Problem[][] {
  if (problems.length === 0) return [];
  const spans = rows.map(({ item, path, text, opensBlock }) => {
    const locate = (inner: Path, pointer?: Pointer) => item.draft.locate([...item.path, ...path, ...inner], pointer);
    const start = locate([], opensBlock ? 'key' : undefined);
    const value = valueAt(item.value, path);
    const ends = isFields(value)
      ? Object.keys(value).map((key) => locate([key]))
      : [locate([], { offset: text.length })];
    return { ...start, lastLine: opensBlock ? start.line : Math.max(start.line, ...ends.map(({ line }) => line)) };
  });
  const order = (a: Location, b: Location) => a.line - b.line || a.column - b.column;
  const found = rows.map((): Problem[] => []);
  for (const problem of problems.toSorted((a, b) => Number(a.isWarning ?? false) - Number(b.isWarning ?? false))) {
    const reaches = (span: (typeof spans)[number]) =>
      span.file === problem.file && order(span, problem) <= 0 && problem.line <= span.lastLine;
    const last = spans.filter(reaches).sort(order).at(-1);
    // Rows that come of one anchor stand at one place.
    for (const [index, span] of spans.entries())
      if (last && reaches(span) && order(span, last) === 0) found[index].push(problem);
  }
  return found;
}
