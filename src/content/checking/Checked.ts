import { ContentError, errorsAmong, type Problem } from './Problem';

/** What came of checking a draft. There is a value unless a problem is an error. */
export interface Checked<Value> {
  readonly value?: Value;
  readonly problems: readonly Problem[];
}

export const hasErrors = (problems: readonly Problem[]): boolean => problems.some(({ isWarning }) => !isWarning);

export function throwErrors(problems: readonly Problem[]): void {
  if (hasErrors(problems)) throw new ContentError(errorsAmong(problems));
}

export function valueOrThrow<Value>({ value, problems }: Checked<Value>): Value {
  if (!value) throw new ContentError(errorsAmong(problems));
  return value;
}
