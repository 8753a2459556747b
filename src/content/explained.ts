import { InputError } from '../sim/support/InputError';

/** Whatever stops the work becomes an InputError whose message is `context`, and then the cause. */
export function explained<Result>(context: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${context}: ${(error as Error).message}`);
  }
}
