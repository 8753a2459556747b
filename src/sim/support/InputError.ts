/** A fault in what a player gave us. Its message says all there is to say, so it is shown without a stack. */
export class InputError extends Error {}

/** For a `catch`: any other fault is ours, and goes on up. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** What some work gives, or the InputError that stops it. */
export function attempted<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    return asInputError(error);
  }
}

/** The message of any InputError that stops some work. */
export function faultOf(work: () => void): string | undefined {
  const result: unknown = attempted(work);
  return result instanceof InputError ? result.message : undefined;
}
