/** Something that the user gave is wrong. The message names the cause, and is shown without a stack trace. */
export class InputError extends Error {}

/** Does some work, and returns the message of any InputError that stops it. */
export function faultOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}
