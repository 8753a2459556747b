/** For work that can be done without, such as tidying. It gives undefined if the work throws. */
export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
