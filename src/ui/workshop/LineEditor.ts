import { errorsAmong } from '../../content/checking/Problem';
import { endOf, parentOf } from '../../content/designs/rows';
import type { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import { indented, type LogicItem, MAX_BLOCK_DEPTH } from '../../modules/logic/lines';
import { parseLine } from '../../modules/logic/parse';
import { type Line, LogicError } from '../../modules/logic/syntax';
import type { App } from '../App';
import { Question } from '../menus/Question';
import { logicAssistant } from './logicAssistant';

/** Stands in the list for a line that is being typed. */
export interface PendingLine {
  readonly row: number;
  readonly label: string;
  /** It covers the row that is there, rather than going before it. */
  readonly isInPlace: boolean;
}

/** Where a line goes: the index that it will have among the rows, and its depth. */
interface Spot {
  readonly row: number;
  readonly depth: number;
}

interface Typed extends Line {
  readonly text: string;
  readonly opensBlock: boolean;
}

const HINT =
  'A line is CELL = EXPR, go STATE or order TYPE(...). After "while EXPR" or "if EXPR" comes go, order, or copy EXPR -> CELL. These open a block: "while EXPR:", "if EXPR:", "else:" and "state NAME:".';
/** An empty block is not checked any further, so its first line is tried with this in it. */
const TRIAL_BODY = ['goal = goal'];

function parsed(text: string, opensBlock: boolean): Typed | string {
  try {
    return { ...parseLine(text, opensBlock), text, opensBlock };
  } catch (error) {
    if (error instanceof LogicError) return error.message;
    throw error;
  }
}

/** A line, or why it is none. It may be copied from a file with its dash, and a block's colon may be left off. */
function read(typed: string): Typed | string {
  const text = typed.replace(/^-\s+/, '');
  if (text.endsWith(':')) return parsed(text.slice(0, -1).trimEnd(), true);
  const [line, block] = [parsed(text, false), parsed(text, true)];
  return typeof line === 'string' && typeof block !== 'string' ? block : line;
}

/** Asks for lines of logic, each of which goes into the design as it is typed. In a block, it goes on to the next. */
export class LineEditor {
  constructor(
    private readonly app: App,
    private readonly unitDocument: UnitDocument,
    private readonly library: () => Library,
    private readonly focus: (row: number, pending?: PendingLine) => void,
  ) {}

  /** After a line, first in a block, or from any other row at the very end. */
  addAt(index: number, initial = ''): void {
    const { rows } = this.unitDocument;
    const row = rows[index];
    if (row?.isLogic) this.ask({ row: index + 1, depth: row.depth + Number(row.opensBlock) }, initial);
    else this.ask({ row: rows.length, depth: 0 }, initial);
  }

  /** After the block that a row opens, or else is in. */
  addAfterBlock(index: number): void {
    const { rows } = this.unitDocument;
    const block = !rows[index] || rows[index].opensBlock ? index : parentOf(rows, index);
    if (rows[block]) this.ask({ row: endOf(rows, block), depth: rows[block].depth });
    else this.addAt(index);
  }

  edit(index: number): void {
    const row = this.unitDocument.rows[index];
    this.ask({ row: index, depth: row.depth }, indented(row).trim(), true);
  }

  private ask(spot: Spot, initial = '', isInPlace = false): void {
    const { app, unitDocument } = this;
    const { rows } = unitDocument;
    const messages = () => errorsAmong(unitDocument.problems).map(({ message }) => message);
    const before = messages();
    const holdsLines = isInPlace && rows[spot.row].holdsLines;
    const canStepOut = !isInPlace && spot.depth > 0;
    let put: (Spot & Typed) | undefined;

    const revert = () => {
      if (put) unitDocument.undo();
      put = undefined;
    };
    const pend = (text: string) =>
      this.focus(spot.row, { ...spot, isInPlace, label: '  '.repeat(spot.depth) + (text || '…') });
    const write = (line: Typed, body: LogicItem[]) => {
      const item = line.opensBlock ? { [line.text]: body } : line.text;
      put = { ...line, ...(isInPlace ? spot : this.spotFor(line, spot)) };
      if (holdsLines) unitDocument.setHeader(spot.row, line.text);
      else if (isInPlace) unitDocument.replace(spot.row, item);
      else unitDocument.insert(put.row - 1, put.depth, item);
      return put.row;
    };
    const whyNot = (line: Typed) => {
      if (holdsLines && !line.opensBlock)
        return 'this block holds lines, so its first line must open it; move them out first';
      if (line.opensBlock && !line.state && spot.depth >= MAX_BLOCK_DEPTH)
        return `blocks nest at most ${MAX_BLOCK_DEPTH} deep`;
      const row = write(line, TRIAL_BODY);
      const [first] = unitDocument.problems;
      if (unitDocument.rows[row]?.text !== line.text) {
        revert();
        return first?.message ?? 'there is no room for that line here';
      }
      const isTrial = line.opensBlock && !holdsLines;
      const fault = errorsAmong(unitDocument.problemsOf(row))[0]?.message;
      if (!isTrial) return fault ?? messages().find((message) => !before.includes(message));
      revert();
      write(line, []);
      return fault;
    };
    const check = (text: string) => {
      revert();
      const line = read(text);
      const fault = text === '' ? undefined : typeof line === 'string' ? line : whyNot(line);
      if (put) this.focus(put.row);
      else pend(text);
      return fault;
    };
    const cancel = () => {
      revert();
      this.focus(isInPlace ? spot.row : spot.row - 1);
    };
    const answer = () => {
      if (!put) {
        cancel();
        if (canStepOut) this.ask(this.outside(spot));
      } else if (put.opensBlock ? !holdsLines : canStepOut) this.addAt(put.row);
    };

    const assist = logicAssistant(unitDocument, this.library());
    const block = rows[this.blockAround(spot)];
    pend(initial);
    app.push(
      new Question(app, {
        title: block ? `A line in "${block.text}"` : 'A line of logic',
        initial,
        hint: HINT,
        assist,
        ifManyLines: 'Only the first line was pasted. For several, press e in the designer and paste in your editor.',
        enterLabel: (text) =>
          text === '' && canStepOut
            ? 'leave the block'
            : put?.opensBlock && !holdsLines
              ? 'go into the block'
              : canStepOut
                ? 'next line'
                : 'done',
        check,
        isUnfinished: (fault) => fault.endsWith('the line ends'),
        // A line may name a cell or a state that is still to come, so a fault that is not in the typing can wait.
        mayStand: () => put !== undefined,
        answer,
        cancel,
      }),
    );
  }

  private blockAround({ row, depth }: Spot): number {
    return this.unitDocument.rows.findLastIndex((other, index) => index < row && other.depth < depth);
  }

  private outside(spot: Spot): Spot {
    return { row: endOf(this.unitDocument.rows, this.blockAround(spot)), depth: spot.depth - 1 };
  }

  /** A state leaves every block, and an `else` as many as it must to follow a `while`. */
  private spotFor({ state, isElse }: Line, typedAt: Spot): Spot {
    const { rows } = this.unitDocument;
    const followsWhile = ({ row, depth }: Spot) => {
      const above = rows.findLast((other, index) => index < row && other.depth <= depth);
      return above?.depth === depth && /^(else\s+)?while\b/.test(above.text);
    };
    const spots = [typedAt];
    while (spots[0].depth > 0) spots.unshift(this.outside(spots[0]));
    return state ? spots[0] : (isElse && spots.findLast(followsWhile)) || typedAt;
  }
}
