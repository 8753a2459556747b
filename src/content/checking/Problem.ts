import { InputError } from '../../sim/support/InputError';
import { printable } from '../text';

export interface Location {
  readonly file: string;
  /** Both from 1. */
  readonly line: number;
  readonly column: number;
  readonly lineText: string;
}

export interface Problem extends Location {
  readonly message: string;
  readonly isWarning?: boolean;
}

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 60;
/** A message may quote a value of any length. */
const LONGEST_MESSAGE = 1000;

export const startOf = (file: string): Location => ({ file, line: 1, column: 1, lineText: '' });

export const errorsAmong = (problems: readonly Problem[]): Problem[] =>
  problems.filter((problem) => !problem.isWarning);

export const headline = ({ file, line, column, message, isWarning }: Problem): string =>
  printable(`${file}:${line}:${column}: ${isWarning ? 'warning: ' : ''}${message.slice(0, LONGEST_MESSAGE)}`);

/** The headline, then the source line with a caret under the spot. */
export function formatProblem(problem: Problem): string {
  const { lineText, column } = problem;
  if (lineText.trim() === '') return headline(problem);
  const first = Math.max(0, column - 1 - CONTEXT);
  const excerpt = printable(lineText.slice(first, column + CONTEXT));
  return `${headline(problem)}\n    ${excerpt}\n    ${' '.repeat(column - 1 - first)}^`;
}

/** Without repeats, which come of one fault reached through several files, and in reading order. */
export function tidy(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [headline(problem), problem]));
  return [...distinct.values()].sort(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
  );
}

export class ContentError extends InputError {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(tidy(problems).map(formatProblem).join('\n'));
    this.problems = tidy(problems);
  }
}
